import { existsSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { attempt } from "./faults.ts";

/** Throws a `UserError`, and reads nothing of a file that is too large. */
export function readWhole(path: string, mostBytes: number): Uint8Array {
  return attempt(`read ${path}`, () => {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error(stats.isDirectory() ? "it is a folder" : "it is not an ordinary file");
    if (stats.size > mostBytes) throw new Error(`it is over the limit of ${mostBytes >> 20} MiB`);
    const bytes = readFileSync(path);
    return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  });
}

export function isSameFile(one: string, other: string): boolean {
  if (!existsSync(one) || !existsSync(other)) return resolve(one) === resolve(other);
  const [first, second] = [statSync(one, { bigint: true }), statSync(other, { bigint: true })];
  return first.dev === second.dev && first.ino === second.ino;
}
