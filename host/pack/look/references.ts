import { hudReferences } from "./hud.ts";
import type { Look } from "./look.ts";
import type { Kind, Path, Reference } from "./values.ts";

/** The ids that the rest of the pack defines. */
export interface LookNames {
  readonly roomVariables: readonly string[];
  readonly playerVariables: readonly string[];
  readonly types: readonly string[];
  readonly actions: readonly string[];
  readonly authoredIds: readonly string[];
  readonly tileKinds: readonly string[];
  readonly signals: readonly string[];
}

/** The path starts with the name of a section. */
export interface LookProblem {
  readonly path: Path;
  readonly message: string;
}

const MOST_CHOICES_LISTED = 12;

export function checkReferences(look: Look, names: LookNames): LookProblem[] {
  const defined = definedIds(look, names);
  const dangling = [...worldReferences(look), ...hudReferences(look.hud)].filter(
    ([kind, id]) => id !== undefined && !defined[kind].has(id),
  );
  return dangling.map(([kind, id, path]) => ({ path, message: `there is no ${kind} "${id}"${listed(defined[kind])}` }));
}

function listed(choices: ReadonlySet<string>): string {
  return choices.size === 0 || choices.size > MOST_CHOICES_LISTED ? "" : `; the pack has ${[...choices].join(", ")}`;
}

function definedIds(look: Look, names: LookNames): Record<Kind, ReadonlySet<string>> {
  return {
    model: new Set(Object.keys(look.models)),
    sound: new Set(Object.keys(look.sounds)),
    "particle effect": new Set(Object.keys(look.particles)),
    "tile kind": new Set(names.tileKinds),
    type: new Set(names.types),
    action: new Set(names.actions),
    signal: new Set(names.signals),
    "authored id": new Set(names.authoredIds),
    "player variable": new Set(names.playerVariables),
    variable: new Set([
      ...names.roomVariables.map((name) => `room.${name}`),
      ...names.playerVariables.map((name) => `player.${name}`),
    ]),
  };
}

function* worldReferences({ models, tiles, scene }: Look): Generator<Reference> {
  for (const [id, model] of Object.entries(models)) {
    yield ["particle effect", model.trail, ["models", id, "trail"]];
    for (const [event, cue] of Object.entries(model.on)) {
      yield ["sound", cue.sound, ["models", id, "on", event, "sound"]];
      yield ["particle effect", cue.particles, ["models", id, "on", event, "particles"]];
    }
  }
  for (const [kind, tile] of Object.entries(tiles)) {
    yield ["tile kind", kind, ["tiles", kind]];
    for (const [index, { model }] of tile.props.entries()) {
      yield ["model", model, ["tiles", kind, "props", index, "model"]];
    }
  }
  for (const key of ["beyond", "blocked", "opened"] as const) yield ["tile kind", scene[key], ["scene", key]];
  yield ["particle effect", scene.weather, ["scene", "weather"]];
}
