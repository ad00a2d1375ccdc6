// Recipes and the crafting queue, as one player finds them in a snapshot.
import { idsOf, ONE, packValue, type CompiledPack } from "../pack/compiled.ts";
import { ANIMATIONS } from "../simulation/snapshot.ts";
import type { Reader } from "../story/views.ts";
import { idIn, itemsOf, type Stack } from "./catalogue.ts";
import { MAX_BATCH } from "./intents.ts";

/** From edge to edge, as the kernel has it. */
const WORKING_CELLS = 4;
const WAITS = [undefined, "workstation", "room"] as const;

export interface RecipeView {
  readonly id: string;
  readonly takes: readonly (Stack & { readonly held: number; readonly missing: number })[];
  readonly gives: readonly Stack[];
  readonly ticks: number;
  /** The kind of workstation that it needs, and whether it has none or one is near. */
  readonly workstation?: string;
  readonly atWorkstation: boolean;
  /** Whether its `if` holds. */
  readonly unlocked: boolean;
  /** The ids of the unlocks that its `if` asks for. */
  readonly unlocks: readonly string[];
  /** How many the player has the inputs for. */
  readonly most: number;
  readonly craftable: boolean;
}

export interface QueueEntry {
  /** For `cancelCraft`. */
  readonly index: number;
  readonly recipe: string;
  readonly gives: readonly Stack[];
  /** How many are left, with the one that is under way. */
  readonly count: number;
  readonly ticks: number;
  readonly ticksDone: number;
  /** Whether it is the one that is being worked on. */
  readonly active: boolean;
  readonly waitsFor?: (typeof WAITS)[number];
}

export function recipesOf(reader: Reader): RecipeView[] {
  const { pack, snapshot, player } = reader;
  const [counts, open] = ["items", "recipesOpen"].map((name) => snapshot.row("players", name, player - 1));
  const near = workstationsNear(reader);
  return idsOf(pack, "recipes").map((id, row) => {
    const takes = portionsOf(pack, "recipes", row, "firstInput", "inputCount").map((stack) => {
      const held = counts[itemsOf(pack).indexOf(stack.item)] ?? 0;
      return { ...stack, held, missing: Math.max(0, stack.count - held) };
    });
    const workstation = idIn(pack, "recipes", "workstation", row, "workstations");
    const [unlocked, atWorkstation] = [open[row] === 1, workstation === undefined || near.has(workstation)];
    const most = Math.min(MAX_BATCH, ...takes.map(({ held, count }) => Math.floor(held / count)));
    const craftable = unlocked && atWorkstation && most > 0;
    const unlocks = [...new Set(unlocksIn(pack, packValue(pack, "recipes", "allowed", row)))];
    return { id, takes, unlocks, ...productOf(pack, row), workstation, atWorkstation, unlocked, most, craftable };
  });
}

export function queueOf({ pack, snapshot, player }: Reader): QueueEntry[] {
  const [recipes, counts, work, waits] = ["queuedRecipe", "queuedCount", "queuedWork", "queuedWait"].map((name) =>
    Array.from(snapshot.row("players", name, player - 1)),
  );
  return recipes.flatMap((recipe, index) => {
    if (!recipe) return [];
    const state = { ticksDone: work[index], active: waits.indexOf(0) === index, waitsFor: WAITS[waits[index]] };
    const id = idsOf(pack, "recipes")[recipe - 1];
    return [{ index, recipe: id, count: counts[index], ...productOf(pack, recipe - 1), ...state }];
  });
}

/** The list of `portions` that two columns of a table give. */
export function portionsOf(pack: CompiledPack, table: string, row: number, first: string, count: string): Stack[] {
  return Array.from({ length: packValue(pack, table, count, row) }, (_, index) => {
    const value = (name: string): number =>
      packValue(pack, "portions", name, packValue(pack, table, first, row) + index);
    return { item: itemsOf(pack)[value("item")], count: value("count") };
  });
}

/** It looks only a few levels into `and` and `or`, since rows are shared and a walk could otherwise be very long. */
function unlocksIn(pack: CompiledPack, code: number, levels = 6): string[] {
  const [opcode, a, b] = ["opcode", "a", "b"].map((column) => packValue(pack, "code", column, code));
  const name = code === 0 || levels === 0 ? undefined : pack.opcodes[opcode];
  if (name === "isUnlocked") return [idsOf(pack, "unlocks")[a]];
  return name === "and" || name === "or" ? [a, b].flatMap((part) => unlocksIn(pack, part, levels - 1)) : [];
}

function productOf(pack: CompiledPack, recipe: number): { gives: Stack[]; ticks: number } {
  const gives = portionsOf(pack, "recipes", recipe, "firstOutput", "outputCount");
  return { gives, ticks: packValue(pack, "recipes", "ticks", recipe) };
}

function workstationsNear({ pack, snapshot, player }: Reader): Set<string> {
  const near = new Set<string>();
  const body = snapshot.rowOf(snapshot.player(player)?.body ?? 0);
  if (body === undefined || idsOf(pack, "workstations").length === 0) return near;
  const [ids, types, locations, animations, x, y, z] = ["id", "type", "location", "animation", "x", "y", "z"].map(
    (name) => snapshot.column("entities", name),
  );
  const size = (name: string, row: number): number => packValue(pack, "types", name, types[row]);
  for (let row = 0; row < ids.length; row++) {
    const kind = idIn(pack, "fixtures", "workstation", types[row], "workstations");
    if (!kind || !ids[row] || locations[row] !== locations[body] || ANIMATIONS[animations[row]] === "death") continue;
    const across = Math.hypot(x[row] - x[body], y[row] - y[body]) - size("radius", row) - size("radius", body);
    const up = Math.max(z[row] - z[body] - size("height", body), z[body] - z[row] - size("height", row));
    if (Math.max(across, size("direct", body) ? up : 0) <= WORKING_CELLS * ONE) near.add(kind);
  }
  return near;
}
