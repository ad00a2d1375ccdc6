import type { PackTable } from "../compiled.ts";
import { Quantities } from "../expressions/quantities.ts";
import { collectNames, type PackNames } from "../names.ts";
import { Assembler } from "../rules/assembler.ts";
import { StepCompiler } from "../rules/steps.ts";
import type { Site } from "../source/site.ts";

const TICK_RATES = [10, 20, 30, 60];

/** What the compilers of the sections share. */
export class Compilation {
  readonly names: PackNames;
  readonly tickRate: number;
  readonly quantities: Quantities;
  readonly steps: StepCompiler;
  readonly assembler = new Assembler();

  constructor(readonly root: Site) {
    this.names = collectNames(root);
    this.tickRate = readTickRate(root.at("game", "tickRate"));
    this.quantities = new Quantities({ names: this.names, tickRate: this.tickRate });
    this.steps = new StepCompiler({ names: this.names, quantities: this.quantities }, root.at("functions"));
  }

  /** The row of `code` for the steps written at a site. */
  rule(site: Site): number {
    return this.assembler.assemble(this.steps.compile(site), site);
  }
}

function readTickRate(site: Site): number {
  if (TICK_RATES.includes(Number(site.text))) return Number(site.text);
  if (site.given) site.report(`must be one of ${TICK_RATES.join(", ")} ticks a second`);
  return TICK_RATES[0];
}

/** A row of a pack table. A list fills a column that has several values in a row. */
export type TableRow = Readonly<Record<string, number | readonly number[]>>;

export function tableOf(rows: readonly TableRow[], ids?: readonly string[]): PackTable {
  const columns = Object.keys(rows[0] ?? {}).map((name) => [name, rows.flatMap((row) => row[name])] as const);
  return { rows: rows.length, ids, columns: Object.fromEntries(columns) };
}
