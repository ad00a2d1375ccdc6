// What the library's users see of a pack and of a state. Each is a plain object in front of the engine's own.
import { idsOf, locationIds, ticksPerSecond, type CompiledPack } from "../pack/compiled.ts";
import type { EntityId, PlayerId } from "../simulation/commands.ts";
import type { EntityView, LocationView, PlayerView, Snapshot as State } from "../simulation/snapshot.ts";

/** A compiled game. */
export interface Pack {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  readonly fingerprint: string;
  readonly mods: readonly string[];
  readonly ticksPerSecond: number;
  /** The ids that commands may name, here and in the next two. */
  readonly types: readonly string[];
  readonly actions: readonly string[];
  readonly locations: readonly string[];
}

/** The game at one tick. It never changes. Positions are in cells. */
export interface Snapshot {
  readonly tick: number;
  /** A variable of the room. */
  variable(name: string): number | undefined;
  /** By its serial, or by the id that the pack gave it. */
  entity(id: EntityId | string): EntityView | undefined;
  /** Every entity, or every one of a type. */
  entities(type?: string): EntityView[];
  ownedBy(player: PlayerId): readonly EntityId[];
  player(id: PlayerId): PlayerView | undefined;
  /** Everybody who has a record, present or not. */
  players(): readonly PlayerView[];
  location(id: string): LocationView | undefined;
  /** What each cell of a location costs to cross, row by row. Zero is blocked. */
  ground(location: string): ArrayLike<number>;
}

const packViews = new WeakMap<CompiledPack, Pack>();
const compiledPacks = new WeakMap<Pack, CompiledPack>();
const snapshotViews = new WeakMap<State, Snapshot>();

export function packView(pack: CompiledPack): Pack {
  const known = packViews.get(pack);
  if (known) return known;
  const { id, title, description, fingerprint } = pack;
  const [types, actions] = ["types", "actions"].map((table) => [...idsOf(pack, table)]);
  const ids = { mods: [...(pack.mods ?? [])], types, actions, locations: locationIds(pack) };
  const view = Object.freeze({ id, title, description, fingerprint, ticksPerSecond: ticksPerSecond(pack), ...ids });
  packViews.set(pack, view);
  compiledPacks.set(view, pack);
  return view;
}

export function packBehind(view: Pack): CompiledPack | undefined {
  return compiledPacks.get(view);
}

export function snapshotView(state: State): Snapshot {
  const view: Snapshot = snapshotViews.get(state) ?? {
    tick: state.tick,
    variable: (name) => state.variable(name),
    entity: (id) => state.entity(id),
    entities: (type) => state.entities(type),
    // The state keeps these lists, and the pack's bots read them too.
    ownedBy: (player) => [...state.ownedBy(player)],
    players: () => [...state.players()],
    player: (id) => state.player(id),
    location: (id) => state.location(id),
    ground: (location) => state.ground(location),
  };
  snapshotViews.set(state, view);
  return view;
}
