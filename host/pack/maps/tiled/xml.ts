// Reads Tiled's XML into the shape of its JSON, so that one reader serves both.
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { Element, type Source } from "./element.ts";

const MARKUP =
  /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|<\?.*?(?:\?>|$)|<!ENTITY|<\/|<(?!!)[^<>"']*(?:(?:"[^"<]*"|'[^'<]*')[^<>"']*)*>/gs;
const LAYER_TYPES = new Map(
  Object.entries({ layer: "tilelayer", objectgroup: "objectgroup", imagelayer: "imagelayer", group: "group" }),
);
const LISTS = new Map(Object.entries({ tileset: "tilesets", tile: "tiles", object: "objects", chunk: "chunks" }));
const SHAPE_FLAGS = ["ellipse", "capsule", "point"];

export function readXml(source: Source): Element {
  checkMarkup(source);
  const root = parse(source);
  const element = convert(source, root);
  element.fields.set("type", root.name);
  return element;
}

/** Before the parser, which is recursive and keeps every element. */
function checkMarkup(source: Source): void {
  let depth = 0;
  for (const { 0: markup, index } of source.text.matchAll(MARKUP)) {
    if (markup === "<!ENTITY") source.fail(index, "a map may not declare XML entities");
    if (markup === "</") depth--;
    else if (markup[1] !== "!" && markup[1] !== "?") source.admit(index, markup.endsWith("/>") ? depth + 1 : ++depth);
  }
}

function parse(source: Source): XmlElement {
  // XML allows nothing before its declaration, not even a blank line.
  const text = source.text.replace(/^\s*<\?xml\s[^>]*>/, (declaration) => declaration.replace(/./g, " "));
  try {
    return parseXml(text, { includeOffsets: true }).root ?? source.fail(0, "this XML has no element");
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    return source.fail(error.pos, `this is not valid XML: ${error.message.replace(/ \(line \d+, column.*/s, "")}`);
  }
}

function convert(source: Source, xml: XmlElement): Element {
  const element = new Element(source, xml.start, new Map(Object.entries(xml.attributes)));
  if (xml.name === "data" || xml.name === "chunk") element.fields.set("data", cellsOf(xml));
  if (xml.name === "property" && !element.has("value")) element.fields.set("value", xml.text);
  for (const child of childrenOf(xml)) {
    if (child.name !== "tile" || xml.name === "tileset") adopt(element, xml.name, child);
  }
  return element;
}

function adopt(parent: Element, parentName: string, xml: XmlElement): void {
  const { fields, source } = parent;
  const { name } = xml;
  const [child, list] = [convert(source, xml), LAYER_TYPES.has(name) ? "layers" : LISTS.get(name)];
  if (LAYER_TYPES.has(name)) child.fields.set("type", LAYER_TYPES.get(name));
  if (name === "data") fields.set("cells", child);
  else if (name === "properties") fields.set(name, child.fields.get(name));
  else if (name === "property") append(parent, "properties", child);
  else if (name === "polygon" || name === "polyline") fields.set(name, pointsOf(source, xml));
  else if (SHAPE_FLAGS.includes(name)) fields.set(name, true);
  else if (list && parentName !== "template" && parentName !== "tile") append(parent, list, child);
  else if (!fields.has(name)) fields.set(name, child);
}

function append({ fields }: Element, key: string, child: Element): void {
  const list = fields.get(key);
  if (Array.isArray(list)) list.push(child);
  else fields.set(key, [child]);
}

function cellsOf(xml: XmlElement): string | string[] {
  const tiles = childrenOf(xml).filter(({ name }) => name === "tile");
  return tiles.length > 0 ? tiles.map(({ attributes }) => attributes.gid ?? "0") : xml.text;
}

function pointsOf(source: Source, xml: XmlElement): Element[] {
  return Array.from((xml.attributes.points ?? "").matchAll(/\S+/g), ([pair]) => {
    const [x, y] = pair.split(",", 2);
    source.admit(xml.start, 0);
    return new Element(source, xml.start, new Map(Object.entries({ x, y })));
  });
}

function childrenOf(xml: XmlElement): XmlElement[] {
  return xml.children.filter((child) => child instanceof XmlElement);
}
