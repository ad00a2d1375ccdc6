// What the player is told, on whichever screen they are.
import { signal } from "@preact/signals";

const TOAST_MS = 6000;

export interface Message {
  readonly title: string;
  readonly reason: string;
  readonly list?: readonly string[];
  /** Makes it a question. */
  readonly confirm?: { readonly label: string; readonly act: () => void };
}

/** It stays until it is answered, and single player waits for that. */
export const message = signal<Message | undefined>(undefined);
/** It goes by itself, and interrupts nothing. */
export const toast = signal<string | undefined>(undefined);
let toastTimer: number | undefined;

export function showToast(text: string): void {
  toast.value = text;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => (toast.value = undefined), TOAST_MS);
}

/** Tells the player if some work fails. */
export function attempt(title: string, work: Promise<unknown>): void {
  work.catch((error: Error) => (message.value = { title, reason: error.message }));
}

export function ask(title: string, reason: string, label: string, act: () => void): void {
  message.value = { title, reason, confirm: { label, act } };
}
