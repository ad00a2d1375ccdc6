// What actions, choices and rides cost.
import type { PackTable } from "../compiled.ts";
import { AMOUNT, type Quantities } from "../expressions/quantities.ts";
import { MAX_AMOUNT } from "../limits.ts";
import type { Names, PackNames } from "../names.ts";
import type { Site } from "../source/site.ts";
import { suggest } from "../source/suggest.ts";
import { tableOf, type TableRow } from "./rows.ts";

const MAX_COSTS = 16;

/** Builds the `offers` and `costs` tables. */
export class Prices {
  private readonly offers: TableRow[] = [];
  private readonly costs: TableRow[] = [];
  /** By column, with what is written before the dot. */
  private readonly purses: readonly (readonly [column: string, holder: string, names: Names])[];

  constructor(
    names: PackNames,
    private readonly quantities: Quantities,
  ) {
    this.purses = [
      ["playerVariable", "player", names.playerVariables],
      ["roomVariable", "room", names.roomVariables],
      ["item", "item", names.items],
    ];
  }

  get offerCount(): number {
    return this.offers.length;
  }

  /** Adds an offer of a type plus one, or of none, for the sum of some costs. */
  add(type: number, sites: readonly Site[]): void {
    const price = this.read(sites);
    this.offers.push({ type, firstCost: this.costs.length, costCount: price.length });
    this.costs.push(...price);
  }

  /** The row plus one of an offer for a cost, or zero if none is written. */
  optional(site: Site): number {
    if (site.given) this.add(0, [site]);
    return site.given ? this.offers.length : 0;
  }

  /** The same for rows of `costs`. */
  ofRows(price: readonly TableRow[]): number {
    if (price.length === 0) return 0;
    this.offers.push({ type: 0, firstCost: this.costs.length, costCount: price.length });
    this.costs.push(...price);
    return this.offers.length;
  }

  /** The sum of some costs, with a row for each variable or item. */
  read(sites: readonly Site[]): TableRow[] {
    const sums = new Map<string, TableRow>();
    for (const site of sites) {
      if (site.entries().length > MAX_COSTS) site.report(`the limit is ${MAX_COSTS} variables and items`);
      for (const entry of site.entries().slice(0, MAX_COSTS)) {
        const amount = Number(sums.get(entry.key)?.amount ?? 0) + this.quantities.fixed(entry, "number", AMOUNT);
        sums.set(entry.key, { ...this.purseOf(entry), amount: Math.min(amount, MAX_AMOUNT) });
      }
    }
    return [...sums.values()];
  }

  tables(): Record<"offers" | "costs", PackTable> {
    return { offers: tableOf(this.offers), costs: tableOf(this.costs) };
  }

  private purseOf(entry: Site): TableRow {
    const [holder, id] = entry.key.split(/\.(.*)/s);
    const rows = this.purses.map(
      ([column, name, ids]) => [column, name === holder ? (ids.find(id) ?? -1) + 1 : 0] as const,
    );
    if (rows.every(([, row]) => row === 0)) {
      const known = this.purses.flatMap(([, name, { ids }]) => ids.map((one) => `${name}.${one}`));
      const meant = known.find((name) => name.endsWith(`.${entry.key}`)) ?? entry.key;
      entry.reportKey(`there is no such variable or item${suggest(meant, known)}`);
    }
    return Object.fromEntries(rows);
  }
}
