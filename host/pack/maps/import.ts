// Reads a pack's Tiled maps before it is compiled, because their objects define ids that the rest may use.
import { collecting, type Position, type Problem } from "../errors.ts";
import type { DrawnChanges } from "../mods/drawn.ts";
import { lossyText, wordsIn } from "../source/echoes.ts";
import type { PackFiles } from "../source/files.ts";
import { namedFile } from "../source/named-file.ts";
import { headOf, isMapping, itemsOf, listNode, mappingNode, type Key, type Node } from "../source/node.ts";
import { Site } from "../source/site.ts";
import { suggest } from "../source/suggest.ts";
import { readLegend } from "./legend.ts";
import { definitionsOf, type Definition } from "./tiled/definitions.ts";
import { Documents, isTiledFile, type FileReader } from "./tiled/documents.ts";
import { readTiledMap, type TiledMap } from "./tiled/map.ts";
import { Interpreter } from "./tiled/meaning.ts";

/** By location, and then by file. One that could not be read is absent. */
export type TiledMaps = ReadonlyMap<string, ReadonlyMap<string, TiledMap>>;

interface Imported {
  /** The pack's sections, with the placements, markers and zones of its maps among them. */
  readonly root: Node;
  readonly maps: TiledMaps;
  /** Whether a map that could not be read might have defined an id. Absent if all were read. */
  readonly mightDraw?: (id: string) => boolean;
}

export function importMaps(merged: Node, files: PackFiles, changes: DrawnChanges, problems: Problem[]): Imported {
  // Mistakes in the YAML are reported when it is compiled.
  const root = Site.root(merged, []);
  const documents = new Documents(readerOf(files));
  const types = new Set(keysOf(root.at("types")));
  const firstMode = root.at("game", "modes").items().at(0)?.text ?? "default";
  const maps = new Map<string, Map<string, TiledMap>>();
  const unread: Site[] = [];
  const drawn = root
    .at("locations")
    .entries()
    .flatMap((location) => {
      maps.set(location.key, readMaps(location, files, documents, problems));
      const site = location.at("modes", firstMode).or(location.at("map"));
      const file = namedFile(site, files);
      const map = file && maps.get(location.key)?.get(file.name);
      const interpreter = new Interpreter(
        readLegend(location.at("legend"), () => 1),
        types,
      );
      const definitions = map && collecting(problems, () => definitionsOf(map, interpreter, location.key));
      if (!definitions && isTiledFile(site.text ?? "")) unread.push(site);
      return definitions ?? [];
    });
  const settled = changes.settle(merged, drawn, problems);
  const kept = drawn.filter((definition) => !changes.isDropped(definition));
  const mightDraw = unread.length > 0 ? idsPossiblyIn(unread, files) : undefined;
  return { root: kept.length > 0 ? withDefinitions(settled, kept, changes, problems) : settled, maps, mightDraw };
}

/** An object's name may be in a template, and one with none is named after its location. */
function idsPossiblyIn(maps: readonly Site[], files: PackFiles): (id: string) => boolean {
  if (maps.some((site) => !namedFile(site, files))) return () => true;
  const words = wordsIn([...files].flatMap(([name, content]) => (isTiledFile(name) ? lossyText(content) : [])));
  return (id) => words.has(id) || maps.some(({ path }) => id.startsWith(`${path[1]}-`));
}

/** A map that was drawn for another game has classes that are no slips of the pen. */
export function withClassHint(problem: Problem): Problem {
  if (!isTiledFile(problem.file) || !problem.message.includes(".type: there is no type")) return problem;
  const hint = 'If this class is not a type, put it in the legend, or give the object the property "ignore"';
  return { ...problem, message: `${problem.message.replace(/[^?]$/, "$&.")} ${hint}` };
}

function keysOf(site: Site): string[] {
  return site.entries().map(({ key }) => key);
}

function readerOf(files: PackFiles): FileReader {
  return (path) => {
    const content = files.get(path);
    if (content !== undefined) return { content };
    if (path.startsWith("../")) return { fault: "a pack cannot read outside its folder" };
    return { fault: `the pack's folder has no file "${path}"${suggest(path, [...files.keys()].filter(isTiledFile))}` };
  };
}

function readMaps(location: Site, files: PackFiles, documents: Documents, problems: Problem[]): Map<string, TiledMap> {
  const named = [location.at("map"), ...location.at("modes").entries()].flatMap((site) => namedFile(site, files) ?? []);
  const distinct = new Map(named.filter(({ name }) => isTiledFile(name)).map(({ name, content }) => [name, content]));
  const read = [...distinct].flatMap(
    ([name, content]) => collecting(problems, () => [[name, readTiledMap(documents, name, content)] as const]) ?? [],
  );
  return new Map(read);
}

function withDefinitions(merged: Node, drawn: readonly Definition[], changes: DrawnChanges, problems: Problem[]): Node {
  const sections = new Map(merged.children);
  for (const name of new Set(drawn.map(({ section }) => section))) {
    const written = sections.get(name);
    const entries = new Map(written?.children);
    for (const [id, group] of byId(drawn.filter(({ section }) => section === name))) {
      const report = (position: Position, message: string): void =>
        void problems.push({ ...position, message: `${name}.${id}: ${message}` });
      const isPatched = changes.isPatched({ section: name, id });
      if (name !== "markers") entries.set(id, single(group, entries.get(id), isPatched, report));
      else if (!isPatched) entries.set(id, marker(group, entries.get(id)));
    }
    sections.set(name, mappingNode(entries, written?.position ?? drawn[0].element.position));
  }
  return mappingNode(sections, merged.position);
}

function byId(definitions: readonly Definition[]): Map<string, Definition[]> {
  const groups = new Map<string, Definition[]>();
  for (const definition of definitions) {
    const group = groups.get(definition.id);
    if (group) group.push(definition);
    else groups.set(definition.id, [definition]);
  }
  return groups;
}

function marker(group: readonly Definition[], written: Node | undefined): Node {
  const spots = [
    ...(written ? itemsOf(written) : []),
    ...group.map(({ value, element }) => nodeOf(value, element.position)),
  ];
  return listNode(spots, written ? headOf(written) : spots[0].position);
}

/** A placement, or a zone, whose shapes in one location add up. Only a patch may give it another place. */
function single(
  group: readonly Definition[],
  written: Node | undefined,
  isPatched: boolean,
  report: (at: Position, message: string) => void,
): Node {
  const [{ section, value: first, element }] = group;
  const { position } = element;
  const parts = group.filter(
    ({ value }, index) => index === 0 || (section === "zones" && value.location === first.location),
  );
  const where = `${position.file}:${position.line}`;
  const kept = new Set(parts);
  for (const twin of group) if (!kept.has(twin)) report(twin.element.position, `this is already defined at ${where}`);
  const given = parts.flatMap(({ value }) => Object.entries(value).filter(([, item]) => item !== undefined));
  const area = section === "zones" ? parts.flatMap(({ value }) => value.area as unknown[]) : undefined;
  if (area?.length === 0) report(position, "this is outside the map");
  const node = nodeOf({ ...Object.fromEntries(given), area: area?.length === 0 ? [0, 0, 1, 1] : area }, position);
  if (!written || written.value === null) return node;
  const { children = new Map<Key, Node>() } = written;
  const isMoved =
    children.has("at") ||
    children.has("area") ||
    (children.get("location")?.value ?? first.location) !== first.location;
  if (isMoved && !isPatched)
    report(headOf(written), `this is already defined at ${where}; give only the keys to add to it`);
  return (isMoved && !isPatched) || !isMapping(written) ? written : laidOver(node, written);
}

/** A zone's rules merge by condition, and the steps that a mod adds follow the map's. */
function laidOver(drawn: Node, written: Node): Node {
  const children = new Map(drawn.children);
  for (const [key, node] of written.children ?? []) {
    const under = children.get(key);
    if (under && node.continues) children.set(key, listNode([...itemsOf(under), ...itemsOf(node)], node.position));
    else children.set(key, under && key === "on" && isMapping(node) ? laidOver(under, node) : node);
  }
  return mappingNode(children, drawn.position);
}

function nodeOf(value: unknown, position: Position): Node {
  if (typeof value !== "object" || value === null) return { value, position };
  if (Array.isArray(value))
    return listNode(
      value.map((item) => nodeOf(item, position)),
      position,
    );
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return mappingNode(new Map(entries.map(([key, item]) => [key, nodeOf(item, position)])), position);
}
