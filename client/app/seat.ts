// Brings a reloaded page back to its seat.
import { TokenStore } from "./tokens.ts";

const storeFor = (room: string): TokenStore => new TokenStore(() => sessionStorage, room);

export function reclaimToken(room: string): Promise<string | undefined> {
  return storeFor(room).reclaim(isOpen);
}

/** Keeps the token until the player leaves. */
export function keepToken(room: string, token: string, left: AbortSignal): void {
  const store = storeFor(room);
  const holder = `lockstride.page.${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  const leaving = new Promise((resolve) => left.addEventListener("abort", resolve));
  void leaving.then(() => store.write(undefined));
  store.write({ token, holder });
  addEventListener("pagehide", () => store.write({ token }), { signal: left });
  addEventListener("pageshow", () => store.write({ token, holder }), { signal: left });
  // A page that crashes or is discarded gets no `pagehide`, but it does lose its locks.
  if ("locks" in navigator) navigator.locks.request(holder, () => leaving).catch(console.warn);
}

/** Locks need HTTPS or loopback. Without them, a page that did not say that it is gone is taken to be open. */
async function isOpen(holder: string): Promise<boolean> {
  if (!("locks" in navigator)) return true;
  return navigator.locks.request(holder, { ifAvailable: true }, (lock) => lock === null).catch(() => true);
}
