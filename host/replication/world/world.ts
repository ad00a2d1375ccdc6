import type { KernelSchema } from "../../kernel/schema.ts";
import type { CompiledPack, ViewSettings } from "../../pack/compiled.ts";
import { HANDLE_ROW_MASK } from "../../simulation/snapshot.ts";
import { bitOf, newBitSet } from "../bit-set.ts";
import { sheetsOf, type Sheet } from "../sheets.ts";
import { BitWriter } from "../wire/bits.ts";
import { Patch } from "../wire/patch.ts";
import { Changes } from "./changes.ts";
import { EventLog } from "./event-log.ts";
import { Grid, NONE } from "./grid.ts";
import { Population } from "./population.ts";
import { Sight } from "./sight.ts";
import type { LiveState } from "./state.ts";
import { Strips } from "./strips.ts";
import { Viewpoints } from "./viewpoints.ts";

/** A table as all viewers share it. */
export interface Shared {
  readonly sheet: Sheet;
  readonly changes: Changes;
  readonly patch: Patch;
}

/** What is worked out once a round for everybody, and the scratch that the viewers use in turn. */
export class World {
  /** How many times it has been surveyed. */
  round = 0;
  readonly words: Int32Array;
  readonly tables: readonly Shared[];
  readonly grid: Grid;
  readonly population: Population;
  readonly strips: Strips;
  readonly viewpoints: Viewpoints;
  readonly events: EventLog;
  readonly sight: Sight;
  readonly writer = new BitWriter();
  /** The slots that the viewer in hand sees, and its rows of them by id. */
  readonly inView: Int32Array;
  rowsById: ReadonlyMap<number, number> = new Map();

  constructor(
    readonly state: LiveState,
    readonly schema: KernelSchema,
    readonly pack: CompiledPack,
    readonly view: Required<ViewSettings>,
  ) {
    this.words = new Int32Array(state.memory.buffer);
    this.tables = sheetsOf(state.tables, pack).map((sheet) => ({
      sheet,
      changes: new Changes(sheet, this.words),
      patch: new Patch(sheet),
    }));
    this.grid = new Grid(pack, view.radius);
    this.population = new Population(state, this.table("entities").changes, this.grid);
    this.strips = new Strips(state, pack, this.table("edits").changes, this.grid);
    this.viewpoints = new Viewpoints(state, pack, this.population);
    this.events = new EventLog(schema, pack, this.grid);
    this.sight = new Sight(this.grid, view.radius);
    this.inView = newBitSet(pack.capacities.entities);
  }

  survey(): void {
    this.round++;
    for (const { changes } of this.tables) changes.scan(this.round);
    this.population.follow(this.round);
    this.strips.follow(this.round);
    this.viewpoints.findLandmarks();
  }

  /** The row in which the viewer in hand has an entity, or `NONE` if it is gone or out of sight. */
  rowOfHandle(handle: number): number {
    if (!this.sees(handle)) return NONE;
    return this.rowsById.get(this.population.idOf(handle & HANDLE_ROW_MASK)) ?? NONE;
  }

  sees(handle: number): boolean {
    return bitOf(this.inView, handle & HANDLE_ROW_MASK) !== 0 && this.population.slotOf(handle) !== NONE;
  }

  private table(name: string): Shared {
    const found = this.tables.find(({ sheet }) => sheet.table.name === name);
    if (!found) throw new Error(`the kernel has no table ${name}`);
    return found;
  }
}
