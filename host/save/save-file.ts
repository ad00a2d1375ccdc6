// The envelope of a save: UTF-8 JSON with a format version, the state, and whatever the player keeps beside it.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { PackedCommand } from "../simulation/commands.ts";
import type { SavedState } from "./saved-state.ts";

const FORMAT = "lockstride-save";
export const MAX_SAVE_BYTES = 256 << 20;

type Json = Readonly<Record<string, unknown>>;

/**
 * The first turns a save of version 1 into one of version 2, and so on. To change the format, add one here and put a
 * save of the new version in the corpus. A column that the kernel gains or loses needs none; one that changes its name
 * or its meaning does.
 */
const MIGRATIONS: readonly ((save: Json) => Json)[] = [];
export const SAVE_VERSION = MIGRATIONS.length + 1;

/** A command that is waiting, and the first tick at which it may apply. Without one, that is the next. */
export interface PendingCommand extends PackedCommand {
  readonly tick?: number;
}

export interface Save {
  /** The pack's id. */
  readonly game: string;
  readonly tick: number;
  /** The fingerprints of the kernel and the pack. With the same two, the state loads to `hash`. */
  readonly kernel: string;
  readonly pack: string;
  readonly hash: string;
  readonly state: SavedState;
  /** The commands that had yet to be given a tick. They are used only with the same kernel and pack. */
  readonly pending: readonly PendingCommand[];
  /** The camera and the like. It is never sent, hashed or checked. */
  readonly local?: unknown;
}

export class SaveError extends Error {
  constructor(fault: string) {
    super(`the save cannot be loaded: ${fault}`);
  }
}

export function encodeSave({ local, ...body }: Save): Uint8Array {
  const envelope = { format: FORMAT, version: SAVE_VERSION, checksum: checksumOf(body), body, local };
  return new TextEncoder().encode(JSON.stringify(envelope));
}

/** Throws a `SaveError` that names the cause. The values in the state are checked as it is loaded. */
export function decodeSave(bytes: Uint8Array, migrations = MIGRATIONS): Save {
  const { format, version, checksum, body, local } = parse(bytes);
  if (format !== FORMAT) throw new SaveError("it is not a Lockstride save");
  if (!Number.isInteger(version) || (version as number) < 1) throw new SaveError("it is damaged: it has no version");
  if ((version as number) > migrations.length + 1) {
    throw new SaveError(
      `it is from a newer Lockstride: its version is ${String(version)}, and this one reads up to ${migrations.length + 1}`,
    );
  }
  if (!isObject(body) || !hasChecksum(body, checksum))
    throw new SaveError("it is damaged: it does not match its checksum");
  const save = migrations
    .slice((version as number) - 1)
    .reduce((older, migrate) => migrate(older), { ...body, local } as Json);
  const wrong = wrongPart(save);
  if (wrong) throw new SaveError(`it is damaged: its ${wrong} is malformed`);
  return save as unknown as Save;
}

function parse(bytes: Uint8Array): Json {
  if (bytes.length > MAX_SAVE_BYTES) throw new SaveError(`it is over the limit of ${MAX_SAVE_BYTES >> 20} MiB`);
  const text = new TextDecoder().decode(bytes);
  if (text.trim() === "") throw new SaveError("it is empty");
  if (text.startsWith("LOCKREPL")) throw new SaveError("it is a replay");
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : {};
  } catch {
    if (!text.slice(0, 200).includes(FORMAT)) return {};
    throw new SaveError(/\}\s*$/.test(text) ? "it is damaged or cut short: it is not JSON" : "it is cut short");
  }
}

/** Of the JSON with sorted keys and no white space, so that what an editor does to its layout does not matter. */
function checksumOf(body: Json): string {
  return bytesToHex(sha256(new TextEncoder().encode(JSON.stringify(withSortedKeys(body)))));
}

function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.some(isObject) ? value.map(withSortedKeys) : value;
  if (!isObject(value)) return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, withSortedKeys(value[key])]));
}

function hasChecksum(body: Json, checksum: unknown): boolean {
  try {
    return checksumOf(body) === checksum;
  } catch {
    // Only nesting that overflows the stack does this.
    return false;
  }
}

function isObject(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isListOf(value: unknown, test: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && value.every(test);
}

function wrongPart(save: Json): string | undefined {
  const isText = (value: unknown): boolean => typeof value === "string";
  const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 0;
  const isCommand = (value: unknown): boolean =>
    isObject(value) && [value.kind, value.player, value.tick ?? 0].every(isCount) && isListOf(value.words, isCount);
  const { state } = save;
  if (!isObject(state) || !isObject(state.tables)) return "state";
  const checks = {
    header: [save.game, save.kernel, save.pack, save.hash].every(isText) && isCount(save.tick),
    "list of commands": isListOf(save.pending, isCommand),
    "list of ids": isListOf(state.locations, isText) && isListOf(state.placements, isText),
    "tick rate": isCount(state.ticksPerSecond) && state.ticksPerSecond !== 0,
    state: Object.values(state.tables).every(isTable),
  };
  return Object.entries(checks).find(([, passed]) => !passed)?.[0];
}

/** Every column has a value for each row, so a count of rows cannot ask for more work than the file's size does. */
function isTable(table: unknown): boolean {
  if (!isObject(table) || !isObject(table.columns) || !Number.isInteger(table.rows)) return false;
  const rows = table.rows as number;
  const parts = Object.values(table.columns).flatMap((column) => (isObject(column) ? Object.values(column) : [column]));
  return rows >= 0 && parts.length > 0 && parts.every((part) => Array.isArray(part) && part.length >= rows);
}
