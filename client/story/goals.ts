// Where the player should go next.
import { idsOf, LIMBO, ONE, packValue, type CompiledPack, type KernelPack } from "../../host/pack/compiled.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import type { Focus } from "../../host/pack/story/story.ts";
import type { EntityId } from "../../host/simulation/commands.ts";
import type { Point } from "../../host/simulation/queries.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import type { QuestView } from "../../host/story/views.ts";

export interface Spot extends Point {
  readonly location: string;
  readonly entity?: EntityId;
}

export interface Goal extends Spot {
  readonly kind: "objective" | "taxi";
  readonly color: string;
}

/**
 * An entity that is absent or gone is nowhere, and its marker, if there is one, stands in for it. If the state holds
 * one location `only`, an entity of another is taken to be where the pack placed it.
 */
export function spotOf(snapshot: Snapshot, { entity, marker }: Focus, only?: string): Spot | undefined {
  const { pack } = snapshot;
  const found = entity === undefined ? undefined : snapshot.entity(entity);
  if (found && found.location !== LIMBO) return { x: found.x, y: found.y, location: found.location, entity: found.id };
  const placed = entity && !found && only !== undefined ? placementOf(pack, entity) : undefined;
  if (placed && placed.location !== only && placed.location !== LIMBO) return placed;
  const row = idsOf(pack, "markers").indexOf(marker ?? "");
  return row < 0 ? undefined : markerAt(pack, row);
}

/** Where to leave one location for another, by the fewest exits and rides. A walk comes before a ride. */
export function exitTowards(pack: CompiledPack, from: string, to: string): Spot | undefined {
  const exits = (pack.look.hud.exits ?? []).map(({ at, to }) => ({
    spot: markerAt(pack, idsOf(pack, "markers").indexOf(at)),
    to,
  }));
  const stands = idsOf(pack, "stops").map((_, stop) => markerAt(pack, packValue(pack, "stops", "stand", stop)));
  // Each location that is reached, with the first step on the way to it. The loop goes on to those that it adds.
  const reached = new Map<string, Spot | undefined>([[from, undefined]]);
  for (const [location, first] of reached) {
    if (location === to) return first;
    const stand = stands.find((spot) => spot.location === location);
    const rides = stand ? stands.map((stop) => ({ spot: stand, to: stop.location })) : [];
    for (const way of [...exits.filter(({ spot }) => spot.location === location), ...rides]) {
      if (!reached.has(way.to)) reached.set(way.to, first ?? way.spot);
    }
  }
  return undefined;
}

function markerAt(pack: KernelPack, row: number): Spot {
  return spotIn(pack, "spots", packValue(pack, "markers", "firstSpot", row));
}

function placementOf(pack: KernelPack, entity: string): Spot | undefined {
  const row = idsOf(pack, "placements").indexOf(entity);
  return row < 0 ? undefined : spotIn(pack, "placements", row);
}

function spotIn(pack: KernelPack, table: string, row: number): Spot {
  const value = (column: string): number => packValue(pack, table, column, row);
  return { x: value("x") / ONE, y: value("y") / ONE, location: idsOf(pack, "locations")[value("location")] };
}

/** The chosen quest while it is under way, and otherwise the first that is. An empty choice is for none. */
export function trackedOf(quests: readonly QuestView[], chosen: string | undefined): QuestView | undefined {
  const underway = quests.filter(({ progress }) => progress === "active");
  return chosen === "" ? undefined : (underway.find(({ id }) => id === chosen) ?? underway.at(0));
}

/** The quest, still under way, of which these events have the player complete an objective. */
export function advancedBy(
  { quests, player }: { readonly quests: readonly QuestView[]; readonly player: number },
  events: readonly Pick<GameEvent, "kind" | "name" | "player">[],
): QuestView | undefined {
  const met = events.filter((event) => event.kind === "questCompleted" && event.player === player);
  return quests.find(
    ({ progress, objectives }) =>
      progress === "active" && objectives.some(({ id }) => met.some(({ name }) => name === id)),
  );
}

export function focusOf(quest: QuestView): Focus {
  const active = quest.objectives.find(({ progress }) => progress === "active");
  return (active?.entity ?? active?.marker) ? active : quest;
}
