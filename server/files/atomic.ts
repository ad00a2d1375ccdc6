import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { attempt } from "./faults.ts";

/** Throws a `UserError` if `replaceFile` plainly could not write there. */
export function checkReplaceable(path: string): void {
  attempt(`write ${path}`, () => fs.accessSync(dirname(destination(path).path), fs.constants.W_OK));
}

/** Whenever the power or the disk fails, the file is either all that it was or all of `bytes`. Throws a `UserError`. */
export function replaceFile(path: string, bytes: Uint8Array): void {
  attempt(`write ${path}`, () => {
    const { path: target, mode } = destination(path);
    const draft = join(dirname(target), `.lockstride-${randomBytes(6).toString("hex")}.tmp`);
    try {
      synced(fs.openSync(draft, "wx", mode), (file) => fs.writeFileSync(file, bytes));
      fs.renameSync(draft, target);
    } finally {
      fs.rmSync(draft, { force: true });
    }
    // Windows cannot open a folder to sync it.
    if (process.platform !== "win32") synced(fs.openSync(dirname(target), "r"));
  });
}

/** A link stays a link, and a private file stays private. */
function destination(path: string): { path: string; mode?: number } {
  if (path === "") throw new Error("the file needs a name");
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (!stats) return { path };
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? "it is a folder" : "it is not an ordinary file");
  fs.accessSync(path, fs.constants.W_OK);
  return { path: fs.realpathSync(path), mode: stats.mode & 0o777 };
}

function synced(file: number, write?: (file: number) => void): void {
  try {
    write?.(file);
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}
