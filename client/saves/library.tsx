import type { JSX } from "preact";
import { offerDownload } from "../app/files.ts";
import { ask, attempt } from "../app/messages.ts";
import { openReplay } from "../app/opened.ts";
import type { Recording } from "../storage/database.ts";
import { deleteRecording, listRecordings, MAX_RECORDING_BYTES, MAX_RECORDINGS } from "../storage/recordings.ts";
import { readRecording } from "../storage/recordings.ts";
import { listSlots } from "../storage/slots.ts";
import { formatDuration } from "./duration.ts";
import { change, Entry, OpenFile, useStored, when } from "./shelf.tsx";
import { loadSlot, SlotList } from "./slot-list.tsx";

/** The main menu's saves and recordings. */
export function Library(): JSX.Element {
  const { items: slots, fault } = useStored(listSlots);
  const { items: recordings } = useStored(listRecordings);
  const latest = slots.at(0);
  return (
    <section class="card" aria-label="Saves and recordings">
      {latest && (
        <button class="primary continue" onClick={() => loadSlot(latest.name)}>
          Continue
          <small>
            <bdi>{latest.name}</bdi> · {formatDuration(latest.seconds)}
          </small>
        </button>
      )}
      {latest && (
        <details>
          <summary>Saves ({slots.length})</summary>
          <SlotList slots={slots} />
        </details>
      )}
      {recordings.length > 0 && <Recordings recordings={recordings} />}
      {fault && <p class="note">Saves and recordings cannot be kept: {fault}.</p>}
      <OpenFile label="Open a save or a replay" />
    </section>
  );
}

function Recordings({ recordings }: { recordings: readonly Recording[] }): JSX.Element {
  return (
    <details>
      <summary>Recordings ({recordings.length})</summary>
      <ul class="entries" aria-label="Recordings">
        {recordings.map((recording) => (
          <RecordingEntry key={recording.id} {...recording} />
        ))}
      </ul>
      <p class="help">
        Single player is recorded as you play. The latest {MAX_RECORDINGS} are kept, up to {MAX_RECORDING_BYTES >> 20}{" "}
        MiB each.
      </p>
    </details>
  );
}

function RecordingEntry({ id, title, seconds, startedAtMs, bytes }: Recording): JSX.Element {
  const download = async (): Promise<void> => offerDownload(`${title} ${id}`, "replay", await readRecording(id));
  const remove = (): void => change("Could not delete the recording", deleteRecording(id));
  return (
    <Entry name={title} details={[formatDuration(seconds), when(startedAtMs), `${Math.ceil(bytes / 1024)} KiB`]}>
      <button onClick={() => attempt("Could not play it", readRecording(id).then(openReplay))}>Replay</button>
      <button onClick={() => attempt("Could not download it", download())}>Download</button>
      <button onClick={() => ask("Delete this recording?", "it will be gone for good", "Delete", remove)}>
        Delete
      </button>
    </Entry>
  );
}
