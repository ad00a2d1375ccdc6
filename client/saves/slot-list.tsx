import type { JSX } from "preact";
import { offerDownload } from "../app/files.ts";
import { ask, attempt } from "../app/messages.ts";
import { openSave } from "../app/opened.ts";
import type { Slot } from "../storage/database.ts";
import { deleteSlot, readSlot } from "../storage/slots.ts";
import { formatDuration } from "./duration.ts";
import { change, Entry, when } from "./shelf.tsx";

export function loadSlot(name: string): void {
  attempt("Could not load the save", readSlot(name).then(openSave));
}

export function SlotList({ slots }: { slots: readonly Slot[] }): JSX.Element {
  return (
    <ul class="entries" aria-label="Saves">
      {slots.map(({ name, title, seconds, savedAtMs }) => (
        <Entry key={name} name={name} details={[title, formatDuration(seconds), when(savedAtMs)]}>
          <button onClick={() => loadSlot(name)}>Load</button>
          <button onClick={() => attempt("Could not export the save", exportSlot(name))}>Export</button>
          <button onClick={() => askToDelete(name)}>Delete</button>
        </Entry>
      ))}
    </ul>
  );
}

async function exportSlot(name: string): Promise<void> {
  offerDownload(name, "save", await readSlot(name));
}

function askToDelete(name: string): void {
  const remove = (): void => change("Could not delete the save", deleteSlot(name));
  ask("Delete this save?", `“${name}” will be gone for good`, "Delete", remove);
}
