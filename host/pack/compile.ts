import { compileProgress } from "../progress/compile.ts";
import { PACK_MODES, type CompiledPack, type PackTable, type Script } from "./compiled.ts";
import { PackEncodingError, sealPack } from "./encoding.ts";
import { collecting, type Problem } from "./errors.ts";
import { MAX_ROWS } from "./limits.ts";
import { importMaps, withClassHint, type TiledMaps } from "./maps/import.ts";
import type { ModRecord } from "./mods/apply.ts";
import { withOrigins } from "./mods/origins.ts";
import { blameRemovals } from "./mods/remove.ts";
import { keepRulePlaces } from "./rules/places.ts";
import { compileBots } from "./sections/bots.ts";
import { Compilation } from "./sections/compilation.ts";
import { compileCapacities, compileView } from "./sections/game.ts";
import { compileTerrain, readLocations } from "./sections/locations.ts";
import { compileLookSections } from "./sections/look.ts";
import { compileDecor } from "./sections/places.ts";
import { readScripts } from "./sections/scripts.ts";
import { compileSolids } from "./sections/solids.ts";
import { compileStart } from "./sections/start.ts";
import { compileTables, idTable } from "./sections/tables.ts";
import { labelTypes } from "./sections/types.ts";
import { compileVisibility } from "./sections/variables.ts";
import { withoutEchoes, withoutMapEchoes } from "./source/echoes.ts";
import { caseClashes, labelOf, layersOf, overlay, type Layer, type ModFiles, type PackFiles } from "./source/files.ts";
import { resolveInheritance } from "./source/inherit.ts";
import { mergeLayers, readLayers, type Documents } from "./source/merge.ts";
import { checkOutline } from "./source/outline.ts";
import { Site } from "./source/site.ts";
import { rationingSuggestions } from "./source/suggest.ts";
import { compileStory } from "./story/compile.ts";
import { withLimbo } from "./story/limbo.ts";

export interface CompileResult {
  /** There is a pack exactly when there are no errors. */
  readonly pack?: CompiledPack;
  /** In order of file and line. */
  readonly errors: readonly Problem[];
  /** The definitions after mods and inheritance, with where each is written. Absent if a file cannot be read. */
  readonly source?: Site;
}

/** The section to blame when a table that has no section of its own is too long. */
const TABLE_SOURCES: Readonly<Record<string, string>> = {
  spots: "markers",
  lines: "dialogues",
  choices: "dialogues",
  shots: "cutscenes",
  stops: "taxi",
  offers: "actions",
  goods: "markets",
  solids: "locations",
  zoneBands: "zones",
};

/** Validates and compiles the files of a pack with its mods laid over it, reporting every mistake that it can find. */
export function compilePack(files: PackFiles, mods: readonly ModFiles[] = []): CompileResult {
  const layers = layersOf(files, mods);
  const [certain, problems]: Problem[][] = [caseClashes(layers), []];
  const documents = collecting(certain, () => readLayers(layers, problems));
  if (!documents) return { errors: certain };
  const { pack, source, laid, mightDraw } = rationingSuggestions(() => compileDocuments(layers, documents, problems));
  const { unread } = documents;
  const found = withoutEchoes(
    blameRemovals(mightDraw ? withoutMapEchoes(problems, mightDraw) : problems, laid),
    unread.map(({ text }) => text),
  );
  const labelled = found.map((problem) => ({ ...withClassHint(problem), file: labelOf(layers, problem.file) }));
  const errors = [...certain, ...unread.flatMap((file) => file.errors), ...labelled].sort(byPosition);
  return { pack: errors.length === 0 ? pack : undefined, errors, source: unread.length === 0 ? source : undefined };
}

function compileDocuments(
  layers: readonly Layer[],
  documents: Documents,
  problems: Problem[],
): Omit<CompileResult, "errors"> & { laid: readonly ModRecord[]; mightDraw?: (id: string) => boolean } {
  const merged = collecting(problems, () => mergeLayers(layers, documents, problems));
  const root = merged && collecting(problems, () => resolveInheritance(merged.root, problems));
  if (!merged || !root) return { laid: [] };
  const files = overlay(layers);
  const imported = importMaps(root, files, merged.drawn, problems);
  const source = Site.root(imported.root, problems);
  const modIds = merged.mods.map(({ id }) => id);
  const scripts = readScripts(layers, modIds, problems);
  const pack = compileSections(source, files, imported.maps, { mods: modIds, scripts, layers }, problems);
  return { pack, source, laid: merged.mods, mightDraw: imported.mightDraw };
}

function compileSections(
  root: Site,
  files: PackFiles,
  tiled: TiledMaps,
  { mods, scripts, layers }: { mods: string[]; scripts: Script[]; layers: readonly Layer[] },
  problems: Problem[],
): CompiledPack | undefined {
  checkOutline(root);
  const compilation = new Compilation(root);
  // Every type has a value for each of these, so too many of them would make the work quadratic.
  const { timers, entityVariables } = compilation.names;
  if (!withinLimits(root, { timers: idTable(timers), entityVariables: idTable(entityVariables) })) return undefined;
  const locations = readLocations(compilation, files, tiled, problems);
  const terrain = compileTerrain(compilation, locations);
  const { tables: told, story } = compileStory(compilation);
  const { tables: earned, progress } = compileProgress(compilation);
  const flat = { ...terrain.tables, ...told, ...earned, ...compileTables(compilation, locations) };
  const solids = compileSolids(compilation, locations, flat);
  const written = { ...flat, ...solids.tables };
  withinLimits(root, written);
  const [{ ids: opcodes }, needsScripts] = [compilation.assembler.opcodes, scripts.length > 0];
  const { tables, tiles } = withLimbo(withOrigins(written, root, layers, mods), terrain.tiles, opcodes, needsScripts);
  const game = root.at("game");
  const content = {
    id: game.at("id").text ?? "",
    title: game.at("title").or(game.at("id")).text ?? "",
    description: game.at("description").text?.trim() ?? "",
    mods: mods.length > 0 ? mods : undefined,
    mode: PACK_MODES.find((mode) => mode === game.at("mode").text),
    persistent: game.at("persistent").flag || undefined,
    view: compileView(compilation),
    visibility: compileVisibility(compilation),
    capacities: compileCapacities(compilation, tables.placements.rows),
    tables,
    opcodes,
    story,
    progress,
    types: labelTypes(compilation),
    tiles,
    solidTiles: solids.tiles.length > 0 ? solids.tiles : undefined,
    decor: compileDecor(compilation, locations),
    look: compileLookSections(compilation, locations, [...terrain.tiles, { kinds: solids.tiles }], files),
    bots: compileBots(compilation),
    start: compileStart(game, files),
    needsScripts: needsScripts || undefined,
    scripts: needsScripts ? scripts : undefined,
  };
  const pack = problems.length === 0 ? seal(content, game) : undefined;
  if (pack) keepRulePlaces(pack, compilation.assembler.places);
  return pack;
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
