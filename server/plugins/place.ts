import { fileURLToPath } from "node:url";
import { installedPath } from "../installation.ts";

const FRAME = /^\s+at (?:.*? \()?(?:async )?(.+?):(\d+):\d+\)?$/gm;

/** Where in a user's own files an error came from, as " (FILE:LINE)", or nothing if its stack does not say. */
export function placeOf(error: unknown): string {
  const stack = error instanceof Error ? String(error.stack) : "";
  const engine = ["dist", "host", "server"].map((folder) => installedPath(`${folder}/`));
  for (const [, source, line] of stack.matchAll(FRAME)) {
    const file = source.startsWith("file:///") ? fileURLToPath(source) : source;
    const isOthers = /^node:|node_modules/.test(file) || engine.some((folder) => file.startsWith(folder));
    if (!isOthers) return ` (${file}:${line})`;
  }
  return "";
}
