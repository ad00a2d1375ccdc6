// Compiles recipes and resources, which both give lists of items.
import type { Names } from "../pack/names.ts";
import { CERTAIN, constantValue } from "../pack/rules/code.ts";
import type { Compilation } from "../pack/sections/compilation.ts";
import type { TableRow } from "../pack/sections/rows.ts";
import type { Site } from "../pack/source/site.ts";
import { spentPoseOf } from "./outline.ts";

export const MAX_STACK = 1_000_000;
const MAX_PORTIONS = 16;

export interface Workshop {
  readonly compilation: Compilation;
  readonly toolKinds: Names;
  readonly workstations: Names;
  readonly portions: TableRow[];
}

/** A constant percentage of at most `most`, scaled so that 100% is `whole`. Nothing if none is written. */
export function percentOf({ quantities }: Compilation, site: Site, whole: number, most: number): number | undefined {
  if (!site.given) return undefined;
  const value = constantValue(quantities.percentage(site, whole, [0, most]));
  if (value === undefined) site.report("must be a constant");
  return value ?? 0;
}

/** Gives the first row and the count. */
function addPortions({ compilation, portions }: Workshop, list: Site): [number, number] {
  const { names, quantities } = compilation;
  const [first, entries] = [portions.length, list.entries()];
  if (entries.length > MAX_PORTIONS) list.report(`the limit is ${MAX_PORTIONS} items`);
  for (const entry of entries) {
    const item = names.items.find(entry.key);
    if (item === undefined) entry.reportKey(names.items.missing(entry.key));
    portions.push({
      item: item ?? 0,
      count: quantities.fixed(entry.isMapping ? entry.at("count") : entry, "number", [1, MAX_STACK], "1"),
      chance: percentOf(compilation, entry.at("chance"), CERTAIN, 100) ?? CERTAIN,
    });
  }
  return [first, entries.length];
}

export function compileRecipe(workshop: Workshop, recipe: Site): TableRow {
  const { compilation, workstations } = workshop;
  const [firstInput, inputCount] = addPortions(workshop, recipe.at("takes"));
  const [firstOutput, outputCount] = addPortions(workshop, recipe.at("gives"));
  if (outputCount === 0 && recipe.at("gives").isMapping) recipe.at("gives").report("a recipe has to make something");
  return {
    firstInput,
    inputCount,
    firstOutput,
    outputCount,
    ticks: compilation.quantities.period(recipe.at("time"), "1s"),
    workstation: workstations.optional(recipe.at("at")),
    allowed: compilation.condition(recipe.at("if")),
    rule: compilation.rule(recipe.at("do")),
  };
}

export function compileResource(workshop: Workshop, type: Site): TableRow {
  const { compilation, toolKinds } = workshop;
  const { names, quantities } = compilation;
  const resource = type.at("resource");
  const [firstYield, yieldCount] = addPortions(workshop, resource.at("gives"));
  const needsTool = resource.at("needsTool").flag ?? false;
  if (needsTool && !resource.at("tool").given) resource.at("needsTool").reportKey('this needs a "tool"');
  return {
    firstYield,
    yieldCount,
    uses: quantities.fixed(resource.at("uses"), "number", [1, 65535], "1"),
    paceTicks: quantities.period(resource.at("every"), "1s"),
    regrowTicks: resource.at("regrow").text === "never" ? 0 : quantities.period(resource.at("regrow"), "60s"),
    spentPose: (names.poses.find(spentPoseOf(type) ?? "") ?? -1) + 1,
    toolKind: toolKinds.optional(resource.at("tool")),
    needsTool: Number(needsTool),
    allowed: compilation.condition(resource.at("if")),
    rule: compilation.rule(resource.at("do")),
  };
}
