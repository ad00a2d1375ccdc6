import type { CompiledPack, PackTable } from "./compiled.ts";
import { PackEncodingError, sealPack } from "./encoding.ts";
import { collecting, type Problem } from "./errors.ts";
import { SECTION_NAMES } from "./format.ts";
import { MAX_ROWS } from "./limits.ts";
import { importMaps, type TiledMaps } from "./maps/import.ts";
import { blameRemovals } from "./mods/remove.ts";
import { gameplaySections } from "./schema.ts";
import { compileBots } from "./sections/bots.ts";
import { Compilation } from "./sections/compilation.ts";
import { compileCapacities } from "./sections/game.ts";
import { compileTerrain, readLocations } from "./sections/locations.ts";
import { compileLookSections } from "./sections/look.ts";
import { compileDecor } from "./sections/places.ts";
import { compileStart } from "./sections/start.ts";
import { compileTables, idTable } from "./sections/tables.ts";
import { labelTypes } from "./sections/types.ts";
import { check } from "./source/check.ts";
import { labelOf, layersOf, overlay, type ModFiles, type PackFiles } from "./source/files.ts";
import { resolveInheritance } from "./source/inherit.ts";
import { mergeLayers } from "./source/merge.ts";
import { Site } from "./source/site.ts";
import { suggest } from "./source/suggest.ts";

export interface CompileResult {
  /** There is a pack exactly when there are no errors. */
  readonly pack?: CompiledPack;
  /** In order of file and line. */
  readonly errors: readonly Problem[];
  /** The definitions after mods and inheritance, with where each is written. Absent if a file cannot be read. */
  readonly source?: Site;
}

/** The section to blame when a table that has no section of its own is too long. */
const TABLE_SOURCES: Readonly<Record<string, string>> = { spots: "markers" };

/** Validates and compiles the files of a pack with its mods laid over it, reporting every mistake that it can find. */
export function compilePack(files: PackFiles, mods: readonly ModFiles[] = []): CompileResult {
  const problems: Problem[] = [];
  const layers = layersOf(files, mods);
  const merged = collecting(problems, () => mergeLayers(layers, problems));
  const root = merged && collecting(problems, () => resolveInheritance(merged.root, problems));
  const overlaid = overlay(layers);
  const imported = root && importMaps(root, overlaid, problems);
  const source = imported && Site.root(imported.root, problems);
  const laid = merged?.mods ?? [];
  const modIds = laid.map(({ id }) => id);
  const pack = source && compileSections(source, overlaid, imported.maps, modIds, problems);
  const errors = blameRemovals(problems, laid).map((error) => ({ ...error, file: labelOf(layers, error.file) }));
  return { pack, errors: errors.sort(byPosition), source };
}

function compileSections(
  root: Site,
  files: PackFiles,
  tiled: TiledMaps,
  mods: string[],
  problems: Problem[],
): CompiledPack | undefined {
  checkSections(root);
  const compilation = new Compilation(root);
  // Every type has a value for each of these, so too many of them would make the work quadratic.
  const { timers, entityVariables } = compilation.names;
  if (!withinLimits(root, { timers: idTable(timers), entityVariables: idTable(entityVariables) })) return undefined;
  const locations = readLocations(compilation, files, tiled, problems);
  const terrain = compileTerrain(compilation, locations);
  const tables = { ...terrain.tables, ...compileTables(compilation, locations) };
  withinLimits(root, tables);
  const game = root.at("game");
  const content = {
    id: game.at("id").text ?? "",
    title: game.at("title").or(game.at("id")).text ?? "",
    description: game.at("description").text?.trim() ?? "",
    mods: mods.length > 0 ? mods : undefined,
    capacities: compileCapacities(compilation, tables.placements.rows),
    tables,
    opcodes: compilation.assembler.opcodes.ids,
    types: labelTypes(compilation),
    tiles: terrain.tiles,
    decor: compileDecor(compilation, locations),
    look: compileLookSections(compilation, locations, terrain.tiles),
    bots: compileBots(compilation),
    start: compileStart(game, files),
    needsScripts: [...files.keys()].some((name) => /\.lua$/i.test(name)) || undefined,
  };
  return problems.length === 0 ? seal(content, game) : undefined;
}

function checkSections(root: Site): void {
  for (const section of root.entries()) {
    if (!SECTION_NAMES.includes(section.key))
      section.reportKey(`there is no such section${suggest(section.key, SECTION_NAMES)}`);
  }
  for (const [name, schema] of Object.entries(gameplaySections)) {
    if (root.at(name).given || name === "game") check(root.at(name), schema);
  }
}

function withinLimits(root: Site, tables: Readonly<Partial<Record<string, PackTable>>>): boolean {
  const exceeded = Object.entries(MAX_ROWS).filter(([name, most]) => (tables[name]?.rows ?? 0) > most);
  for (const [name, most] of exceeded) {
    const section = root.at(TABLE_SOURCES[name] ?? name).or(root.at("types"));
    section.report(`the pack has ${tables[name]?.rows} ${name}, and the limit is ${most}`);
  }
  return exceeded.length === 0;
}

function seal(content: Omit<CompiledPack, "fingerprint">, blamed: Site): CompiledPack | undefined {
  try {
    return sealPack(content);
  } catch (error) {
    if (!(error instanceof PackEncodingError)) throw error;
    blamed.report(error.message);
    return undefined;
  }
}

function byPosition(a: Problem, b: Problem): number {
  return a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1;
}
