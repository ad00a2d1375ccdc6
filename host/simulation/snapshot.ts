import type { Patches, StateView } from "../kernel/checkpoint.ts";
import type { ColumnLayout } from "../kernel/layout.ts";
import { idsOf, ONE, packValue, type KernelPack } from "../pack/compiled.ts";
import type { EntityId, PlayerId } from "./commands.ts";
import { RowFinder } from "./row-finder.ts";

/** The values of the `animation` and `order` columns, and the places in a row of `boost`. */
export const ANIMATIONS = ["idle", "walk", "attack", "death"] as const;
export const ORDERS = ["none", "goTo", "chase", "use", "flee", "wander"] as const;
export const STATS = ["speed", "damage", "defence", "haste"] as const;
/** A handle's low bits are its entity's row. */
export const HANDLE_ROW_MASK = (1 << 17) - 1;
/** The `presence` of a player who is in the game. */
export const PRESENT = 1;
/** The cells along x that one row of `edits` covers. */
export const STRIP_CELLS = 32;

export interface EntityView {
  readonly id: EntityId;
  /** The id that the pack gave it, if it gave one. */
  readonly authoredId: string | undefined;
  readonly type: string;
  /** "(absent)" while it is hidden, or out of its world modes. */
  readonly location: string;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** Radians, from +x towards +y. */
  readonly facing: number;
  readonly health: number;
  readonly maxHealth: number;
  readonly alive: boolean;
  readonly faction: string;
  /** Zero for none, as are `owner` and `target`. */
  readonly player: PlayerId;
  readonly owner: EntityId;
  readonly target: EntityId;
  readonly order: (typeof ORDERS)[number];
  readonly animation: (typeof ANIMATIONS)[number];
  /** How it stands, if its type has poses. */
  readonly pose: string | undefined;
  /** How long the animation has run. */
  readonly animationTicks: number;
  readonly strike: number;
  /** Until it respawns or is removed. Zero if neither is due. */
  readonly expiresInTicks: number;
  /** Timed stat changes in force, in percent. */
  readonly boosts: Readonly<Record<(typeof STATS)[number], number>>;
  readonly variables: Readonly<Record<string, number>>;
}

export interface PlayerView {
  readonly id: PlayerId;
  readonly name: string;
  readonly present: boolean;
  /** Which of the pack's bots plays for them, if one does. */
  readonly bot: string | undefined;
  /** The faction of their side, in a pack that has sides. */
  readonly side: string | undefined;
  readonly location: string;
  /** Zero for none. */
  readonly body: EntityId;
  readonly variables: Readonly<Record<string, number>>;
  /** How many they have of each item. */
  readonly items: Readonly<Record<string, number>>;
  /** Ticks until each action is ready. */
  readonly cooldownTicks: Readonly<Record<string, number>>;
}

export interface LocationView {
  readonly id: string;
  readonly width: number;
  readonly height: number;
  readonly clock: number;
  readonly mode: number;
  readonly variables: Readonly<Record<string, number>>;
}

/** The game at one moment. It holds a copy of the state's columns, and makes objects only for what is asked about. */
export class Snapshot {
  private idsByPlayer?: Map<PlayerId, EntityId[]>;
  private playerViews?: readonly PlayerView[];
  private readonly grounds = new Map<string, Uint8Array>();

  constructor(
    readonly pack: KernelPack,
    /** Rises whenever the simulation's state changes. */
    readonly revision: number,
    private readonly state: StateView,
    private readonly finder = new RowFinder(),
  ) {}

  get tick(): number {
    return this.column("room", "tick")[0];
  }

  get seed(): number {
    return this.column("room", "seed")[0];
  }

  get entityCount(): number {
    const ids = this.column("entities", "id");
    let count = 0;
    for (let row = 0; row < ids.length; row++) if (ids[row] !== 0) count++;
    return count;
  }

  /** A column in the kernel's own units, for loops over many rows. A free row of `entities` has the id zero. */
  column(table: string, name: string): ArrayLike<number> {
    return this.state.column(table, name);
  }

  /** Another snapshot that shares these columns, all but those that are given. */
  patched(revision: number, patches: Patches = {}): Snapshot {
    return new Snapshot(this.pack, revision, this.state.patched(patches));
  }

  columnsOf(table: string): readonly ColumnLayout[] {
    return this.state.tables.find(({ name }) => name === table)?.columns ?? [];
  }

  /** The values of one row of a column that has several. A column that the kernel lacks has none. */
  row(table: string, name: string, row: number): ArrayLike<number> {
    return this.state.row(table, name, row);
  }

  /** A variable of the room. */
  variable(name: string): number | undefined {
    return this.column("room", "variables")[idsOf(this.pack, "roomVariables").indexOf(name)];
  }

  /** An entity's row in this snapshot's columns. */
  rowOf(id: EntityId): number | undefined {
    return this.finder.rowOf(this.state.column("entities", "id"), id);
  }

  /** An entity by its serial or its authored id. */
  entity(id: EntityId | string): EntityView | undefined {
    const row = typeof id === "number" ? this.rowOf(id) : this.authoredRow(id);
    return row === undefined ? undefined : this.entityAt(row);
  }

  /** Every entity, or every one of a type, in row order. */
  entities(type?: string): EntityView[] {
    const [ids, types] = [this.column("entities", "id"), this.column("entities", "type")];
    const wanted = type === undefined ? undefined : idsOf(this.pack, "types").indexOf(type);
    const views: EntityView[] = [];
    for (let row = 0; row < ids.length; row++) {
      if (ids[row] !== 0 && (wanted === undefined || types[row] === wanted)) views.push(this.entityAt(row));
    }
    return views;
  }

  ownedBy(player: PlayerId): readonly EntityId[] {
    if (!this.idsByPlayer) {
      const [ids, players] = [this.column("entities", "id"), this.column("entities", "player")];
      this.idsByPlayer = new Map();
      for (let row = 0; row < ids.length; row++) {
        if (players[row] === 0) continue;
        const owned = this.idsByPlayer.get(players[row]) ?? [];
        owned.push(ids[row]);
        this.idsByPlayer.set(players[row], owned);
      }
    }
    return this.idsByPlayer.get(player) ?? [];
  }

  /** Everybody who has a record, present or not. */
  players(): readonly PlayerView[] {
    this.playerViews ??= Array.from(this.column("players", "presence"), (_, row) => this.player(row + 1)).filter(
      (player) => player !== undefined,
    );
    return this.playerViews;
  }

  player(id: PlayerId): PlayerView | undefined {
    const row = id - 1;
    const value = (name: string): number => this.column("players", name)[row];
    if (!value("presence")) return undefined;
    const name = this.state.row("players", "name", row);
    const length = name.includes(0) ? name.indexOf(0) : name.length;
    const readyAt = this.state.row("players", "actionReadyAt", row);
    return {
      id,
      name: new TextDecoder().decode(name.subarray(0, length)),
      present: value("presence") === PRESENT,
      bot: idsOf(this.pack, "bots")[value("bot") - 1],
      side: idsOf(this.pack, "sides")[value("side") - 1],
      location: idsOf(this.pack, "locations")[value("location")],
      body: this.idOfHandle(value("body")),
      variables: this.named("playerVariables", this.state.row("players", "variables", row)),
      items: this.named("items", this.state.row("players", "items", row)),
      cooldownTicks: this.named(
        "actions",
        readyAt.map((tick) => Math.max(0, tick - this.tick)),
      ),
    };
  }

  location(id: string): LocationView | undefined {
    const row = idsOf(this.pack, "locations").indexOf(id);
    if (row < 0) return undefined;
    return {
      id,
      width: packValue(this.pack, "locations", "width", row),
      height: packValue(this.pack, "locations", "height", row),
      clock: this.column("locationStates", "clock")[row],
      mode: this.column("locationStates", "mode")[row],
      variables: this.named("locationVariables", this.state.row("locationStates", "variables", row)),
    };
  }

  /** What each cell of a location costs to cross just now, row by row. Zero is blocked, by a wall or a footprint. */
  ground(id: string, { footprints = true } = {}): ArrayLike<number> {
    const cached = this.grounds.get(`${footprints} ${id}`);
    const location = this.location(id);
    if (cached || !location) return cached ?? [];
    const row = idsOf(this.pack, "locations").indexOf(id);
    const ground = packValue(this.pack, "locations", "firstGround", row) + location.mode;
    const first = packValue(this.pack, "grounds", "firstCell", ground);
    const terrain = this.pack.tables.terrain.columns.cost;
    const costs = new Uint8Array(location.width * location.height).map((_, cell) => terrain[first + cell]);
    this.applyEdits(ground, location.width, costs, footprints);
    this.grounds.set(`${footprints} ${id}`, costs);
    return costs;
  }

  /** The entity in a row that is in use. */
  entityAt(row: number): EntityView {
    const value = (name: string): number => this.column("entities", name)[row];
    const id = (table: string, name: string): string => idsOf(this.pack, table)[value(name)];
    const clock = this.column("locationStates", "clock")[value("location")];
    const [boost, until] = [this.state.row("entities", "boost", row), this.state.row("entities", "boostUntil", row)];
    const [speed, damage, defence, haste] = STATS.map((_, stat) => (until[stat] > clock ? boost[stat] : 0));
    return {
      id: value("id"),
      authoredId: idsOf(this.pack, "placements")[value("placement") - 1] || undefined,
      type: id("types", "type"),
      location: id("locations", "location"),
      x: value("x") / ONE,
      y: value("y") / ONE,
      z: value("z") / ONE,
      facing: (value("facing") / 65536) * 2 * Math.PI,
      health: value("health"),
      maxHealth: packValue(this.pack, "types", "health", value("type")),
      alive: ANIMATIONS[value("animation")] !== "death",
      faction: id("factions", "faction"),
      player: value("player"),
      owner: this.idOfHandle(value("owner")),
      target: this.idOfHandle(value("target")),
      order: ORDERS[value("order")],
      animation: ANIMATIONS[value("animation")],
      pose: idsOf(this.pack, "poses")[value("pose") - 1],
      animationTicks: clock - value("animationStart"),
      strike: value("strike"),
      expiresInTicks: Math.max(0, value("expiresAt") - clock),
      boosts: { speed, damage, defence, haste },
      variables: this.named("entityVariables", this.state.row("entities", "variables", row)),
    };
  }

  private authoredRow(id: string): number | undefined {
    const placement = id ? idsOf(this.pack, "placements").indexOf(id) + 1 : 0;
    const row = placement ? this.state.column("entities", "placement").indexOf(placement) : -1;
    return row < 0 ? undefined : row;
  }

  /** Zero if its entity is gone. */
  idOfHandle(handle: number): EntityId {
    return idOfHandle(this.state, handle);
  }

  private named(table: string, values: ArrayLike<number>): Record<string, number> {
    return Object.fromEntries(idsOf(this.pack, table).map((name, index) => [name, values[index]]));
  }

  private applyEdits(ground: number, width: number, costs: Uint8Array, footprints: boolean): void {
    const [strips, grounds, blocked, opened, covered] = ["strip", "ground", "blocked", "opened", "covered"].map(
      (name) => this.column("edits", name),
    );
    for (let row = 0; row < strips.length; row++) {
      if (strips[row] === 0 || grounds[row] !== ground) continue;
      // A packed cell counts from the border round the map, which is one cell wide.
      const first = ((strips[row] >> 16) - 1) * width + (strips[row] & 0xffff) - 1;
      for (let bit = 0; bit < STRIP_CELLS; bit++) {
        if ((blocked[row] >>> bit) & 1) costs[first + bit] = 0;
        if ((opened[row] >>> bit) & 1) costs[first + bit] = 1;
        if (footprints && (covered[row] >>> bit) & 1) costs[first + bit] = 0;
      }
    }
  }
}

/** Zero if its entity is gone. */
export function idOfHandle(state: StateView, handle: number): EntityId {
  const row = handle & HANDLE_ROW_MASK;
  return handle !== 0 && state.column("entities", "handle")[row] === handle ? state.column("entities", "id")[row] : 0;
}
