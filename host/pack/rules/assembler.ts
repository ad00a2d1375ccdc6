import { MAX_CODE_DEPTH } from "../../kernel/validate.ts";
import type { PackTable } from "../compiled.ts";
import { placeOf } from "../errors.ts";
import { Names } from "../names.ts";
import type { Site } from "../source/site.ts";
import { constant, type Code } from "./code.ts";

type Row = readonly [opcode: number, a: number, b: number, c: number, d: number, next: number];

const COLUMNS = ["opcode", "a", "b", "c", "d", "next"];
const NEXT = COLUMNS.indexOf("next");

class TooDeep extends Error {}

/** Builds the `code` table. Identical instructions share a row, so a function's body is stored once. */
export class Assembler {
  readonly opcodes = new Names("instruction", []);
  readonly places = new Map<number, Set<string>>();
  private readonly rows: Row[] = [[0, 0, 0, 0, 0, 0]];
  private readonly depths = [0];
  private readonly rowsByContent = new Map<string, number>();
  private readonly rowsByCode = new Map<Code, number>();

  /** The row at which the code written at a site starts. */
  assemble(code: Code, site: Site): number {
    try {
      const row = this.place(code, 0);
      if (row !== 0) this.places.set(row, (this.places.get(row) ?? new Set<string>()).add(placeOf(site.position)));
      return row;
    } catch (error) {
      if (!(error instanceof TooDeep)) throw error;
      site.report(`with the functions that it calls, this nests past the limit of ${MAX_CODE_DEPTH} instructions`);
      return 0;
    }
  }

  table(): PackTable {
    const columns = COLUMNS.map((name, index) => [name, this.rows.map((row) => row[index])] as const);
    return { rows: this.rows.length, columns: Object.fromEntries(columns) };
  }

  private place(code: Code, level: number): number {
    // Lists are levels here but not in the kernel, so this only protects the stack.
    if (level > 4 * MAX_CODE_DEPTH) throw new TooDeep();
    const row = this.rowsByCode.get(code) ?? this.placeAnew(code, level);
    this.rowsByCode.set(code, row);
    return row;
  }

  private placeAnew([opcode, ...operands]: Code, level: number): number {
    const values = operands.map((operand) => (typeof operand === "number" ? operand : this.place(operand, level + 1)));
    if (opcode === "list") return values.reduceRight((next, row) => this.chain(row, next), 0);
    const depths = values.map((row, index) => (typeof operands[index] === "number" ? 0 : this.depths[row]));
    const [a = 0, b = 0, c = 0, d = 0] = values;
    return this.intern([this.opcodes.add(opcode), a, b, c, d, 0], Math.max(0, ...depths) + 1);
  }

  private chain(first: number, next: number): number {
    if (first === 0 || next === 0) return first || next;
    if (this.rows[first][NEXT] === 0) {
      const [opcode, a, b, c, d] = this.rows[first];
      return this.intern([opcode, a, b, c, d, next], Math.max(this.depths[first], this.depths[next]));
    }
    // Wrapping a list in an `if` that always holds avoids copying it.
    const wrapper: Row = [this.opcodes.add("if"), this.place(constant(1), 0), first, 0, 0, next];
    return this.intern(wrapper, Math.max(this.depths[first] + 1, this.depths[next]));
  }

  private intern(row: Row, depth: number): number {
    if (depth > MAX_CODE_DEPTH) throw new TooDeep();
    const content = row.join();
    if (!this.rowsByContent.has(content)) {
      this.rowsByContent.set(content, this.rows.push(row) - 1);
      this.depths.push(depth);
    }
    return this.rowsByContent.get(content) ?? 0;
  }
}
