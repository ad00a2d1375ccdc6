import { ONE } from "../compiled.ts";
import { RANGE } from "../expressions/quantities.ts";
import { MAX_ENTITIES, MAX_MAP_SIDE } from "../limits.ts";
import { BOT_ORDERS, PROP_ORDERS, type Bot, type BotRule, type BotSearch } from "../rules/bot.ts";
import { CERTAIN, constantValue } from "../rules/code.ts";
import { filter } from "../rules/targets.ts";
import { filters } from "../schema.ts";
import type { Site } from "../source/site.ts";
import type { Compilation } from "./compilation.ts";

const USUAL_DISTANCES: Readonly<Record<string, string>> = { flee: "5", place: "3", weld: "2", hinge: "2", rope: "2" };

export function compileBots(compilation: Compilation): Bot[] {
  const compileBot = (bot: Site): Bot => {
    const rules = bot.at("rules").items();
    return {
      periodTicks: compilation.quantities.period(bot.at("every"), "1s"),
      rules: rules.map((rule) => compileRule(compilation, rule)),
    };
  };
  return compilation.root.at("bots").entries().map(compileBot);
}

function compileRule(compilation: Compilation, rule: Site): BotRule {
  const { names, quantities } = compilation;
  const read = <Value>(key: string, reader: (site: Site) => Value): Value | undefined =>
    rule.at(key).given ? reader(rule.at(key)) : undefined;
  checkKeys(rule);
  const order = BOT_ORDERS.find((name) => name === rule.at("order").text);
  return {
    condition: read("if", (site) => quantities.condition(site)),
    chance: read("chance", (site) => constantChance(compilation, site)) ?? CERTAIN,
    nearest: read("nearest", () => compileSearch(compilation, rule)),
    placement: read("entity", (site) => names.placements.row(site)),
    marker: read("marker", (site) => names.markers.row(site)),
    order,
    action: read("act", (site) => names.actions.ids[names.actions.row(site)]),
    item: read("item", (site) => names.items.ids[names.items.row(site)]),
    distance: quantities.fixed(rule.at("distance"), "length", RANGE, USUAL_DISTANCES[order ?? ""]),
  };
}

function checkKeys(rule: Site): void {
  const given = (...keys: string[]): Site[] => keys.map((key) => rule.at(key)).filter((site) => site.given);
  const order = rule.at("order").text ?? "";
  if (given("order", "act").length !== 1) rule.report('a bot\'s rule needs either "order" or "act"');
  given("nearest", "entity", "marker").at(1)?.reportKey('a rule has only one of "nearest", "entity" and "marker"');
  if (["chase", "use", ...PROP_ORDERS].includes(order) && given("nearest", "entity").length === 0) {
    rule.at("order").report(`"${order}" needs "nearest" or "entity"`);
  }
  if (["select", "place"].includes(order) !== rule.at("item").given) {
    if (rule.at("item").given) rule.at("item").reportKey('this is for the orders "select" and "place"');
    else rule.at("order").report(`"${order}" needs an "item"`);
  }
  if (rule.at("nearest").given) return;
  for (const site of given("atLeast", ...Object.keys(filters))) site.reportKey('this needs "nearest"');
}

function constantChance({ quantities }: Compilation, site: Site): number | undefined {
  const chance = constantValue(quantities.chance(site));
  if (chance === undefined) site.report("must be a constant");
  return chance;
}

function compileSearch(compilation: Compilation, rule: Site): BotSearch {
  const { quantities } = compilation;
  const site = rule.at("nearest");
  return {
    radius: site.text === "anywhere" ? 2 * MAX_MAP_SIDE * ONE : quantities.fixed(site, "length", RANGE),
    filter: filter(compilation, rule),
    atLeast: quantities.fixed(rule.at("atLeast"), "number", [1, MAX_ENTITIES], "1"),
  };
}
