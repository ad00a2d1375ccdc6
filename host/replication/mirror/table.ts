import { packRows } from "../../kernel/layout.ts";
import type { KernelPack } from "../../pack/compiled.ts";
import { writeLane, type Lane, type Sheet } from "../sheets.ts";
import { UpdateError } from "../wire/bits.ts";
import type { PatchTarget } from "../wire/patch.ts";

/** A client's copy of one table. It takes only values that the kernel's declaration allows. */
export class MirrorTable implements PatchTarget {
  /** One more than the last row in use. */
  rows = 0;
  readonly used: Uint8Array;
  private readonly most: readonly number[];

  constructor(
    readonly sheet: Sheet,
    protected readonly words: Int32Array,
    pack: KernelPack,
    /** Gives the handle of the entity in a row, or zero. */
    private readonly handleAt: (row: number) => number,
  ) {
    this.used = new Uint8Array(sheet.table.capacity);
    this.most = sheet.lanes.map(({ column: { kind, refers, most } }) => {
      const rows = refers === "players" ? pack.capacities.players : packRows(pack, refers);
      return kind === "reference" ? rows - 1 : kind === "optional" ? rows : most;
    });
  }

  clear(row: number): void {
    for (const lane of this.sheet.lanes) writeLane(this.words, lane, row, 0);
    this.used[row] = 0;
    while (this.rows > 0 && !this.used[this.rows - 1]) this.rows--;
  }

  set(number: number, row: number, word: number): void {
    const lane = this.sheet.lanes[number];
    writeLane(this.words, lane, row, lane.isHandle ? this.handleOf(lane, word) : this.checked(number, word));
    this.used[row] = 1;
    this.rows = Math.max(this.rows, row + 1);
  }

  protected checked(number: number, word: number): number {
    const { column, signed } = this.sheet.lanes[number];
    const value = signed ? word : word >>> 0;
    if (value >= column.least && value <= this.most[number]) return word;
    const name = `${this.sheet.table.name}.${column.name}`;
    throw new UpdateError(`${name} is ${value}, outside ${column.least} to ${this.most[number]}`);
  }

  private handleOf({ column }: Lane, word: number): number {
    const handle = word === 0 ? 0 : this.handleAt(word - 1);
    if (word === 0 || handle) return handle;
    throw new UpdateError(`${this.sheet.table.name}.${column.name} names an entity that was not sent`);
  }
}
