import type { KernelSchema } from "../kernel/schema.ts";
import { ticksPerSecond, type CompiledPack } from "../pack/compiled.ts";
import { collecting, PackError, type Problem } from "../pack/errors.ts";
import { Quantities } from "../pack/expressions/quantities.ts";
import { MAX_NESTING } from "../pack/limits.ts";
import { collectNames, Names } from "../pack/names.ts";
import { check } from "../pack/source/check.ts";
import { isYaml, type ModFiles, type PackFiles } from "../pack/source/files.ts";
import { Site } from "../pack/source/site.ts";
import { readText } from "../pack/source/text.ts";
import { readYaml, type Reading } from "../pack/source/yaml.ts";
import type { EventKind } from "../simulation/events.ts";
import type { Action, Context } from "./context.ts";
import { playthroughFile } from "./schema.ts";
import { compileStep, type Step } from "./steps.ts";

export const PLAYTHROUGH_FOLDER = "tests/";
const MAX_STEPS = 100_000;
const TOO_DEEP = `sequences nest deeper than the limit of ${MAX_NESTING} levels`;

export interface PlannedStep {
  readonly site: Site;
  readonly player: string | undefined;
  readonly action: Action;
  /** The `run` steps that lead to it, innermost first. */
  readonly callers: readonly Site[];
}

export interface Playthrough {
  readonly name: string;
  readonly site: Site;
  readonly seed: number;
  readonly players: readonly string[];
  readonly bots: number;
  readonly watched: ReadonlySet<EventKind>;
  readonly aliases: Context["aliases"];
  /** With its sequences written out. */
  steps(): Iterable<PlannedStep>;
}

/** A compiled game, with its definitions as `compilePack` gives them. */
export interface Subject {
  readonly pack: CompiledPack;
  readonly source: Site;
  readonly schema: KernelSchema;
}

/** A game's playthrough files and its mods', by what problems call them. A mod's replaces one with the same path. */
export function playthroughFiles(game: PackFiles, mods: readonly ModFiles[] = []): PackFiles {
  const layers = [{ prefix: "", files: game }, ...mods.map(({ name, files }) => ({ prefix: `${name}/`, files }))];
  const labelled = layers.flatMap(({ prefix, files }) =>
    [...files]
      .filter(([name]) => name.startsWith(PLAYTHROUGH_FOLDER) && isYaml(name))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([name, content]) => [name, [prefix + name, content]] as const),
  );
  return new Map(new Map(labelled).values());
}

/** In order of file and line. Throws a `PackError` with every mistake in the files. */
export function readPlaythroughs({ pack, source, schema }: Subject, files: PackFiles): Playthrough[] {
  const problems: Problem[] = [];
  const roots = readRoots(files, problems);
  const scope = { names: collectNames(source), tickRate: ticksPerSecond(pack) };
  const aliases = addAliases(scope.names.placements, roots);
  const context: Context = { ...scope, pack, schema, aliases, quantities: new Quantities(scope), watched: new Set() };
  const sequences = new Sequences(context, definitions(roots, "sequences"));
  const playthroughs = definitions(roots, "playthroughs").map((site) => compilePlaythrough(context, sequences, site));
  if (problems.length === 0) return playthroughs;
  throw new PackError(problems.sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column));
}

function readRoots(files: PackFiles, problems: Problem[]): Site[] {
  const [fatal, reading]: [Problem[], Reading] = [[], { problems, aliasedValues: 0 }];
  const nodes = [...files].flatMap(
    ([name, content]) => collecting(fatal, () => readYaml(name, readText(name, content), reading)) ?? [],
  );
  if (fatal.length > 0) throw new PackError(fatal);
  const roots = nodes.filter(({ value }) => value !== null).map((node) => Site.root(node, problems));
  for (const root of roots) check(root, playthroughFile);
  return roots;
}

/** They come first, since a sequence can use a name that another file gives. */
function addAliases(placements: Names, roots: readonly Site[]): Map<number, string> {
  const lists = roots.flatMap((root) => [
    ...root.at("sequences").entries(),
    ...root
      .at("playthroughs")
      .entries()
      .map((site) => site.at("steps")),
  ]);
  const steps = lists.flatMap((list) => list.items());
  const authored = new Set(placements.ids);
  const aliases = new Map<number, string>();
  for (const site of steps.flatMap((step) => [step, ...step.entries()]).map((part) => part.at("as"))) {
    if (site.text === undefined) continue;
    if (authored.has(site.text)) site.report(`"${site.text}" is the id of a placement`);
    else aliases.set(placements.add(site.text), site.text);
  }
  return aliases;
}

function definitions(roots: readonly Site[], section: string): Site[] {
  const byName = new Map<string, Site>();
  for (const root of roots) {
    for (const site of root
      .at(section)
      .entries()
      .sort((a, b) => a.position.line - b.position.line)) {
      const first = byName.get(site.key)?.position;
      if (first) site.reportKey(`this is already defined at ${first.file}:${first.line}`);
      else byName.set(site.key, site);
    }
  }
  return [...byName.values()];
}

function compilePlaythrough(context: Context, sequences: Sequences, site: Site): Playthrough {
  const { quantities, pack, watched, aliases } = context;
  const steps = site
    .at("steps")
    .items()
    .map((step) => compileStep(context, step));
  if (sequences.count(steps, []) > MAX_STEPS)
    site.report(`with its sequences, this is over the limit of ${MAX_STEPS} steps`);
  return {
    name: site.key,
    site,
    seed: quantities.fixed(site.at("seed"), "number", [0, 2 ** 31 - 1], "1"),
    players: site.at("players").given
      ? site
          .at("players")
          .items()
          .map(({ text }) => text ?? "")
      : ["player"],
    bots: quantities.fixed(site.at("bots"), "number", [0, pack.capacities.players]),
    watched,
    aliases,
    steps: () => sequences.expand(steps, undefined, []),
  };
}

class Sequences {
  private readonly names: Names;
  private readonly bodies: readonly Step[][];
  private readonly counts = new Map<number, number>();

  constructor(context: Context, sites: readonly Site[]) {
    this.names = new Names(
      "sequence",
      sites.map(({ key }) => key),
    );
    this.bodies = sites.map((site) => site.items().map((step) => compileStep(context, step)));
    this.bodies.forEach((steps, row) => this.counts.set(row, this.count(steps, [row])));
  }

  /** How many steps these stand for. `open` has the sequences that are running them. */
  count(steps: readonly Step[], open: readonly number[]): number {
    return steps.reduce((sum, { sequence }) => sum + 1 + (sequence ? this.countRun(sequence, open) : 0), 0);
  }

  *expand(steps: readonly Step[], inherited: string | undefined, callers: readonly Site[]): Generator<PlannedStep> {
    for (const { site, player = inherited, action, sequence } of steps) {
      if (action) yield { site, player, action, callers };
      if (!sequence) continue;
      if (callers.length === MAX_NESTING) throw new PackError([{ ...sequence.position, message: TOO_DEEP }]);
      yield* this.expand(this.bodies[this.names.row(sequence)], player, [site, ...callers]);
    }
  }

  private countRun(site: Site, open: readonly number[]): number {
    const row = this.names.optional(site) - 1;
    if (open.includes(row))
      site.report(`sequences run each other in a circle: ${[...open, row].map((at) => this.names.ids[at]).join(", ")}`);
    else if (open.length === MAX_NESTING) site.report(TOO_DEEP);
    else if (row >= 0 && !this.counts.has(row)) this.counts.set(row, this.count(this.bodies[row], [...open, row]));
    return this.counts.get(row) ?? 0;
  }
}
