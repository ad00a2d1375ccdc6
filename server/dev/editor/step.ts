import type { Command, EntityId } from "../../../host/simulation/commands.ts";
import { UserError } from "../../cli/errors.ts";
import type { Revision, SourceFile } from "../revision.ts";
import { patchBetween, reversed, type Patch } from "./patch.ts";
import { decodeExactly } from "./text.ts";

/** An entity that a step brings or takes away. */
export interface Subject {
  /** It is another one each time that it comes back. */
  id: EntityId;
  /** Its stable id, if the pack places it. */
  readonly placement?: string;
  /** Without this, it comes back through its placement. */
  readonly spawn?: Extract<Command, { kind: "spawn" }>;
}

/** What a step does to the running game, in one direction. */
export interface Effect {
  readonly commands?: readonly Command[];
  readonly appear?: Subject;
  readonly vanish?: Subject;
}

export interface FileChange {
  readonly label: string;
  readonly patch: Patch;
}

/** One edit, to the game and to at most one file, that can be done and undone. */
export interface Step {
  /** Such as "placing a slime". */
  readonly name: string;
  readonly change?: FileChange;
  readonly forward: Effect;
  readonly backward: Effect;
}

export function inverse({ name, change, forward, backward }: Step): Step {
  return { name, change: change && { ...change, patch: reversed(change.patch) }, forward: backward, backward: forward };
}

export function fileLabelled({ files }: Revision, label: string): SourceFile {
  const file = files.find((candidate) => candidate.label === label);
  if (!file) throw new UserError(`${label} is no longer there`);
  return file;
}

export function changeTo(file: SourceFile, rewrite: (text: string) => string): FileChange {
  const text = decodeExactly(file.bytes);
  return { label: file.label, patch: patchBetween(text, rewrite(text)) };
}
