// The placements, markers and zones that a Tiled map draws, as a pack's YAML would give them.
import { MAX_ENTITIES } from "../../limits.ts";
import type { Element } from "./element.ts";
import { forEachMeaning } from "./ground.ts";
import type { TiledMap } from "./map.ts";
import type { Interpreter } from "./meaning.ts";
import type { MapObject, Point } from "./objects.ts";
import { centreOf, outlineOf } from "./outline.ts";
import { flagOf } from "./properties.ts";
import { areasOf } from "./raster.ts";

export interface Definition {
  readonly section: "placements" | "markers" | "zones";
  readonly id: string;
  /** A key whose value is undefined is not given. For a marker, this is one spot. */
  readonly value: Readonly<Record<string, unknown>>;
  readonly element: Element;
}

/** Leaves room for a suffix within the length of an id. */
const LONGEST_PREFIX = 44;

/** Throws a `PackError` past a limit. */
export function definitionsOf(map: TiledMap, interpreter: Interpreter, location: string): Definition[] {
  const prefix = Array.from(location).slice(0, LONGEST_PREFIX).join("");
  const drawn = map.objects.flatMap((object, index) => {
    const fallbackId = `${prefix}-${object.id || `object${index + 1}`}`;
    return ofObject(map, interpreter, object, fallbackId);
  });
  const all = [...drawn, ...ofTiles(map, interpreter, prefix)];
  return all.map((definition) => ({ ...definition, value: { ...definition.value, location } }));
}

function ofObject(map: TiledMap, interpreter: Interpreter, object: MapObject, fallbackId: string): Definition[] {
  const { element, name } = object;
  const role = interpreter.roleOf(object);
  switch (role.kind) {
    case "entity":
      return [{ section: "placements", id: name || fallbackId, value: placementOf(map, object, role.id), element }];
    case "marker":
      return spotsOf(map, object).map((value) => ({ section: "markers", id: role.id, value, element }));
    case "zone":
      return [{ section: "zones", id: name || fallbackId, value: zoneOf(map, object), element }];
    default:
      return [];
  }
}

function placementOf(map: TiledMap, object: MapObject, type: string): Definition["value"] {
  const { facing, z } = object.properties;
  return { type, at: centreOf(map, object), z: z?.text, facing: facing?.text ?? (object.rotation % 360).toFixed(4) };
}

function spotsOf(map: TiledMap, object: MapObject): Definition["value"][] {
  const { shape, size, properties } = object;
  const inner = Math.min(size[0] / map.tileSize[0], size[1] / map.tileSize[1]) / 2;
  const radius = properties.radius?.text ?? (shape === "tile" ? undefined : inner.toFixed(4));
  return (shape === "polyline" ? outlineOf(map, object) : [centreOf(map, object)]).map((at) => ({ at, radius }));
}

function zoneOf(map: TiledMap, object: MapObject): Definition["value"] {
  const { enter, exit, enabled, for: noticed } = object.properties;
  const on = { enter: enter && { call: enter.text }, exit: exit && { call: exit.text } };
  return {
    area: areasOf(map, object),
    for: noticed?.text,
    enabled: flagOf(enabled) ?? enabled?.text,
    on: enter || exit ? on : undefined,
  };
}

/** What the legend puts at the centres of tiles. Where layers overlap, the upper one's entity is placed. */
function ofTiles(map: TiledMap, interpreter: Interpreter, prefix: string): Iterable<Definition> {
  const found = new Map<string, Definition>();
  if (![...interpreter.legend.values()].some(({ entity, marker }) => entity ?? marker)) return [];
  for (const layer of map.tileLayers) {
    const { element } = layer;
    forEachMeaning(map, interpreter, layer, (cell, { entity: type, marker }) => {
      if (!type && !marker) return;
      const [x, y] = [cell % map.bounds.width, Math.floor(cell / map.bounds.width)];
      const [id, at] = [`${prefix}-${x}-${y}`, [x + 0.5, y + 0.5] satisfies Point];
      if (type) found.set(id, { section: "placements", id, value: { type, at }, element });
      if (marker) found.set(`${id} ${marker}`, { section: "markers", id: marker, value: { at }, element });
      map.documents.spend(64, element);
      if (found.size > MAX_ENTITIES) element.fail(`the limit is ${MAX_ENTITIES} entities and spots in a map`);
    });
  }
  return found.values();
}
