import { z } from "zod";
import { NONE, type Scenes } from "./look.ts";
import { between, byId, color, id, type Path, type Reference } from "./values.ts";

const light = {
  sun: color.describe("The colour of the light that casts shadows."),
  sunBearing: between(0, 360).describe("Where the sun stands, clockwise from the top of the map."),
  sunHeight: between(15, 90).describe("How far the sun is above the horizon."),
  ambient: color.describe("The light of the sky."),
  fog: color.describe("The colour that distance fades to."),
};

const surroundings = {
  sky: color.optional().describe("The colour overhead, seen from eye level. By default it follows from `ambient`."),
  lamps: between(0, 1).optional().describe("How brightly the tiles' props shine and glow. 1 by default."),
  beyond: id.optional().describe("The tile kind outside the map, or none. By default it is bare ground."),
  blocked: id.optional().describe("The tile kind of cells that are blocked during play. By default it is a wall."),
  opened: id.optional().describe("The tile kind of cells that are opened during play. By default it is grass."),
  weather: id.optional().describe("Particles that appear all over the view, or none."),
  sound: id.optional().describe("A sound that repeats in the background, or none."),
};

const changes = z.strictObject({ ...light, ...surroundings }).partial();
const modes = byId(changes, 16).optional().describe("What differs in each world mode.");

export const scene = z.strictObject({
  sun: light.sun.default("#fff1d6").describe(light.sun.description!),
  sunBearing: light.sunBearing.default(235).describe(light.sunBearing.description!),
  sunHeight: light.sunHeight.default(50).describe(light.sunHeight.description!),
  ambient: light.ambient.default("#9db4d6").describe(light.ambient.description!),
  fog: light.fog.default("#a9c1d9").describe(light.fog.description!),
  ...surroundings,
  modes,
  locations: byId(changes.extend({ modes }), 1024)
    .optional()
    .describe("What differs in each location, whatever the mode."),
});

export function* sceneReferences(scene: Partial<Scenes>, path: Path = ["scene"]): Generator<Reference> {
  const named = (key: Exclude<keyof typeof surroundings, "lamps" | "sky">): string | undefined =>
    scene[key] === NONE ? undefined : scene[key];
  for (const key of ["beyond", "blocked", "opened"] as const) yield ["tile kind", named(key), [...path, key]];
  yield ["particle effect", named("weather"), [...path, "weather"]];
  yield ["sound", named("sound"), [...path, "sound"]];
  for (const kind of ["mode", "location"] as const) {
    for (const [name, changed] of Object.entries(scene[`${kind}s`] ?? {})) {
      yield [kind, name, [...path, `${kind}s`, name]];
      yield* sceneReferences(changed, [...path, `${kind}s`, name]);
    }
  }
}
