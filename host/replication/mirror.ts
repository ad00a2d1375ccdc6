import { StateView } from "../kernel/checkpoint.ts";
import { copyState } from "../kernel/copying.ts";
import type { Kernel } from "../kernel/kernel.ts";
import { layOut, type TableLayout } from "../kernel/layout.ts";
import type { ColumnArray } from "../kernel/schema.ts";
import type { CompiledPack } from "../pack/compiled.ts";
import { decodeEvents, EVENT_WORDS, type GameEvent } from "../simulation/events.ts";
import { Snapshot } from "../simulation/snapshot.ts";
import { MirrorEntities } from "./mirror/entities.ts";
import { MirrorTable } from "./mirror/table.ts";
import { sheetsOf } from "./sheets.ts";
import { BitReader, unfold, UpdateError } from "./wire/bits.ts";
import { Field, readEvents, RECORD_WORDS } from "./wire/events.ts";
import { readPatch } from "./wire/patch.ts";
import { liveColumn } from "./world/state.ts";

export { UpdateError };

export interface Update {
  readonly tick: number;
  /** Whether it replaced all that came before. */
  readonly baseline: boolean;
  /** In order, each with its own tick. */
  readonly events: GameEvent[];
}

/** A client's copy of what its player sees, laid out as the kernel's state is. What it was not told is zero. */
export class Mirror {
  readonly tables: readonly TableLayout[];
  private readonly memory: Uint8Array;
  private readonly counts: Int32Array;
  private readonly entities: MirrorEntities;
  private readonly copies: readonly MirrorTable[];
  private readonly ticks: ColumnArray;
  private readonly lastIds: ColumnArray;
  /** False before the baseline, and after a malformed update. */
  private isSound = false;
  private revision = 0;
  private cached: { exact?: Snapshot; drawn?: Snapshot } = {};

  constructor(
    private readonly kernel: Pick<Kernel, "schema">,
    private readonly pack: CompiledPack,
  ) {
    const stateTables = kernel.schema.tables.filter(({ section }) => section !== "pack");
    const { state: tables, end } = layOut({ ...kernel.schema, tables: stateTables }, pack, 0);
    const state = { tables, memory: new Uint8Array(end) };
    const [entities, ...others] = sheetsOf(tables, pack);
    const [words, handles] = [new Int32Array(state.memory.buffer), liveColumn(state, "entities", "handle")];
    this.tables = tables;
    this.memory = state.memory;
    this.counts = words;
    this.entities = new MirrorEntities(entities, state, pack);
    this.copies = [this.entities, ...others.map((sheet) => new MirrorTable(sheet, words, pack, (row) => handles[row]))];
    this.ticks = liveColumn(state, "room", "tick");
    this.lastIds = liveColumn(state, "room", "lastId");
    for (const table of tables) if (table.section === "fixed") this.counts[table.address / 4] = table.capacity;
  }

  /** Throws an `UpdateError` if the bytes are malformed. Only a baseline is accepted after that. */
  apply(bytes: Uint8Array): Update {
    const reader = new BitReader(bytes);
    const wasSound = this.isSound;
    this.isSound = false;
    const baseline = reader.flag();
    if (!baseline && !wasSound) throw new UpdateError("it is a delta, and there is no baseline");
    if (baseline) this.reset();
    const tick = this.ticks[0] + unfold(reader.number());
    if (tick < 0 || tick >= 2 ** 31) throw new UpdateError(`its tick is ${tick}`);
    for (const copy of this.copies) {
      readPatch(reader, copy);
      if (copy === this.entities) this.entities.readMoves(reader);
    }
    const events = this.decode(readEvents(reader, tick));
    reader.finish();
    this.settle(tick);
    return { tick, baseline, events };
  }

  /** What was received. An entity keeps its row for as long as it stays in view. */
  snapshot(): Snapshot {
    return (this.cached.exact ??= this.capture());
  }

  /** The same, but an entity whose moves the budget put off glides to its place. Interpolate between these. */
  drawn(): Snapshot {
    const { glides } = this.entities;
    if (glides.count === 0) return this.snapshot();
    if (this.cached.drawn) return this.cached.drawn;
    glides.swap();
    this.cached.drawn = this.capture();
    glides.swap();
    return this.cached.drawn;
  }

  /** A fresh copy of what was received, for a `Simulation` of the same kernel and pack. */
  checkpoint(): Uint8Array {
    return copyState(this.tables, this.memory);
  }

  private capture(): Snapshot {
    return new Snapshot(this.pack, this.revision, new StateView(this.tables, this.checkpoint()));
  }

  private reset(): void {
    for (const copy of this.copies) while (copy.rows > 0) copy.clear(copy.rows - 1);
    this.ticks[0] = this.entities.lastId = 0;
  }

  private settle(tick: number): void {
    for (const { sheet, rows } of this.copies)
      if (sheet.table.section === "pool") this.counts[sheet.table.address / 4] = rows;
    this.ticks[0] = tick;
    this.lastIds[0] = this.entities.lastId;
    this.isSound = true;
    this.revision++;
    this.cached = {};
  }

  private decode(records: Int32Array): GameEvent[] {
    const { schema } = this.kernel;
    const events: GameEvent[] = [];
    for (let at = 0; at < records.length; at += RECORD_WORDS) {
      const kind = records[at + Field.kind];
      if (kind < 0 || kind >= schema.events.length) throw new UpdateError(`there is no event of kind ${kind}`);
      events.push(...decodeEvents(schema, this.pack, records[at + Field.tick], records.subarray(at, at + EVENT_WORDS)));
    }
    return events;
  }
}
