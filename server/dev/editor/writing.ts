import { existsSync, readFileSync, realpathSync } from "node:fs";
import { sep } from "node:path";
import { UserError } from "../../cli/errors.ts";
import { replaceFile } from "../../files/atomic.ts";
import { attempt } from "../../files/faults.ts";
import { installedPath } from "../../installation.ts";
import { compileRevision, isSound, type SoundRevision, type SourceFile } from "../revision.ts";
import { applyPatch } from "./patch.ts";
import { fileLabelled, type FileChange } from "./step.ts";
import { decodeExactly, encodeLike } from "./text.ts";

/** Writes a change only if the pack still compiles with it, and gives the result. Throws a `UserError`. */
export function writeChange(revision: SoundRevision, { label, patch }: FileChange): SoundRevision {
  const file = fileLabelled(revision, label);
  const text = applyPatch(decodeExactly(file.bytes), patch);
  if (text === undefined) throw new UserError(`those lines of ${label} have been edited since`);
  const bytes = encodeLike(file.bytes, text);
  const files = revision.files.map((other) => (other === file ? { ...file, bytes } : other));
  const next = compileRevision(revision.folders, files);
  if (!isSound(next)) throw new UserError(`it would break the game: ${next.errors[0].message}`);
  if (next.pack.fingerprint === revision.pack.fingerprint)
    throw new UserError(`changing ${label} would have no effect`);
  checkWritable(file);
  replaceFile(file.path, bytes);
  return next;
}

function checkWritable({ label, path, bytes }: SourceFile): void {
  const [real, present] = attempt(`read ${label}`, () => [realpathSync(path), readFileSync(path)] as const);
  // In a clone of the engine, which has its source, the bundled games are there to be worked on.
  if (real.startsWith(realpathSync(installedPath("")) + sep) && !existsSync(installedPath("server"))) {
    throw new UserError(`${label} belongs to the installed engine; copy the game's folder and edit the copy`);
  }
  if (!present.equals(bytes)) throw new UserError(`${label} has just been saved by another program; try again`);
}
