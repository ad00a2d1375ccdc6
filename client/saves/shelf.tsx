// What the lists of saves and of recordings share.
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { takeFile } from "../app/files.ts";
import { attempt } from "../app/messages.ts";

/** Autosaves, the room's worker and other tabs write too. */
const REFRESH_MS = 2000;
const changes = signal(0);

/** Tells the player if a change to the storage fails, and refreshes the lists if not. */
export function change(failure: string, work: Promise<unknown>): void {
  attempt(
    failure,
    work.then(() => changes.value++),
  );
}

export function useStored<Item>(list: () => Promise<Item[]>): { items: Item[]; fault?: string } {
  const [stored, setStored] = useState<Item[] | Error>([]);
  useEffect(() => {
    const refresh = (): void => void list().then(setStored, setStored);
    const timer = setInterval(refresh, REFRESH_MS);
    refresh();
    return () => clearInterval(timer);
  }, [list, changes.value]);
  return stored instanceof Error ? { items: [], fault: stored.message } : { items: stored };
}

export function when(atMs: number): string {
  return new Date(atMs).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function Entry(props: { name: string; details: string[]; children: ComponentChildren }): JSX.Element {
  return (
    <li class="entry" aria-label={props.name}>
      <p>
        <bdi>{props.name}</bdi>
        <small>{props.details.join(" · ")}</small>
      </p>
      <div class="choice">{props.children}</div>
    </li>
  );
}

export function OpenFile({ label }: { label: string }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const take = (): void => {
    takeFile(picker.current!.files?.[0]);
    picker.current!.value = "";
  };
  return (
    <>
      <button onClick={() => picker.current!.click()}>{label}</button>
      <input ref={picker} type="file" hidden onChange={take} />
    </>
  );
}
