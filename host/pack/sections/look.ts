import type { GroundTiles } from "../compiled.ts";
import type { Look } from "../look/look.ts";
import { compileLook, lookSections } from "../look/schema.ts";
import { check } from "../source/check.ts";
import type { Compilation } from "./compilation.ts";
import { tileKind, type Location } from "./locations.ts";

/** Runs after the rules, because they define the events that the look may name. */
export function compileLookSections(
  { root, names }: Compilation,
  locations: readonly Location[],
  tiles: readonly GroundTiles[],
): Look {
  const written = Object.entries(lookSections).filter(([name]) => root.at(name).given);
  const parsed = written.map(([name, schema]) => [name, check(root.at(name), schema)] as const);
  const legendKinds = locations.flatMap(({ legend }) => legend.entries().flatMap((entry) => tileKind(entry) ?? []));
  const { look, problems } = compileLook(Object.fromEntries(parsed), {
    roomVariables: names.roomVariables.ids,
    playerVariables: names.playerVariables.ids,
    types: names.types.ids,
    actions: names.actions.ids,
    authoredIds: names.placements.ids,
    tileKinds: [...legendKinds, ...tiles.flatMap(({ kinds }) => kinds)],
    signals: names.signals.ids,
  });
  // A section that did not parse defines nothing, and every reference to it would be reported.
  if (parsed.some(([, section]) => section === undefined)) return look;
  for (const { path, message } of problems) root.at(...path).report(message);
  return look;
}
