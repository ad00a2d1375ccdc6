import type { KernelSchema } from "../../kernel/schema.ts";
import { idsOf, type CompiledPack } from "../../pack/compiled.ts";
import { EVENT_WORDS, type EventKind } from "../../simulation/events.ts";
import type { PlayerId } from "../../simulation/commands.ts";
import { IntList } from "../int-list.ts";
import { Field, MOST_EVENTS, RECORD_WORDS } from "../wire/events.ts";
import { NONE, type Grid } from "./grid.ts";

/**
 * Who hears of an event. One of `entity` happens where its entity is, and goes to those who see the spot and to that
 * entity's player. One of `spot` can happen anywhere, so it says nothing of an entity that is out of sight. One of
 * `line` runs from its entity to its spot, and goes to those who see either end.
 */
export type Scope = "everybody" | "location" | "entity" | "spot" | "line" | "player" | "server";

const KINDS_BY_SCOPE: Readonly<Record<Scope, readonly EventKind[]>> = {
  everybody: ["joined", "left", "full", "questUnlocked", "questCompleted", "questFailed", "message"],
  location: ["modeChanged", "cutsceneBegan", "cutsceneEnded", "taxiArrived"],
  entity: [
    ...([
      "spawned",
      "removed",
      "became",
      "arrived",
      "swung",
      "damaged",
      "healed",
      "killed",
      "respawned",
      "used",
    ] as const),
    ...(["acted", "entered", "exited"] as const),
    ...(["grabbed", "released", "thrown", "frozen", "unfrozen", "attached", "detached", "placed", "packedUp"] as const),
    ...(["gathered", "dropped"] as const),
  ],
  spot: ["sound", "particles", "signal", "decorated"],
  line: ["shot"],
  // So is any kind that is not listed, which therefore cannot leak.
  player: [],
  server: ["alarm"],
};

function scopeOfKind(kind: EventKind): Scope {
  return (Object.keys(KINDS_BY_SCOPE) as Scope[]).find((scope) => KINDS_BY_SCOPE[scope].includes(kind)) ?? "player";
}

/** An event is on at most this many trails. */
const TRAILS = 2;

/**
 * The events that some viewer has yet to get. Each square, location and player has a trail through them from the latest
 * back, so that a viewer reads only what may concern it. An event's serial counts from the room's first.
 */
export class EventLog {
  readonly records = new IntList();
  private firstSerial = 0;
  /** For each event and trail, how many events back the one before it is. */
  private readonly backs = new IntList();
  /** For each trail, one more than its latest serial. */
  private readonly ends: Float64Array;
  private readonly scopes: readonly Scope[];
  /** For each kind, the names that the pack announces to the whole room. */
  private readonly announced: readonly (readonly boolean[] | undefined)[];
  private readonly firstLocation: number;
  private readonly firstPlayer: number;

  constructor(
    schema: KernelSchema,
    pack: CompiledPack,
    private readonly grid: Grid,
  ) {
    const { hud, sounds } = pack.look;
    const announced: Record<string, boolean[]> = {
      signal: idsOf(pack, "signals").map((name) => hud.banners.some(({ signal }) => signal === name)),
      sound: idsOf(pack, "sounds").map((name) => Boolean(sounds[name]?.everywhere)),
    };
    this.scopes = schema.events.map(({ name }) => scopeOfKind(name as EventKind));
    this.announced = schema.events.map(({ name }) => announced[name]);
    this.firstLocation = grid.squares;
    // Player zero's trail is everybody's.
    this.firstPlayer = grid.squares + grid.first.length;
    this.ends = new Float64Array(this.firstPlayer + pack.capacities.players + 1);
  }

  /** The serial of the next event. */
  get end(): number {
    return this.firstSerial + this.records.length / RECORD_WORDS;
  }

  scopeOf(kind: number, name: number): Scope {
    return this.announced[kind]?.[name] ? "everybody" : this.scopes[kind];
  }

  add(words: Int32Array, tick: number): void {
    for (let at = 0; at < words.length; at += EVENT_WORDS) {
      const serial = this.end;
      const record = this.records.length;
      const records = this.records.resize(record + RECORD_WORDS);
      for (let field = 0; field < EVENT_WORDS; field++) records[record + field] = words[at + field];
      records[record + Field.tick] = tick;
      const scope = this.scopeOf(words[at + Field.kind], words[at + Field.name]);
      const player = words[at + Field.player];
      const isTheirs = player > 0 && (scope === "entity" || scope === "spot" || scope === "line" || scope === "player");
      this.extend(this.placeOf(scope, words, at), serial);
      this.extend(isTheirs ? this.firstPlayer + player : NONE, serial);
    }
  }

  /** Forgets the events before a serial, and those that no update could hold. */
  forget(before: number): void {
    const count = Math.max(before, this.end - MOST_EVENTS) - this.firstSerial;
    if (count <= 0) return;
    dropFirst(this.records, count * RECORD_WORDS);
    dropFirst(this.backs, count * TRAILS);
    this.firstSerial += count;
  }

  /** Lists where the records of a viewer's trails start, from a serial on. They are in no order, and may repeat. */
  collect(from: number, player: PlayerId, squares: IntList, locations: IntList, into: IntList): void {
    const start = Math.max(from, this.firstSerial);
    for (let index = 0; index < squares.length; index++) this.walk(squares.items[index], 0, start, into);
    for (let index = 0; index < locations.length; index++) {
      this.walk(this.firstLocation + locations.items[index], 0, start, into);
    }
    this.walk(this.firstPlayer, 0, start, into);
    if (player !== 0) this.walk(this.firstPlayer + player, 1, start, into);
  }

  private walk(trail: number, which: number, start: number, into: IntList): void {
    for (let serial = this.ends[trail] - 1; serial >= start;) {
      const index = serial - this.firstSerial;
      into.push(index * RECORD_WORDS);
      serial -= this.backs.items[index * TRAILS + which];
    }
  }

  private placeOf(scope: Scope, words: Int32Array, at: number): number {
    const location = words[at + Field.location];
    if (scope === "everybody") return this.firstPlayer;
    if (scope === "location" || scope === "line") return this.firstLocation + location;
    if (scope === "player" || scope === "server") return NONE;
    return this.grid.squareAt(location, words[at + Field.x], words[at + Field.y]);
  }

  private extend(trail: number, serial: number): void {
    const exists = trail !== NONE && trail < this.ends.length;
    this.backs.push(exists ? Math.min(serial + 1 - this.ends[trail], 2 ** 31 - 1) : 0);
    if (exists) this.ends[trail] = serial + 1;
  }
}

function dropFirst(list: IntList, count: number): void {
  list.items.copyWithin(0, count, list.length);
  list.length -= count;
}
