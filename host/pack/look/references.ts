import { suggest } from "../source/suggest.ts";
import { checkBones } from "./bones.ts";
import { hudReferences } from "./hud.ts";
import { NONE, type Look } from "./look.ts";
import { sceneReferences } from "./scene.ts";
import type { Kind, Path, Reference } from "./values.ts";

/** The ids that the rest of the pack defines. */
export interface LookNames {
  readonly roomVariables: readonly string[];
  readonly playerVariables: readonly string[];
  readonly entityVariables?: readonly string[];
  readonly types: readonly string[];
  readonly actions: readonly string[];
  readonly authoredIds: readonly string[];
  readonly tileKinds: readonly string[];
  readonly signals: readonly string[];
  readonly locations?: readonly string[];
  readonly markers?: readonly string[];
  readonly modes?: readonly string[];
  readonly poses?: readonly string[];
  /** Definitions that the look lacks only because they have mistakes. */
  readonly unparsed?: readonly string[];
}

/** The path starts with the name of a section. */
export interface LookProblem {
  readonly path: Path;
  readonly message: string;
}

export function checkReferences(look: Look, names: LookNames): LookProblem[] {
  const [defined, unparsed] = [definedIds(look, names), new Set(names.unparsed)];
  const references = [...worldReferences(look), ...sceneReferences(look.scene), ...hudReferences(look.hud)];
  const dangling = references.flatMap(([kind, id, path]) => {
    if (id === undefined || defined[kind].has(id) || unparsed.has(id)) return [];
    return { path, message: `there is no ${kind} "${id}"${suggest(id, [...defined[kind]])}` };
  });
  const bones = Object.entries(look.models).flatMap(([id, model]) =>
    Array.from(checkBones(model), ({ path, message }) => ({ path: ["models", id, ...path], message })),
  );
  return [...dangling, ...bones];
}

function definedIds(look: Look, names: LookNames): Record<Kind, ReadonlySet<string>> {
  return {
    model: new Set(Object.keys(look.models)),
    texture: new Set(Object.keys(look.textures)),
    sound: new Set(Object.keys(look.sounds)),
    "particle effect": new Set(Object.keys(look.particles)),
    "tile kind": new Set(names.tileKinds),
    location: new Set(names.locations),
    marker: new Set(names.markers),
    mode: new Set(names.modes),
    pose: new Set(names.poses),
    type: new Set(names.types),
    action: new Set(names.actions),
    signal: new Set(names.signals),
    "authored id": new Set(names.authoredIds),
    "player variable": new Set(names.playerVariables),
    "entity variable": new Set(names.entityVariables),
    variable: new Set([
      ...names.roomVariables.map((name) => `room.${name}`),
      ...names.playerVariables.map((name) => `player.${name}`),
    ]),
  };
}

function* worldReferences({ models, tiles, controls }: Look): Generator<Reference> {
  if (controls.held !== NONE) yield ["model", controls.held, ["controls", "held"]];
  for (const [id, model] of Object.entries(models)) {
    yield ["particle effect", model.trail, ["models", id, "trail"]];
    for (const [index, pose] of model.shines?.entries() ?? []) yield ["pose", pose, ["models", id, "shines", index]];
    for (const [index, { texture }] of model.parts.entries()) {
      yield ["texture", texture, ["models", id, "parts", index, "texture"]];
    }
    for (const [event, cue] of Object.entries(model.on)) {
      yield ["sound", cue.sound, ["models", id, "on", event, "sound"]];
      yield ["particle effect", cue.particles, ["models", id, "on", event, "particles"]];
    }
  }
  for (const [kind, tile] of Object.entries(tiles)) {
    yield ["tile kind", kind, ["tiles", kind]];
    for (const key of ["texture", "sides"] as const) yield ["texture", tile[key], ["tiles", kind, key]];
    for (const [index, { model }] of tile.props.entries()) {
      yield ["model", model, ["tiles", kind, "props", index, "model"]];
    }
  }
}
