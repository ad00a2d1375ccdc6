import { signal } from "@preact/signals";
import { readNetworkTrial } from "./network.ts";
import { asQuality, readSettings, writeSettings, type Settings } from "./stored.ts";

const openStorage = (): Storage => localStorage;
const stored = readSettings(openStorage);
const linkedQuality = asQuality(new URLSearchParams(location.search).get("quality"));

/** A quality in the URL holds for this page, and is not stored. */
export const settings = signal<Settings>({ ...stored, quality: linkedQuality ?? stored.quality });
export const networkTrial = signal(readNetworkTrial(location.search));
export const storageBlocked = signal(false);

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
  storageBlocked.value = !writeSettings(openStorage, changes);
}
