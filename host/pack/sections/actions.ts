// Actions, with the types that they offer and what each costs.
import type { PackTable } from "../compiled.ts";
import { AMOUNT, DURATION, RANGE } from "../expressions/quantities.ts";
import { MAX_AMOUNT } from "../limits.ts";
import { SUBJECTS } from "../rules/code.ts";
import { entityType } from "../rules/targets.ts";
import { AIMS } from "../schema.ts";
import type { Site } from "../source/site.ts";
import { suggest } from "../source/suggest.ts";
import { tableOf, type Compilation, type TableRow } from "./compilation.ts";

const MAX_CHOICES = 64;
const MAX_COSTS = 16;

interface Prices {
  readonly offers: TableRow[];
  readonly costs: TableRow[];
}

export function compileActions(compilation: Compilation): Record<"actions" | "offers" | "costs", PackTable> {
  const { root, names, quantities, assembler } = compilation;
  const prices: Prices = { offers: [], costs: [] };
  for (const type of root.at("types").entries()) readCosts(compilation, [type.at("cost")]);
  const rows = root
    .at("actions")
    .entries()
    .map((action) => ({
      rule: ruleOf(compilation, action),
      allowed: assembler.assemble(quantities.condition(action.at("if")), action.at("if")),
      cooldownTicks: quantities.fixed(action.at("cooldown"), "time", DURATION),
      aim: aimOf(action),
      range: quantities.fixed(action.at("range"), "length", RANGE),
      whileDead: Number(action.at("whileDead").flag ?? false),
      places: Number(action.at("place").given),
      keepOpen: names.routes.optional(action.at("keepOpen")),
      ...offerColumns(compilation, action, prices),
    }));
  return { actions: tableOf(rows, names.actions.ids), offers: tableOf(prices.offers), costs: tableOf(prices.costs) };
}

/** The steps of an action that places something have it as their target. */
function ruleOf(compilation: Compilation, action: Site): number {
  const site = action.at("do");
  if (action.at("place").given) {
    const steps = compilation.steps.compile(site, true);
    return compilation.assembler.assemble(["withSubject", SUBJECTS.indexOf("other"), steps], site);
  }
  if (!site.given) site.report('this is required, unless the action has "place"');
  if (action.at("keepOpen").given) action.at("keepOpen").reportKey('this needs "place"');
  return compilation.rule(site);
}

function aimOf(action: Site): number {
  const places = action.at("place").given;
  const aim = action.at("aim").text ?? (places ? "cell" : "none");
  if (places && aim !== "cell") action.at("aim").report('an action that has "place" aims at a cell');
  if (aim === "none" && action.at("range").given) action.at("range").reportKey('this needs an "aim"');
  return AIMS.findIndex((name) => name === aim);
}

function offerColumns(compilation: Compilation, action: Site, { offers, costs }: Prices): TableRow {
  const { root, names } = compilation;
  const [listed, firstOffer] = [action.at("place").or(action.at("types")), offers.length];
  if (action.at("place").given && action.at("types").given)
    action.at("types").reportKey('list the types under "place"');
  if (listed.items().length > MAX_CHOICES) listed.report(`the limit is ${MAX_CHOICES} types`);
  if (!listed.given && !action.at("cost").given) return { firstOffer: 0, offerCount: 0 };
  for (const type of listed.given ? listed.items().slice(0, MAX_CHOICES) : [listed]) {
    const price = readCosts(compilation, [action.at("cost"), root.at("types", type.text ?? "", "cost")]);
    offers.push({ type: entityType(names, type), firstCost: costs.length, costCount: price.length });
    costs.push(...price);
  }
  return { firstOffer, offerCount: offers.length - firstOffer };
}

/** The sum of some costs, with a row for each variable. */
function readCosts(compilation: Compilation, sites: readonly Site[]): TableRow[] {
  const sums = new Map<string, TableRow>();
  for (const site of sites) {
    if (site.entries().length > MAX_COSTS) site.report(`the limit is ${MAX_COSTS} variables`);
    for (const entry of site.entries().slice(0, MAX_COSTS)) {
      const amount = Number(sums.get(entry.key)?.amount ?? 0) + compilation.quantities.fixed(entry, "number", AMOUNT);
      sums.set(entry.key, { ...variableOf(compilation, entry), amount: Math.min(amount, MAX_AMOUNT) });
    }
  }
  return [...sums.values()];
}

function variableOf({ names }: Compilation, entry: Site): TableRow {
  const rowIn = (holder: "player" | "room"): number =>
    entry.key.startsWith(`${holder}.`)
      ? (names[`${holder}Variables`].find(entry.key.slice(holder.length + 1)) ?? -1) + 1
      : 0;
  const [playerVariable, roomVariable] = [rowIn("player"), rowIn("room")];
  if (playerVariable + roomVariable === 0) {
    const known = (["player", "room"] as const).flatMap((holder) =>
      names[`${holder}Variables`].ids.map((id) => `${holder}.${id}`),
    );
    const meant = known.find((name) => name.endsWith(`.${entry.key}`)) ?? entry.key;
    entry.reportKey(`there is no such variable${suggest(meant, known)}`);
  }
  return { playerVariable, roomVariable };
}
