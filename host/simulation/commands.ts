// Turns commands into the words that the kernel and the wire take.
import { BUILDING_SHAPES, JOINT_KINDS } from "../building/intents.ts";
import { ITEM_SHAPES } from "../inventory/intents.ts";
import { idsOf, type KernelPack } from "../pack/compiled.ts";
import { PROGRESS_SHAPES } from "../progress/commands.ts";
import { INPUT_LIMITS, packAnalogue, type Analogue } from "./capsule.ts";
import type { Command, PlayerId } from "./command-types.ts";

export type { ActIntent, Command, EntityId, InputIntent, Intent, PlayerId, Privileged } from "./command-types.ts";

/** The authority's own id. It may order any entity, and what it spawns belongs to nobody. */
export const AUTHORITY: PlayerId = 0;

/** A command as the kernel and the wire take it: small integers, none of them negative. */
export interface PackedCommand {
  /** An index into `COMMAND_KINDS`. */
  readonly kind: number;
  readonly player: PlayerId;
  readonly words: readonly number[];
}

/** The commands of one tick, in the order that they apply. */
export type Bundle = readonly PackedCommand[];

export const MAX_ORDERED_ENTITIES = 1024;
export const MAX_NAME_BYTES = 48;
/** The most words, three a command plus its own, that one tick's bundle can hold. */
export const MAX_BUNDLE_WORDS = 1 << 18;
/** Commands carry positions in this fraction of a cell. */
const POSITION_STEPS = 64;
/** And the finer lengths that building needs in this one. */
const LENGTH_STEPS = 4096;
const MAX_CELLS = 2048;
const MAX_WORD = 0xffffffff;

/** In the kernel's order. */
export const QUEST_CHANGES = ["unlock", "complete", "fail", "activate"] as const;

/** Fields that hold one of a few words. */
const WORDS = { change: QUEST_CHANGES, joint: JOINT_KINDS } as const;

type Field =
  | "position"
  | "length"
  | "count"
  | "signed"
  | "flag"
  | keyof typeof WORDS
  | Analogue
  | { table: string; optional?: true };

interface Shape {
  readonly fields: Readonly<Record<string, Field>>;
  readonly optional?: readonly string[];
  /** What the words after the fields hold. */
  readonly rest?: "entities" | "name" | "values";
  readonly privileged?: true;
}

const point = { x: "position", y: "position" } as const;
const location = { table: "locations" };
const anywhere = { optional: ["location"], privileged: true } as const;

const privileged = (fields: Shape["fields"], ...optional: string[]): Shape => ({ fields, optional, privileged: true });

const restoration = { fields: {}, rest: "values", privileged: true } as const;

// A kind's place here is its number on the wire, so new kinds go at the end.
export const SHAPES: Readonly<Record<Command["kind"], Shape>> = {
  move: { fields: point, rest: "entities" },
  stop: { fields: {}, rest: "entities" },
  face: { fields: point, rest: "entities" },
  chase: { fields: { target: "count" }, rest: "entities" },
  use: { fields: { target: "count" }, rest: "entities" },
  act: {
    fields: { action: { table: "actions" }, ...point, target: "count", type: { table: "types", optional: true } },
    optional: ["x", "y", "target", "type"],
  },
  join: {
    fields: { bot: { table: "bots", optional: true }, resume: "flag" },
    optional: ["bot", "resume"],
    rest: "name",
    privileged: true,
  },
  leave: { fields: {}, privileged: true },
  spawn: privileged(
    { type: { table: "types" }, location, ...point, mod: { table: "mods", optional: true } },
    "location",
    "mod",
  ),
  remove: { fields: { target: "count" }, privileged: true },
  teleport: { fields: { target: "count", location, ...point }, ...anywhere },
  setCells: {
    fields: { location, x: "count", y: "count", width: "count", height: "count", blocked: "flag" },
    ...anywhere,
  },
  setMode: { fields: { location, mode: "count" }, ...anywhere },
  keepRunning: { fields: { location, running: "flag" }, ...anywhere },
  setVariable: { fields: { variable: { table: "roomVariables" }, value: "signed" }, privileged: true },
  attackMove: { fields: point, rest: "entities" },
  useItem: { fields: { item: { table: "items" } } },
  choose: { fields: { line: { table: "lines" }, choice: "count" }, optional: ["choice"] },
  endTalk: { fields: {} },
  skip: { fields: {} },
  dismissHint: { fields: { hint: { table: "hints" } } },
  readChat: { fields: { speaker: { table: "speakers" } } },
  reply: { fields: { message: { table: "messages" } } },
  callTaxi: { fields: {} },
  ride: { fields: { stop: { table: "stops" } } },
  retry: { fields: {} },
  setPlayerVariable: privileged({ variable: { table: "playerVariables" }, player: "count", value: "signed" }),
  setLocationVariable: privileged({ variable: { table: "locationVariables" }, location, value: "signed" }, "location"),
  setEntityVariable: privileged({ variable: { table: "entityVariables" }, target: "count", value: "signed" }),
  give: privileged({ item: { table: "items" }, player: "count", count: "signed" }),
  changeQuest: privileged({ quest: { table: "quests" }, player: "count", change: "change" }, "player"),
  sendMessage: privileged({ message: { table: "messages" }, player: "count" }, "player"),
  showHint: privileged({ hint: { table: "hints" }, player: "count" }),
  talk: privileged({ dialogue: { table: "dialogues" }, player: "count", target: "count" }, "target"),
  playCutscene: privileged({ cutscene: { table: "cutscenes" }, player: "count", location }, "player", "location"),
  call: privileged(
    { function: { table: "functions" }, player: "count", location, target: "count", amount: "signed" },
    ...["player", "location", "target", "amount"],
  ),
  setPose: privileged({ pose: { table: "poses" }, target: "count" }),
  setHidden: privileged({ target: "count", hidden: "flag" }),
  setZone: privileged({ zone: { table: "zones" }, on: "flag" }),
  setArea: privileged({ zone: { table: "zones" }, blocked: "flag" }),
  setAlarm: privileged({ location, key: "signed", ticks: "count" }, "location"),
  clearRecord: restoration,
  restoreColumn: restoration,
  restoreBody: restoration,
  reclaim: restoration,
  input: {
    fields: {
      sequence: "count",
      forward: "axis",
      strafe: "axis",
      yaw: "yaw",
      pitch: "pitch",
      buttons: "count",
      seenTick: "count",
    },
    optional: ["forward", "strafe", "yaw", "pitch", "buttons", "seenTick"],
  },
  ...BUILDING_SHAPES,
  restoreFriend: restoration,
  ...ITEM_SHAPES,
  ...PROGRESS_SHAPES,
};

export const COMMAND_KINDS = Object.keys(SHAPES) as readonly Command["kind"][];

export class CommandError extends Error {}

/** Checks a command and turns it into words. Whether it is legal just now is for the kernel to say. */
export function packCommand(pack: KernelPack, player: PlayerId, command: Command): PackedCommand {
  const kind = COMMAND_KINDS.indexOf(command.kind);
  if (kind < 0) throw new CommandError(`there is no command "${command.kind}"`);
  const shape = SHAPES[command.kind];
  const given = command as unknown as Record<string, unknown>;
  const words = Object.entries(shape.fields).map(([name, field]) => {
    if (given[name] === undefined && shape.optional?.includes(name)) return 0;
    return packField(pack, `${command.kind}: ${name}`, field, given[name]);
  });
  if (shape.rest === "entities") words.push(...packEntities(pack, command.kind, given.entities));
  if (shape.rest === "name") words.push(...packName(given.name));
  if (shape.rest === "values") words.push(...(given.values as number[]).map((value) => value >>> 0));
  const fault = command.kind === "input" ? inputFault(words) : undefined;
  if (fault) throw new CommandError(fault);
  return { kind, player, words };
}

/** The same command for another version of the pack, or nothing if that lacks what it names. */
export function repackCommand(from: KernelPack, to: KernelPack, command: PackedCommand): PackedCommand | undefined {
  const fields = Object.values(SHAPES[COMMAND_KINDS[command.kind]].fields);
  const words = command.words.map((word, index) => {
    const field = fields.at(index);
    if (typeof field !== "object" || (field.optional && word === 0)) return word;
    const shift = field.optional ? 1 : 0;
    const row = idsOf(to, field.table).indexOf(idsOf(from, field.table)[word - shift]);
    return row < 0 ? row : row + shift;
  });
  return words.includes(-1) ? undefined : { ...command, words };
}

/** Why a player may not send this, or `undefined` if it is a well-formed intent. */
export function intentFault(command: Pick<PackedCommand, "kind" | "words">): string | undefined {
  const kind = COMMAND_KINDS[command.kind] as Command["kind"] | undefined;
  if (kind === undefined) return `there is no command ${command.kind}`;
  const shape = SHAPES[kind];
  if (shape.privileged) return `players may not send "${kind}"`;
  const extra = command.words.length - Object.keys(shape.fields).length;
  if (extra < 0 || (extra > 0 && !shape.rest)) return `"${kind}" has the wrong number of fields`;
  if (extra > MAX_ORDERED_ENTITIES) return `an order can name at most ${MAX_ORDERED_ENTITIES} entities`;
  return kind === "input" ? inputFault(command.words) : undefined;
}

function inputFault(words: readonly number[]): string | undefined {
  const index = INPUT_LIMITS.findIndex((most, at) => words[at] > most);
  if (index < 0) return undefined;
  return `input: ${Object.keys(SHAPES.input.fields)[index]} must be at most ${INPUT_LIMITS[index]}`;
}

function packField(pack: KernelPack, label: string, field: Field, value: unknown): number {
  if (typeof field === "object") {
    const row = idsOf(pack, field.table).indexOf(value as string);
    if (row < 0) throw new CommandError(`${label} "${String(value)}" is not among the pack's ${field.table}`);
    return field.optional ? row + 1 : row;
  }
  if (field === "change" || field === "joint") {
    const index = WORDS[field].findIndex((name) => name === value);
    if (index < 0) throw new CommandError(`${label} must be one of ${WORDS[field].join(", ")}`);
    return index;
  }
  if (field === "flag") {
    if (typeof value !== "boolean") throw new CommandError(`${label} must be true or false`);
    return Number(value);
  }
  if (field !== "count" && field !== "signed") {
    if (typeof value !== "number" || !Number.isFinite(value)) throw new CommandError(`${label} must be a number`);
    if (field === "length") return Math.round(Math.min(Math.max(value, 0), MAX_CELLS) * LENGTH_STEPS);
    if (field !== "position") return packAnalogue(field, value);
    // Rounding down keeps a point in the cell that it was in.
    return Math.floor(Math.min(Math.max(value, 0), MAX_CELLS) * POSITION_STEPS);
  }
  const [least, most] = field === "signed" ? [-(2 ** 31), 2 ** 31 - 1] : [0, MAX_WORD];
  if (typeof value !== "number" || !Number.isInteger(value) || value < least || value > most) {
    throw new CommandError(`${label} must be a whole number from ${least} to ${most}`);
  }
  return value >>> 0;
}

function packEntities(pack: KernelPack, kind: string, entities: unknown): number[] {
  if (entities === undefined) return [];
  if (!Array.isArray(entities) || entities.length === 0 || entities.length > MAX_ORDERED_ENTITIES) {
    throw new CommandError(`${kind}: entities must be a list of 1 to ${MAX_ORDERED_ENTITIES} ids`);
  }
  return entities.map((id) => packField(pack, `${kind}: an entity id`, "count", id));
}

/** A name that is too long is cut between two characters. */
function packName(name: unknown): Uint8Array {
  if (typeof name !== "string") throw new CommandError("join: name must be text");
  const bytes = new Uint8Array(MAX_NAME_BYTES);
  const { written } = new TextEncoder().encodeInto(name.replace(/\p{Cc}/gu, ""), bytes);
  return bytes.subarray(0, written);
}
