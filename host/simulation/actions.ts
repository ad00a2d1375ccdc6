// What a client or a bot needs to know of a pack's actions and sides.
import { idsOf, ONE, packValue, type KernelPack } from "../pack/compiled.ts";
import type { PlayerId } from "./commands.ts";
import type { Point } from "./queries.ts";
import type { Snapshot } from "./snapshot.ts";

/** The values of the `aim` column. */
const AIMS = ["none", "point", "entity", "cell"] as const;

export interface Cost {
  readonly holder: "player" | "room" | "item";
  /** Or the item's id. */
  readonly variable: string;
  readonly amount: number;
}

/** One way to take an action. */
export interface Choice {
  readonly type?: string;
  readonly costs: readonly Cost[];
  /** The cells across and down that its aim snaps to. */
  readonly footprint: readonly [width: number, height: number];
}

export interface Action {
  readonly id: string;
  readonly aim: (typeof AIMS)[number];
  /** In cells. Zero is any distance. */
  readonly range: number;
  readonly cooldownTicks: number;
  /** Whether it builds the chosen type at its aim. */
  readonly places: boolean;
  /** At least one. */
  readonly choices: readonly Choice[];
}

const described = new WeakMap<KernelPack, readonly Action[]>();

/** In the order of their rows. */
export function describeActions(pack: KernelPack): readonly Action[] {
  const actions = described.get(pack) ?? idsOf(pack, "actions").map((id, row) => describeAction(pack, id, row));
  described.set(pack, actions);
  return actions;
}

export function canAfford(snapshot: Snapshot, player: PlayerId, { costs }: Pick<Choice, "costs">): boolean {
  return costs.every(({ holder, variable, amount }) => {
    const held =
      holder === "room"
        ? snapshot.variable(variable)
        : snapshot.player(player)?.[holder === "item" ? "items" : "variables"][variable];
    return (held ?? 0) >= amount;
  });
}

/** The top left cell of a footprint that is aimed at a point of a map, as the kernel snaps it. */
export function cornerOf(
  [across, down]: Choice["footprint"],
  { x, y }: Point,
  map: { width: number; height: number },
): Point {
  const first = (centre: number, cells: number, side: number): number =>
    Math.max(0, Math.min(Math.floor(centre - (cells - 1) / 2), side - cells));
  return { x: first(x, across, map.width), y: first(y, down, map.height) };
}

/** The first spot of the marker at which a player starts, if the pack names one. */
export function homeOf(snapshot: Snapshot, player: PlayerId): Point | undefined {
  const { pack } = snapshot;
  const side = snapshot.column("players", "side")[player - 1] ?? 0;
  const marker = packValue(pack, "sides", "marker", side - 1) || packValue(pack, "settings", "playerMarker", 0);
  const spot = packValue(pack, "markers", "firstSpot", marker - 1);
  return marker
    ? { x: packValue(pack, "spots", "x", spot) / ONE, y: packValue(pack, "spots", "y", spot) / ONE }
    : undefined;
}

function describeAction(pack: KernelPack, id: string, row: number): Action {
  const value = (column: string): number => packValue(pack, "actions", column, row);
  const places = value("places") === 1;
  const choices = rowsFrom(value("firstOffer"), value("offerCount")).map((offer) => describeOffer(pack, offer, places));
  return {
    id,
    aim: AIMS[value("aim")],
    range: value("range") / ONE,
    cooldownTicks: value("cooldownTicks"),
    places,
    choices: choices.length > 0 ? choices : [{ costs: [], footprint: [1, 1] }],
  };
}

function describeOffer(pack: KernelPack, offer: number, places: boolean): Choice {
  const value = (column: string): number => packValue(pack, "offers", column, offer);
  const cells = (column: string): number => (places && packValue(pack, "types", column, value("type") - 1)) || 1;
  return {
    type: idsOf(pack, "types")[value("type") - 1],
    costs: costsOf(pack, offer),
    footprint: [cells("footprintWidth"), cells("footprintHeight")],
  };
}

/** What a row of `offers` costs. One that does not exist is free. */
export function costsOf(pack: KernelPack, offer: number): Cost[] {
  const [first, count] = ["firstCost", "costCount"].map((column) => packValue(pack, "offers", column, offer));
  return rowsFrom(first, count).map((cost) => describeCost(pack, cost));
}

function describeCost(pack: KernelPack, cost: number): Cost {
  const [item, amount] = ["item", "amount"].map((column) => packValue(pack, "costs", column, cost));
  if (item) return { holder: "item", variable: idsOf(pack, "items")[item - 1], amount };
  const holder = packValue(pack, "costs", "roomVariable", cost) ? "room" : "player";
  const variable = idsOf(pack, `${holder}Variables`)[packValue(pack, "costs", `${holder}Variable`, cost) - 1];
  return { holder, variable, amount };
}

function rowsFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}
