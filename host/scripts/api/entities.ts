import { idsOf } from "../../pack/compiled.ts";
import type { PlayerView } from "../../simulation/snapshot.ts";
import { idIn, rowIn, ScriptError } from "../arguments.ts";
import type { Fields } from "../values.ts";
import type { ApiFunction, Entity } from "./scope.ts";

function playerFields({ id, name, location, body }: PlayerView): Fields {
  return { id, name, location, body: body || undefined };
}

const hiding =
  (hidden: boolean): ApiFunction =>
  (scope, given) => {
    const entity = scope.entity(given);
    scope.submit({ kind: "setHidden", target: entity.id, hidden });
  };

export const ENTITIES: Readonly<Record<string, ApiFunction>> = {
  entity: (scope, given) => [scope.find(given)],
  entities(scope, type, where) {
    const { pack, snapshot } = scope;
    const [ids, types, locations] = ["id", "type", "location"].map((name) => snapshot.column("entities", name));
    const wanted = type === undefined ? undefined : rowIn(pack, "types", type);
    const location = idsOf(pack, "locations").indexOf(scope.location(where));
    const found: Entity[] = [];
    for (let row = 0; row < ids.length; row++) {
      const entity =
        ids[row] && locations[row] === location && (wanted ?? types[row]) === types[row] && scope.find(ids[row]);
      if (entity && entity.alive) found.push(entity);
    }
    return [found.sort((one, other) => one.id - other.id)];
  },
  player: (scope, given) => [playerFields(scope.snapshot.player(scope.player(given))!)],
  players(scope, where) {
    const location = where === undefined ? undefined : scope.location(where);
    const present = scope.snapshot
      .players()
      .filter((one) => one.present && (location ?? one.location) === one.location);
    return [present.map(playerFields)];
  },
  spawn(scope, type, place) {
    scope.submit({ kind: "spawn", type: idIn(scope.pack, "types", type), ...scope.place(place) });
  },
  remove(scope, given) {
    const entity = scope.find(given);
    if (!entity) return;
    scope.submit({ kind: "remove", target: entity.id });
    scope.change(entity, false);
  },
  move(scope, given, place) {
    const entity = scope.entity(given);
    const { location, x, y } = scope.place(place, entity.location);
    if (location !== (entity.location ?? location)) {
      throw new ScriptError(`the entity is in "${entity.location}", and cannot walk to "${location}"`);
    }
    scope.submit({ kind: "move", entities: [entity.id], x, y });
  },
  teleport(scope, given, to) {
    const entity = scope.entity(given);
    const place = scope.place(to, entity.location);
    scope.submit({ kind: "teleport", target: entity.id, ...place });
    scope.change(entity, place);
  },
  pose(scope, given, id) {
    const [entity, pose] = [scope.entity(given), idIn(scope.pack, "poses", id)];
    scope.submit({ kind: "setPose", target: entity.id, pose });
    scope.change(entity, { pose });
  },
  show: hiding(false),
  hide: hiding(true),
};
