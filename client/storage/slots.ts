import { commit, withDatabase, type Slot } from "./database.ts";

export const MAX_SLOT_NAME_LENGTH = 40;

export function autosaveName(title: string): string {
  return `${title} autosave`;
}

/** Newest first. */
export async function listSlots(): Promise<Slot[]> {
  const slots = await withDatabase((database) => database.getAll("slots"));
  return slots.sort((one, other) => other.savedAtMs - one.savedAtMs);
}

export async function readSlot(name: string): Promise<Uint8Array> {
  const bytes = await withDatabase((database) => database.get("saves", name));
  if (!bytes) throw new Error("that save is no longer stored");
  return bytes;
}

/** If it fails, the slot keeps what it had. */
export function writeSlot(slot: Slot, bytes: Uint8Array): Promise<void> {
  return withDatabase((database) => {
    const transaction = database.transaction(["slots", "saves"], "readwrite");
    return commit(transaction, async () => {
      await transaction.objectStore("slots").put(slot);
      await transaction.objectStore("saves").put(bytes, slot.name);
    });
  });
}

export function deleteSlot(name: string): Promise<void> {
  return withDatabase((database) => {
    const transaction = database.transaction(["slots", "saves"], "readwrite");
    return commit(transaction, async () => {
      await transaction.objectStore("slots").delete(name);
      await transaction.objectStore("saves").delete(name);
    });
  });
}
