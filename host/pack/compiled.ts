import type { ProgressWords } from "../progress/words.ts";
import type { SavedState } from "../save/saved-state.ts";
import type { Look } from "./look/look.ts";
import type { Story } from "./story/story.ts";
import type { Bot } from "./rules/bot.ts";

/** One cell in the kernel's fixed point. */
export const ONE = 65536;

/** The id of the location in which absent placements wait, in a pack that has any. No pack can name it. */
export const LIMBO = "(absent)";

/** In the `respawns` column of a type that lies dead until its player asks to try again. */
export const WAITS_FOR_RETRY = 2;

/** One of the kernel's pack tables. A column that is left out holds zeros. */
export interface PackTable {
  readonly rows: number;
  /** The stable id of each row, for tables whose rows have one. An empty string is a row with none. */
  readonly ids?: readonly string[];
  readonly columns: Readonly<Record<string, ArrayLike<number>>>;
}

/** The most rows that each of the state's pools can hold. */
/** A pool that a pack has no use for is left out, and has no rows. */
export type Capacities = Readonly<
  Record<"entities" | "players" | "legs" | "fields" | "edits", number> &
    Partial<Record<"contacts" | "joints" | "stacks", number>>
>;

/** The part of a compiled pack that a simulation needs. */
export interface KernelPack {
  readonly capacities: Capacities;
  /** By the names that the kernel declares. A table that is left out is empty. */
  readonly tables: Readonly<Record<string, PackTable>>;
  /** The instruction names that the `code` table's `opcode` column indexes. */
  readonly opcodes: readonly string[];
}

/** What players are shown of a type. One with no model gets a stand-in, if it can be met or touched. */
export interface TypeLabel {
  readonly name: string;
  readonly model?: string;
  /** What using it is called. */
  readonly verb?: string;
  /** The pose in which its use is not offered. */
  readonly spent?: string;
}

/** How one ground is drawn. */
export interface GroundTiles {
  readonly kinds: readonly string[];
  /** Row by row, an index into `kinds`. */
  readonly cells: Uint8Array;
}

/** A placement of a local type. Lengths are cells, and `facing` is degrees from +x towards +y. */
export interface Decor {
  readonly type: string;
  readonly location: string;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly facing: number;
}

/** A Lua file. */
export interface Script {
  /** The capabilities that an operator has granted to its mod. Without the list it has all. */
  readonly allowed?: readonly string[];
  /** Inside its game's or its mod's folder. */
  readonly path: string;
  readonly text: string;
  /** The id of the mod that it came from, if any. */
  readonly mod?: string;
  /** What problems call it. That may show a local folder, so it is never encoded. */
  readonly label?: string;
}

/** The ways of playing together that a pack can ask for. */
export const PACK_MODES = ["lockstep", "relay", "replicated"] as const;

/** What each player is sent in replicated mode. */
export interface ViewSettings {
  /** In cells, around each of their entities. */
  readonly radius: number;
  /** Ticks from one update to the next. */
  readonly every: number;
  /** The budget for positions in one update, if the pack sets one. */
  readonly bytes?: number;
}

export const DEFAULT_VIEW: ViewSettings = { radius: 32, every: 2 };

/** Who is sent a variable's value in replicated mode. */
export const VISIBILITIES = ["all", "owner", "server"] as const;
export type Visibility = (typeof VISIBILITIES)[number];
export type VariableTable = `${"room" | "location" | "player" | "entity"}Variables`;

/** A whole game, as servers run it and clients receive it. */
export interface CompiledPack extends KernelPack {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  /** The SHA-256 of everything else here but `scripts`, in hexadecimal. */
  readonly fingerprint: string;
  readonly types: Readonly<Record<string, TypeLabel>>;
  /** One for each row of the `grounds` table. */
  readonly tiles: readonly GroundTiles[];
  /** Present if any local type is placed. */
  readonly decor?: readonly Decor[];
  /** The ids of the mods that were laid over it, in order. Absent if there are none. */
  readonly mods?: readonly string[];
  /** Present if the pack has any of a story's sections. */
  readonly story?: Story;
  /** Present if it has skills, unlocks, stats, reputations, jobs or markets. */
  readonly progress?: ProgressWords;
  readonly look: Look;
  /** One for each row of the `bots` table. */
  readonly bots: readonly Bot[];
  /** Present if the folder has Lua files, which only an authority that simulates can run. */
  readonly needsScripts?: true;
  /** Their SHA-256, through which the fingerprint covers them. */
  readonly scriptsDigest?: string;
  /** In order of path. Only an authority's copy of the pack has them. */
  readonly scripts?: readonly Script[];
  /** Present if the game starts from a bundled save. */
  readonly start?: SavedState;
  /** The mode that it is served in unless another is asked for. Absent if it names none. */
  readonly mode?: (typeof PACK_MODES)[number];
  /** Present if its worlds are kept without anybody asking. */
  readonly persistent?: true;
  /** Absent if it keeps the defaults. */
  readonly view?: ViewSettings;
  /** One for each row of those tables of variables that hide any. */
  readonly visibility?: Readonly<Partial<Record<VariableTable, readonly Visibility[]>>>;
  /** One for each row of the `solids` table, if it has any: the tile kind that it is drawn as. */
  readonly solidTiles?: readonly string[];
}

export function viewOf(pack: Pick<CompiledPack, "view">): ViewSettings {
  return pack.view ?? DEFAULT_VIEW;
}

/** Who may see each row of a pack table that state has a value for. Only variables can be hidden. */
export function visibilityOf(pack: KernelPack & Pick<CompiledPack, "visibility">, table: string): Visibility[] {
  const listed = pack.visibility?.[table as VariableTable];
  return Array.from({ length: pack.tables[table]?.rows ?? 0 }, (_, row) => listed?.[row] ?? "all");
}

/** The ids of a table's rows, in row order. */
export function idsOf(pack: KernelPack, table: string): readonly string[] {
  return pack.tables[table]?.ids ?? [];
}

/** The locations that a pack defines. */
export function locationIds(pack: KernelPack): string[] {
  return idsOf(pack, "locations").filter((id) => id !== LIMBO);
}

/** One value of a pack table. */
export function packValue(pack: KernelPack, table: string, column: string, row: number): number {
  return pack.tables[table]?.columns[column]?.[row] ?? 0;
}

export function scriptLabel({ scripts }: CompiledPack, path: string): string {
  return scripts?.find((script) => script.path === path)?.label ?? path;
}

export function ticksPerSecond(pack: KernelPack): number {
  return packValue(pack, "settings", "ticksPerSecond", 0);
}
