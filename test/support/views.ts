// What a player ought to see, worked out the slow way from a snapshot. It shares no code with host/replication.
import { idsOf, LIMBO, ONE, packValue, visibilityOf, type CompiledPack } from "../../host/pack/compiled.ts";
import { Mirror } from "../../host/replication/mirror.ts";
import { Replicator, type Viewer } from "../../host/replication/replicator.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import type { Playthrough } from "./yaml-pack.ts";

export const EXIT = 9 / 8;
export const MOTION = ["x", "y", "z", "facing", "turnX", "turnY", "turnZ", "turnW"];
const ROSTER = ["presence", "name", "bot", "side", "variables", "friends"];
const DERIVED = ["entities.handle", "room.lastId"];

export interface Place {
  readonly location: string;
  readonly x: number;
  readonly y: number;
}

export function eyesOf(state: Snapshot, player: number): Place[] {
  const { pack } = state;
  const isProp = (id: number): boolean =>
    ["rigid", "placedFrom"].some((name) => state.column("entities", name)[state.rowOf(id)!]);
  const own = player === 0 ? [] : state.entities().filter((entity) => entity.player === player && !isProp(entity.id));
  if (own.length > 0) return own;
  const spot = packValue(pack, "markers", "firstSpot", packValue(pack, "settings", "playerMarker", 0) - 1);
  const [location, x, y] = ["location", "x", "y"].map((name) => packValue(pack, "spots", name, spot));
  const start = { location: idsOf(pack, "locations")[location], x: x / ONE, y: y / ONE };
  return player === 0 || (state.player(player)?.location ?? start.location) === start.location ? [start] : [];
}

export function distanceFrom(eyes: readonly Place[], { location, x, y }: Place): number {
  return Math.min(...eyes.map((eye) => (eye.location === location ? Math.hypot(eye.x - x, eye.y - y) : Infinity)));
}

/** The ids in view, given those that were. */
export function idsInView(state: Snapshot, player: number, radius: number, before: ReadonlySet<number>): Set<number> {
  const eyes = eyesOf(state, player);
  const seen = state.entities().filter((entity) => {
    return entity.location !== LIMBO && distanceFrom(eyes, entity) <= (before.has(entity.id) ? radius * EXIT : radius);
  });
  return new Set(seen.map(({ id }) => id));
}

/** Every value of a snapshot that is not zero, by a name such as "entities#7.health[0]". Handles are ids. */
export function valuesOf(
  snapshot: Snapshot,
  keep: (table: string, row: number, column: string, audience: string) => boolean = () => true,
  isSeen: (id: number) => boolean = () => true,
): Record<string, number> {
  const values: Record<string, number> = {};
  for (const table of ["room", "locationStates", "players", "entities", "legs", "fields"]) {
    for (const { name, width, kind, audience, per } of snapshot.columnsOf(table)) {
      if (DERIVED.includes(`${table}.${name}`)) continue;
      const [column, audiences] = [snapshot.column(table, name), visibilityOf(snapshot.pack, per)];
      for (let at = 0; at < column.length; at++) {
        const [row, index] = [Math.floor(at / width), at % width];
        const value = kind === "handle" ? snapshot.idOfHandle(column[at]) : column[at];
        if (value === 0 || (kind === "handle" && !isSeen(value))) continue;
        if (!keep(table, row, name, audience === "all" ? (audiences[index] ?? "all") : audience)) continue;
        values[`${table}#${table === "entities" ? snapshot.column(table, "id")[row] : row}.${name}[${index}]`] = value;
      }
    }
  }
  return values;
}

/** The same, of only what a player may know. */
export function valuesFor(state: Snapshot, player: number, ids: ReadonlySet<number>): Record<string, number> {
  const eyes = eyesOf(state, player);
  const locations = [state.player(player)?.location ?? eyes[0].location, ...eyes.map(({ location }) => location)];
  const keep = (table: string, row: number, column: string, audience: string): boolean => {
    if (audience === "server" || column === "seed") return false;
    if (table === "locationStates") return locations.includes(idsOf(state.pack, "locations")[row]);
    if (table === "entities") {
      const isOwn = player !== 0 && state.column(table, "player")[row] === player;
      return ids.has(state.column(table, "id")[row]) && (audience === "all" || isOwn);
    }
    if (table !== "players" || row + 1 === player) return true;
    return audience === "all" && (ROSTER.includes(column) || ids.has(state.player(row + 1)?.body ?? 0));
  };
  return valuesOf(state, keep, (id) => ids.has(id));
}

export function isMotion(key: string): boolean {
  return key.startsWith("entities") && MOTION.some((name) => key.includes(`.${name}[`));
}

export function withoutMotion(values: Record<string, number>): Record<string, number> {
  return Object.fromEntries(Object.entries(values).filter(([key]) => !isMotion(key)));
}

/** One client of a `Broadcast`, which keeps all that it received. */
export class Watcher {
  readonly mirror: Mirror;
  readonly updates: Uint8Array[] = [];
  readonly events: GameEvent[] = [];
  /** While it is set, the watcher misses rounds. */
  stalled = false;

  constructor(
    { game, pack }: Broadcast,
    readonly player: number,
    readonly viewer: Viewer,
  ) {
    this.mirror = new Mirror(game.simulation.kernel, pack);
  }

  get state(): Snapshot {
    return this.mirror.snapshot();
  }

  get ids(): number[] {
    return this.state
      .entities()
      .map(({ id }) => id)
      .sort((one, other) => one - other);
  }

  get lastBytes(): number {
    return this.updates.at(-1)?.length ?? 0;
  }

  receive(): void {
    const bytes = this.viewer.update();
    this.updates.push(bytes);
    for (const event of this.mirror.apply(bytes).events) this.events.push(event);
  }
}

/** A game whose players are sent updates. */
export class Broadcast {
  readonly replicator: Replicator;
  readonly watchers: Watcher[] = [];

  constructor(
    readonly game: Playthrough,
    view: { radius?: number; bytes?: number } = {},
    readonly pack: CompiledPack = game.pack,
  ) {
    this.replicator = new Replicator(game.simulation, pack, { radius: 8, every: 2, ...view });
  }

  watch(player: number): Watcher {
    const watcher = new Watcher(this, player, this.replicator.open(player));
    this.watchers.push(watcher);
    return watcher;
  }

  /** Runs the ticks between updates and sends one, so many times. */
  run(updates = 1, ticks = this.replicator.every): this {
    for (let update = 0; update < updates; update++) {
      for (let tick = 0; tick < ticks; tick++) {
        this.game.run();
        this.replicator.noteTick();
      }
      this.replicator.prepare();
      for (const watcher of this.watchers) if (!watcher.stalled) watcher.receive();
    }
    return this;
  }
}
