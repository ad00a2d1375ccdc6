import type { ColumnArray } from "../../kernel/schema.ts";
import { ONE, packValue, type KernelPack } from "../../pack/compiled.ts";
import { STRIP_CELLS } from "../../simulation/snapshot.ts";
import { readLane } from "../sheets.ts";
import type { Changes } from "./changes.ts";
import { NONE, type Grid } from "./grid.ts";
import { liveColumn, type LiveState } from "./state.ts";

/** The lanes of an edit that say where it is. Each of the others has a bit for each cell. */
export const KEY_LANES = 2;

/** The edits to 32 cells along x. It outlives the kernel's row, so that a viewer can learn that they were undone. */
export interface Strip {
  readonly ground: number;
  readonly location: number;
  /** Its first cell. */
  readonly x: number;
  readonly y: number;
  readonly lanes: Int32Array;
}

/** The edits to the ground, by square. */
export class Strips {
  readonly bySquare = new Map<number, Strip[]>();
  /** The round in which any of them, or any location's mode, last changed. */
  changedAt = 0;
  private readonly byKey = new Map<number, Strip>();
  private readonly byRow: (Strip | undefined)[] = [];
  private readonly words: Int32Array;
  private readonly modes: ColumnArray;
  private readonly lastModes: Uint8Array;

  constructor(
    state: LiveState,
    private readonly pack: KernelPack,
    readonly changes: Changes,
    private readonly grid: Grid,
  ) {
    this.words = new Int32Array(state.memory.buffer);
    this.modes = liveColumn(state, "locationStates", "mode");
    this.lastModes = new Uint8Array(this.modes.length);
  }

  /** Whether its location is in the world mode that it belongs to. */
  isInForce({ ground, location }: Strip): boolean {
    return ground === packValue(this.pack, "locations", "firstGround", location) + this.modes[location];
  }

  follow(round: number): void {
    const { items, length } = this.changes.changed;
    if (length > 0 || this.lastModes.some((mode, location) => mode !== this.modes[location])) this.changedAt = round;
    this.lastModes.set(this.modes);
    // A strip may have moved from one row to another.
    for (let index = 0; index < length; index++) this.byRow[items[index]]?.lanes.fill(0, KEY_LANES);
    for (let index = 0; index < length; index++) this.read(items[index]);
  }

  private read(row: number): void {
    const { lanes } = this.changes.sheet;
    const cell = readLane(this.words, lanes[0], row);
    const strip = cell === 0 ? undefined : this.stripAt(readLane(this.words, lanes[1], row), cell);
    this.byRow[row] = strip;
    if (strip) lanes.forEach((lane, number) => (strip.lanes[number] = readLane(this.words, lane, row)));
  }

  private stripAt(ground: number, cell: number): Strip {
    const key = ground * 2 ** 32 + cell;
    const known = this.byKey.get(key);
    if (known) return known;
    const location = packValue(this.pack, "grounds", "location", ground);
    // A packed cell counts from the border round the map.
    const [x, y] = [(cell & 0xffff) - 1, (cell >> 16) - 1];
    const strip = { ground, location, x, y, lanes: new Int32Array(this.changes.sheet.lanes.length) };
    this.byKey.set(key, strip);
    for (let along = 0; along < STRIP_CELLS * ONE; along += 2 ** this.grid.shift) {
      const square = this.grid.squareAt(location, x * ONE + along, y * ONE);
      if (square === NONE) break;
      const strips = this.bySquare.get(square) ?? [];
      strips.push(strip);
      this.bySquare.set(square, strips);
    }
    return strip;
  }
}
