import { Quantities } from "../expressions/quantities.ts";
import { collectNames, type PackNames } from "../names.ts";
import { Assembler } from "../rules/assembler.ts";
import { StepCompiler } from "../rules/steps.ts";
import type { Site } from "../source/site.ts";
import { Prices } from "./prices.ts";

const TICK_RATES = [10, 20, 30, 60];

/** What the compilers of the sections share. */
export class Compilation {
  readonly names: PackNames;
  readonly tickRate: number;
  readonly quantities: Quantities;
  readonly steps: StepCompiler;
  readonly prices: Prices;
  readonly assembler = new Assembler();

  constructor(readonly root: Site) {
    this.names = collectNames(root);
    this.tickRate = readTickRate(root.at("game", "tickRate"));
    this.quantities = new Quantities({ names: this.names, tickRate: this.tickRate });
    this.prices = new Prices(this.names, this.quantities);
    this.steps = new StepCompiler({ names: this.names, quantities: this.quantities }, root.at("functions"));
  }

  /** The row of `code` for the steps written at a site. */
  rule(site: Site): number {
    return this.assembler.assemble(this.steps.compile(site), site);
  }

  /** The same for an expression that has to hold. With nothing written it is row 0, which always does. */
  condition(site: Site): number {
    return this.assembler.assemble(this.quantities.condition(site), site);
  }
}

function readTickRate(site: Site): number {
  if (TICK_RATES.includes(Number(site.text))) return Number(site.text);
  if (site.given) site.report(`must be one of ${TICK_RATES.join(", ")} ticks a second`);
  return TICK_RATES[0];
}
