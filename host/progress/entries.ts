import type { Bounds } from "../pack/expressions/quantities.ts";
import type { Names } from "../pack/names.ts";
import type { Compilation } from "../pack/sections/compilation.ts";
import type { Site } from "../pack/source/site.ts";
import { textOf } from "../pack/story/words.ts";
import type { Described } from "./words.ts";

export interface Entry {
  readonly site: Site;
  readonly row: number;
  readonly amount: number;
}

/** The row of the id that is a site's key. A wrong one is reported. */
export function rowOfKey(names: Names, site: Site): number | undefined {
  const row = names.find(site.key);
  if (row === undefined) site.reportKey(names.missing(site.key));
  return row;
}

/** A mapping from ids to whole numbers, without those that are wrong. */
export function amountsOf({ quantities }: Compilation, names: Names, mapping: Site, bounds: Bounds): Entry[] {
  return mapping.entries().flatMap((site) => {
    const [row, amount] = [rowOfKey(names, site), quantities.fixed(site, "number", bounds)];
    return row === undefined ? [] : [{ site, row, amount }];
  });
}

export function described(site: Site): Described {
  return { name: textOf(site.at("name")) || site.key, description: textOf(site.at("description")) };
}
