import { closeSync, fstatSync, fsyncSync, mkdirSync, openSync, readSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileHeader, MAX_REPLAY_BYTES, startsAsReplay } from "../../host/replay/format.ts";
import type { ReplaySink } from "../../host/replay/recorder.ts";
import { attempt, reasonOf } from "./faults.ts";

/** A replay on disk. Nothing is buffered, so a process that is killed leaves every tick that it ran. */
export class RecordingFile {
  /** Why it stopped early, if it did. What it had written still plays. */
  fault?: string;
  onFault?: (fault: string) => void;
  private file?: number;
  private writtenBytes = 0;

  private constructor(
    readonly path: string,
    flags: "w" | "wx",
  ) {
    this.file = openSync(path, flags);
  }

  /** It replaces only a replay, so that a mistyped name costs no other file. Throws a `UserError`. */
  static replacing(path: string): RecordingFile {
    return attempt(`write ${path}`, () => {
      if (isOtherFile(path))
        throw new Error("it is there already and is not a replay; remove it, or give another name");
      return new RecordingFile(path, "w");
    });
  }

  /** Takes a name that no file in the folder has. Throws a `UserError`. */
  static inFolder(folder: string, stem: string): RecordingFile {
    return attempt(`record into ${folder}`, () => {
      mkdirSync(folder, { recursive: true });
      for (let copy = 1; ; copy++) {
        try {
          return new RecordingFile(join(folder, `${stem}${copy > 1 ? `-${copy}` : ""}.replay`), "wx");
        } catch (error) {
          if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
        }
      }
    });
  }

  /** It never throws, so a full disk ends the recording and not the match. */
  readonly sink: ReplaySink = (bytes) => {
    if (this.file === undefined || this.fault) return;
    try {
      this.writtenBytes += bytes.length;
      if (this.writtenBytes > MAX_REPLAY_BYTES) throw new Error(`a replay can hold ${MAX_REPLAY_BYTES >> 20} MiB`);
      writeFileSync(this.file, bytes);
    } catch (error) {
      this.fail(error);
    }
  };

  close(): void {
    const { file } = this;
    if (file === undefined) return;
    this.file = undefined;
    try {
      if (fstatSync(file).isFile()) fsyncSync(file);
      closeSync(file);
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    this.fault ??= `cannot write ${this.path}: ${reasonOf(error)}`;
    this.onFault?.(this.fault);
  }
}

function isOtherFile(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const [file, start] = [openSync(path, "r"), new Uint8Array(fileHeader().length)];
  try {
    return !startsAsReplay(start.subarray(0, readSync(file, start)));
  } finally {
    closeSync(file);
  }
}
