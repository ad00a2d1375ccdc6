// How a type or a tool strikes.
import { AMOUNT, DURATION, RANGE } from "../expressions/quantities.ts";
import type { Site } from "../source/site.ts";
import type { Compilation } from "./compilation.ts";
import type { TableRow } from "./rows.ts";

export function attackColumns(compilation: Compilation, attack: Site, strikes: TableRow[]): TableRow {
  const { quantities } = compilation;
  const combo = attack.at("combo").or(attack).items();
  const firstStrike = attack.given ? strikes.length : 0;
  for (const strike of combo) strikes.push(strikeRow(compilation, strike, attack));
  const usualRange = attack.at("hitscan").flag ? "32" : attack.given ? "0.5" : "0";
  return {
    attackRange: quantities.fixed(attack.at("range"), "length", RANGE, usualRange),
    firstStrike,
    strikeCount: combo.length,
    comboTicks: quantities.fixed(attack.at("comboWindow"), "time", DURATION, combo.length > 1 ? "1s" : "0"),
  };
}

/** A strike of a combo takes what it leaves out from the attack. */
function strikeRow({ root, names, quantities }: Compilation, strike: Site, attack: Site): TableRow {
  const at = (key: string): Site => strike.at(key).or(attack.at(key));
  const impactTicks = quantities.fixed(at("impactAt"), "time", DURATION);
  const cooldownTicks = quantities.period(at("cooldown"), "1s");
  const projectile = names.types.optional(at("projectile"));
  if (impactTicks > cooldownTicks) at("impactAt").report("must not be later than the cooldown");
  if (projectile && !root.at("types", names.types.ids[projectile - 1], "projectile").flag) {
    at("projectile").report('this type needs "projectile: true"');
  }
  const hitscan = at("hitscan").flag ?? false;
  if (hitscan && projectile) at("hitscan").reportKey('a strike has this or a "projectile", not both');
  return {
    hitscan: Number(hitscan),
    damage: quantities.fixed(at("damage"), "number", AMOUNT),
    impactTicks,
    cooldownTicks,
    projectile,
    area: quantities.fixed(at("area"), "length", RANGE),
  };
}
