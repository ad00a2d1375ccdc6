import { gidOf } from "./cells.ts";
import type { Documents } from "./documents.ts";
import { quote, type Element } from "./element.ts";
import type { Layer } from "./layers.ts";
import { propertiesOf, type Properties } from "./properties.ts";
import { readRange, Tilesets, type Tile } from "./tilesets.ts";

export type Point = readonly [x: number, y: number];
export type Shape = "point" | "rectangle" | "ellipse" | "capsule" | "polygon" | "polyline" | "text" | "tile";

/** An object with its template and its tile folded in. Lengths are pixels. */
export interface MapObject {
  readonly element: Element;
  readonly layer: Layer;
  /** Tiled's own number for it. Old maps have none. */
  readonly id: number;
  /** With hyphens for spaces, as it becomes an id. */
  readonly name: string;
  readonly className: string;
  readonly properties: Properties;
  readonly tile?: Tile;
  readonly shape: Shape;
  /** What it turns about, with the offsets of its layer and groups. */
  readonly pivot: Point;
  /** Degrees, clockwise. */
  readonly rotation: number;
  readonly size: Point;
  /** Those of a polygon or a polyline, from the pivot. */
  readonly points: readonly Point[];
}

interface Template {
  readonly object: Element;
  readonly properties: Properties;
  readonly tilesets: Tilesets;
}

const templates = new WeakMap<Element, Template>();

export function readObject(documents: Documents, tilesets: Tilesets, layer: Layer, element: Element): MapObject {
  const template = element.text("template") ? readTemplate(documents, element) : undefined;
  const holderOf = (key: string): Element => (element.has(key) ? element : (template?.object ?? element));
  const tile = tileOf(element, tilesets) ?? (template && tileOf(template.object, template.tilesets));
  const side = (key: "width" | "height"): number => holderOf(key).number(key, 0) || (tile?.[key] ?? 0);
  const size = [side("width"), side("height")] as const;
  const drawn = shapeOf(element) ?? (template && shapeOf(template.object));
  const shape = tile ? "tile" : (drawn ?? (size[0] === 0 && size[1] === 0 ? "point" : "rectangle"));
  const points = shape === "polygon" || shape === "polyline" ? holderOf(shape).list(shape) : [];
  documents.spend(16 + 2 * points.length, element);
  return {
    element,
    layer,
    id: element.whole("id", 0, 2 ** 32, 0),
    name: (element.text("name") || (template?.object.text("name") ?? "")).trim().replace(/\s+/g, "-"),
    className: (element.className || template?.object.className || (tile?.className ?? "")).trim(),
    properties: { ...tile?.properties, ...template?.properties, ...propertiesOf(element) },
    tile,
    shape,
    pivot: [element.number("x", 0) + layer.offset[0], element.number("y", 0) + layer.offset[1]],
    rotation: holderOf("rotation").number("rotation", 0),
    size,
    points: points.map((point) => [point.number("x"), point.number("y")]),
  };
}

/** A template's tile ids are those of its own tileset, and not the map's. */
function readTemplate(documents: Documents, instance: Element): Template {
  const root = documents.follow(instance, "template", "template");
  const known = templates.get(root);
  if (known) return known;
  const [object, tileset] = [root.child("object") ?? root.fail("this template has no object"), root.child("tileset")];
  const tilesets = new Tilesets(tileset ? [readRange(documents, tileset)] : []);
  const template = { object, properties: propertiesOf(object), tilesets };
  templates.set(root, template);
  return template;
}

function tileOf(object: Element, tilesets: Tilesets): Tile | undefined {
  const written = object.fields.get("gid") ?? 0;
  const gid = gidOf(written) ?? object.fail(`"gid" is ${quote(written)}, which is not a tile id`);
  return gid === 0 ? undefined : tilesets.tile(gid);
}

function shapeOf(object: Element): Shape | undefined {
  const flagged = (["point", "ellipse", "capsule"] as const).find((shape) => object.flag(shape));
  return flagged ?? (["polygon", "polyline", "text"] as const).find((shape) => object.has(shape));
}
