import type { ColumnArray } from "../../kernel/schema.ts";
import { ONE, packValue, type KernelPack } from "../../pack/compiled.ts";
import { HANDLE_ROW_MASK } from "../../simulation/snapshot.ts";
import { afterSteps, readLane, writeLane, type Sheet } from "../sheets.ts";
import { unfold, UpdateError, type BitReader } from "../wire/bits.ts";
import { Moves } from "../wire/motion.ts";
import { liveColumn, type LiveState } from "../world/state.ts";
import { Glides } from "./glides.ts";
import { MirrorTable } from "./table.ts";

/** As in assembly/state/handles.ts. */
const GENERATIONS = 32767;

/** A client's entities, which also have handles and moves. */
export class MirrorEntities extends MirrorTable {
  readonly glides: Glides;
  /** The highest id that has been seen. */
  lastId = 0;
  private readonly handles: ColumnArray;
  private readonly places: readonly [location: ColumnArray, x: ColumnArray, y: ColumnArray];
  private readonly ends: readonly (readonly [x: number, y: number])[];
  private readonly runs: readonly Moves[];
  private readonly idLane: number;

  constructor(sheet: Sheet, state: LiveState, pack: KernelPack) {
    const column = (name: string): ColumnArray => liveColumn(state, "entities", name);
    const handles = column("handle");
    super(sheet, new Int32Array(state.memory.buffer), pack, (row) => handles[row]);
    this.handles = handles;
    this.places = [column("location"), column("x"), column("y")];
    this.ends = Array.from({ length: pack.tables.locations.rows }, (_, location) => [
      packValue(pack, "locations", "width", location) * ONE,
      packValue(pack, "locations", "height", location) * ONE,
    ]);
    this.runs = [new Moves(sheet, false), new Moves(sheet, true)];
    this.idLane = sheet.lanes.findIndex((lane) => lane.column.name === "id");
    this.glides = new Glides(sheet, this.words);
  }

  override clear(row: number): void {
    super.clear(row);
    this.handles[row] = 0;
    this.glides.stop(row);
  }

  override set(number: number, row: number, word: number): void {
    super.set(number, row, word);
    if (number < this.sheet.motionLanes) this.glides.stop(row);
    if (number !== this.idLane) return;
    this.handles[row] = word === 0 ? 0 : ((word % GENERATIONS) + 1) * (HANDLE_ROW_MASK + 1) + row;
    this.lastId = Math.max(this.lastId, word);
  }

  readMoves(reader: BitReader): void {
    for (const run of this.runs) {
      run.read(reader);
      for (let index = 0; index < run.rows.length; index++) this.move(run, index);
    }
    this.glides.advance();
    this.check();
  }

  private move({ rows, waited, steps, droppedBits }: Moves, index: number): void {
    const row = rows.items[index];
    if (!this.used[row]) throw new UpdateError("it moves an entity that was not sent");
    // One update to spare keeps it moving when the next wait is a little longer.
    if (waited.items[index] > 0) this.glides.start(row, waited.items[index] + 2);
    for (let number = 0; number < steps.length; number++) {
      const count = unfold(steps[number].items[index]);
      if (count === 0) continue;
      const lane = this.sheet.lanes[number];
      const value = afterSteps(lane, readLane(this.words, lane, row), count, droppedBits[number]);
      writeLane(this.words, lane, row, this.checked(number, value));
    }
  }

  private check(): void {
    const [locations, xs, ys] = this.places;
    for (let row = 0; row < this.rows; row++) {
      if (!this.used[row]) continue;
      const end = this.ends[locations[row]];
      if (this.handles[row] === 0) throw new UpdateError("an entity has no id");
      if (xs[row] >= end[0] || ys[row] >= end[1]) throw new UpdateError("an entity is off its map");
    }
  }
}
