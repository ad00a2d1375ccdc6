// The tokens that this browser holds. Where storage is blocked, they last as long as the page.
import { signal } from "@preact/signals";

const TOKEN_BYTES = 32;

const unstored = new Map<string, string | undefined>();

/** Rises whenever a token changes, in any tab. */
export const revision = signal(0);
addEventListener("storage", () => revision.value++);

export function read(key: string): string | undefined {
  if (unstored.has(key)) return unstored.get(key);
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function write(key: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
  revision.value++;
}

export function isStored(key: string): boolean {
  return !unstored.has(key);
}

export function randomToken(): string {
  return base64Url(crypto.getRandomValues(new Uint8Array(TOKEN_BYTES)));
}

export function base64Url(bytes: Uint8Array): string {
  const text = btoa(String.fromCharCode(...bytes));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
