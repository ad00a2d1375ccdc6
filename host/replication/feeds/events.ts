import { packValue } from "../../pack/compiled.ts";
import { IntList } from "../int-list.ts";
import { Field, RECORD_WORDS, writeEvents } from "../wire/events.ts";
import { NONE } from "../world/grid.ts";
import { liveColumn } from "../world/state.ts";
import type { World } from "../world/world.ts";
import type { EntityFeed } from "./entities.ts";
import type { Turn } from "./feed.ts";

/** As a share of a shot's length. */
const FINEST_CUT = 2 ** -14;

const [locations, found, told] = [new IntList(), new IntList(), new IntList()];

/** The events that a viewer may hear of, in order, with what it may not know taken out of them. */
export class EventFeed {
  /** The serial of the first event that it has not been offered. */
  next: number;
  /** Has the entities that it sees, and those that it saw until this update. */
  private readonly known: ReadonlyMap<number, number>;
  private lastLocation = NONE;

  constructor(
    private readonly world: World,
    private readonly turn: Turn,
    private readonly entities: EntityFeed,
  ) {
    this.known = entities.rowsById;
    this.next = world.events.end;
  }

  write(tick: number): void {
    const { events, sight, viewpoints, writer } = this.world;
    found.length = told.length = 0;
    locations.follow(sight.locations);
    for (const location of [viewpoints.location, this.lastLocation]) {
      if (location !== NONE && !locations.includes(location)) locations.push(location);
    }
    this.lastLocation = viewpoints.location;
    events.collect(this.next, this.turn.player, sight.squares, locations, found);
    found.sort();
    for (let index = 0; index < found.length; index++) {
      if (index === 0 || found.items[index] !== found.items[index - 1])
        this.offer(events.records.items, found.items[index]);
    }
    writeEvents(writer, told, tick);
    this.next = events.end;
  }

  private offer(records: Int32Array, at: number): void {
    const { events, sight } = this.world;
    const scope = events.scopeOf(records[at + Field.kind], records[at + Field.name]);
    const player = records[at + Field.player];
    const isOwn = player !== 0 && player === this.turn.player;
    const isKnown = this.known.has(records[at + Field.entity]);
    const reach = isKnown ? sight.exit : sight.radius;
    const isNear = sight.reaches(records[at + Field.location], records[at + Field.x], records[at + Field.y], reach);
    if ((scope === "entity" || scope === "spot") && !isNear && !isOwn) return;
    const source = scope === "line" && !isNear ? this.sourceOf(records, at) : undefined;
    if (source === NONE) return;
    const copy = told.length;
    const words = told.resize(copy + RECORD_WORDS);
    for (let field = 0; field < RECORD_WORDS; field++) words[copy + field] = records[at + field];
    if (!this.known.has(words[copy + Field.other])) words[copy + Field.other] = 0;
    if (scope === "entity") return;
    if (!isKnown) words[copy + Field.entity] = 0;
    if (!isKnown && !isOwn && scope !== "everybody") words[copy + Field.player] = 0;
    if (isNear) return;
    if (source !== undefined) return this.cutShort(words, copy, source);
    words[copy + Field.x] = words[copy + Field.y] = 0;
    if (scope === "everybody" || scope === "spot") words[copy + Field.location] = NONE;
  }

  /** The slot that a line starts from, or `NONE` if that end is out of sight too. */
  private sourceOf(records: Int32Array, at: number): number {
    const row = this.known.get(records[at + Field.entity]) ?? NONE;
    const slot = row === NONE ? NONE : this.entities.rows.slots[row];
    const { population, sight } = this.world;
    if (slot === NONE || population.location[slot] !== records[at + Field.location]) return NONE;
    return sight.reaches(population.location[slot], population.x[slot], population.y[slot], sight.exit) ? slot : NONE;
  }

  /** Ends a shot in the air where it leaves the view, so that it does not tell what it met. */
  private cutShort(words: Int32Array, at: number, shooter: number): void {
    const { population, sight, state, pack, schema } = this.world;
    const [z, type] = ["z", "type"].map((name) => liveColumn(state, "entities", name)[shooter]);
    const from = [population.x[shooter], population.y[shooter], z + packValue(pack, "types", "eyes", type)];
    const fields = [Field.x, Field.y, Field.value];
    const along = (share: number): number[] =>
      fields.map((field, axis) => Math.round(from[axis] + (words[at + field] - from[axis]) * share));
    let share = 0;
    for (let step = 1 / 2; step >= FINEST_CUT; step /= 2) {
      const [x, y] = along(share + step);
      if (sight.reaches(words[at + Field.location], x, y, sight.exit)) share += step;
    }
    along(share).forEach((value, axis) => (words[at + fields[axis]] = value));
    words[at + Field.name] = schema.reasons.indexOf("air");
  }
}
