import { z } from "zod";
import type { GroundTiles } from "../compiled.ts";
import { hudReferences } from "../look/hud.ts";
import { atEyeLevel } from "../look/meaning.ts";
import type { Look } from "../look/look.ts";
import { compileLook, lookSections, type LookSections } from "../look/schema.ts";
import type { Path } from "../look/values.ts";
import { check, checkEach } from "../source/check.ts";
import type { PackFiles } from "../source/merge.ts";
import type { Site } from "../source/site.ts";
import { checkButtons } from "./buttons.ts";
import type { Compilation } from "./compilation.ts";
import { compileGltfs } from "./gltfs.ts";
import { tileKind, type Location } from "./locations.ts";
import { faultOfShowing } from "./variables.ts";

/** Runs after the rules, because they define the events that the look may name. */
export function compileLookSections(
  compilation: Compilation,
  locations: readonly Location[],
  tiles: readonly Pick<GroundTiles, "kinds">[],
  files: PackFiles,
): Look {
  const { root, names } = compilation;
  const written = Object.entries(lookSections).filter(([name]) => root.at(name).given);
  const sections: LookSections = Object.fromEntries(
    written.map(([name, schema]) => [name, parse(root.at(name), schema)]),
  );
  const unparsed = (["models", "textures", "sounds", "particles"] as const)
    .flatMap((name) =>
      root
        .at(name)
        .entries()
        .filter(({ key }) => !sections[name]?.[key]),
    )
    .map(({ key }) => key);
  const { gltfs, paths } = compileGltfs(root.at("models"), files);
  for (const [id, model] of Object.entries(sections.models ?? {})) model.gltf &&= paths.get(id);
  const legendKinds = locations.flatMap(({ legend }) => legend.entries().flatMap((entry) => tileKind(entry) ?? []));
  const { look, problems } = compileLook(
    { ...sections, gltfs },
    {
      roomVariables: names.roomVariables.ids,
      playerVariables: names.playerVariables.ids,
      entityVariables: names.entityVariables.ids,
      types: names.types.ids,
      actions: names.actions.ids,
      authoredIds: names.placements.ids,
      tileKinds: [...legendKinds, ...tiles.flatMap(({ kinds }) => kinds)],
      signals: names.signals.ids,
      locations: names.locations.ids,
      markers: names.markers.ids,
      modes: names.modes.ids,
      poses: names.poses.ids,
      unparsed,
    },
  );
  for (const { path, message } of problems) siteAt(root, path).report(message);
  checkButtons(root, look.hud.actions);
  checkCamera(root, look);
  checkSecrets(compilation, look);
  return look;
}

function checkSecrets(compilation: Compilation, { hud }: Look): void {
  for (const reference of hudReferences(hud)) {
    const fault = faultOfShowing(compilation, reference);
    if (fault) siteAt(compilation.root, reference[2]).report(fault);
  }
}

function checkCamera(root: Site, { controls }: Look): void {
  const body = root.at("player", "type");
  if (!atEyeLevel(controls) || root.at("types", body.text ?? "", "direct").given) return;
  if (body.given && !root.at("types", body.text ?? "").given) return;
  root.at("controls", "camera").report('this needs a "player.type" that has "direct", as in "direct: {}"');
}

/** The sound definitions of a section are kept, so that their references are checked in the same run. */
function parse(section: Site, schema: z.ZodType): unknown {
  return schema instanceof z.ZodRecord
    ? checkEach(section, schema as z.ZodRecord<z.ZodString, z.ZodType>)
    : check(section, schema);
}

/** One item may be written in place of a list. */
function siteAt(root: Site, path: Path): Site {
  return path.reduce<Site>((site, key) => (key === 0 && !Array.isArray(site.value) ? site : site.at(key)), root);
}
