// Props as a client, a bot or a playthrough sees them. Whether an intent would be accepted is for `Queries.refusal`.
import { idsOf, ONE, packValue, type KernelPack } from "../pack/compiled.ts";
import type { EntityId, PlayerId } from "../simulation/command-types.ts";
import type { Snapshot } from "../simulation/snapshot.ts";
import { BUILDING_TOOLS, type BuildingTool } from "./intents.ts";

const RADIAN = 65536 / (2 * Math.PI);
/** How near to the eyes the surface of a held prop may come, as assembly/building/physgun.ts has it. */
export const HOLD_CLEARANCE = 0.75;

export interface BuildingRules {
  /** From a player's eyes, in cells, for every intent. */
  readonly reach: number;
  /** Those that need no item. */
  readonly tools: readonly BuildingTool[];
}

/** The fields of the `hold` intent, and what is held. */
export interface Hold {
  readonly player: PlayerId;
  readonly target: EntityId;
  readonly distance: number;
  readonly yaw: number;
  readonly pitch: number;
}

/** Nothing for a pack with no rigid types and no placeable items. */
export function buildingRules(pack: KernelPack): BuildingRules | undefined {
  if (idsOf(pack, "building").length === 0) return undefined;
  const tools = packValue(pack, "building", "tools", 0);
  return {
    reach: packValue(pack, "building", "reach", 0) / ONE,
    tools: BUILDING_TOOLS.filter((_, index) => (tools >> (index + 1)) & 1),
  };
}

export function holdOf(snapshot: Snapshot, player: PlayerId): Hold | undefined {
  const value = (name: string): number => snapshot.row("players", name, player - 1)[0] ?? 0;
  const target = snapshot.idOfHandle(value("holding"));
  if (target === 0) return undefined;
  const [yaw, pitch] = [value("holdYaw") / RADIAN, value("holdPitch") / RADIAN];
  return { player, target, distance: value("holdDistance") / ONE, yaw, pitch };
}

/** What everybody is holding. */
export function holds(snapshot: Snapshot): Hold[] {
  const handles = Array.from(snapshot.column("players", "holding"));
  return handles.flatMap((handle, row) => (handle === 0 ? [] : (holdOf(snapshot, row + 1) ?? [])));
}

/** Those whom a player lets handle their property. */
export function friendsOf(snapshot: Snapshot, player: PlayerId): PlayerId[] {
  return Array.from(snapshot.row("players", "friends", player - 1)).filter((friend) => friend !== 0);
}

/** The item that packing it up would give. */
export function placedFrom(snapshot: Snapshot, id: EntityId): string | undefined {
  const row = snapshot.rowOf(id);
  return row === undefined
    ? undefined
    : idsOf(snapshot.pack, "items")[snapshot.row("entities", "placedFrom", row)[0] - 1];
}
