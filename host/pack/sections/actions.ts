// Actions, with the types that they offer and what each costs.
import type { PackTable } from "../compiled.ts";
import { DURATION, RANGE } from "../expressions/quantities.ts";
import { SUBJECTS } from "../rules/code.ts";
import { entityType } from "../rules/targets.ts";
import { AIMS } from "../schema.ts";
import type { Site } from "../source/site.ts";
import type { Compilation } from "./compilation.ts";
import { tableOf, type TableRow } from "./rows.ts";

const MAX_CHOICES = 64;

export function compileActions(compilation: Compilation): PackTable {
  const { root, names, quantities, prices } = compilation;
  for (const type of root.at("types").entries()) prices.read([type.at("cost")]);
  const rows = root
    .at("actions")
    .entries()
    .map((action) => ({
      rule: ruleOf(compilation, action),
      allowed: compilation.condition(action.at("if")),
      cooldownTicks: quantities.fixed(action.at("cooldown"), "time", DURATION),
      aim: aimOf(action),
      range: quantities.fixed(action.at("range"), "length", RANGE),
      whileDead: Number(action.at("whileDead").flag ?? false),
      places: Number(action.at("place").given),
      keepOpen: names.routes.optional(action.at("keepOpen")),
      ...offerColumns(compilation, action),
    }));
  return tableOf(rows, names.actions.ids);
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

function offerColumns({ root, names, prices }: Compilation, action: Site): TableRow {
  const [listed, firstOffer] = [action.at("place").or(action.at("types")), prices.offerCount];
  if (action.at("place").given && action.at("types").given)
    action.at("types").reportKey('list the types under "place"');
  if (listed.items().length > MAX_CHOICES) listed.report(`the limit is ${MAX_CHOICES} types`);
  if (!listed.given && !action.at("cost").given) return { firstOffer: 0, offerCount: 0 };
  for (const type of listed.given ? listed.items().slice(0, MAX_CHOICES) : [listed]) {
    prices.add(entityType(names, type), [action.at("cost"), root.at("types", type.text ?? "", "cost")]);
  }
  return { firstOffer, offerCount: prices.offerCount - firstOffer };
}
