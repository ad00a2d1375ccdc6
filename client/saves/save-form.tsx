import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { offerDownload } from "../app/files.ts";
import { ask, attempt, showToast } from "../app/messages.ts";
import type { Session } from "../play/session.ts";
import { listSlots, MAX_SLOT_NAME_LENGTH } from "../storage/slots.ts";
import { saveToSlot, takeSave } from "./saving.ts";
import { change, OpenFile, useStored } from "./shelf.tsx";
import { SlotList } from "./slot-list.tsx";

const FAILURE = "Could not save the game";

/** The pause menu's part. Exporting needs no storage. */
export function SaveForm({ session }: { session: Session }): JSX.Element {
  const { items: slots, fault } = useStored(listSlots);
  const [typed, setTyped] = useState("");
  const name = typed.trim() || session.game.pack.title;
  // On the click, which Enter also causes, because a sandboxed frame may not submit forms.
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(FAILURE, saveAs(session, name));
  };
  const exportGame = async (): Promise<void> => offerDownload(name, "save", (await takeSave(session)).bytes);
  return (
    <details>
      <summary>Save and load</summary>
      <form class="save-as">
        <input
          type="text"
          aria-label="Name of the save"
          placeholder={name}
          value={typed}
          maxLength={MAX_SLOT_NAME_LENGTH}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button class="primary" onClick={submit}>
          Save
        </button>
      </form>
      {fault && <p class="note">Saves cannot be kept: {fault}. Export the game to a file instead.</p>}
      <SlotList slots={slots} />
      <div class="buttons">
        <button onClick={() => attempt(FAILURE, exportGame())}>Export game</button>
        <OpenFile label="Import a file" />
      </div>
    </details>
  );
}

async function saveAs(session: Session, name: string): Promise<void> {
  const saved = (): void => showToast(`Saved as “${name}”.`);
  const write = (): void => change(FAILURE, saveToSlot(session, name).then(saved));
  if (!(await listSlots()).some((slot) => slot.name === name)) return write();
  ask("Overwrite this save?", `“${name}” will be replaced by the game as it is now`, "Overwrite", write);
}
