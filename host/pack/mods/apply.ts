import { fileProblem, PackError, type Problem } from "../errors.ts";
import { check } from "../source/check.ts";
import type { Draft } from "../source/draft.ts";
import { headOf, mappingNode, type Key, type Node } from "../source/node.ts";
import { Site } from "../source/site.ts";
import { addDefinitions } from "./add.ts";
import { Changes } from "./changes.ts";
import type { DrawnChanges } from "./drawn.ts";
import { remove, type Removal } from "./remove.ts";
import { manifest, MOD_SECTIONS } from "./schema.ts";

/** A mod that has been laid on. */
export interface ModRecord {
  readonly id: string;
  readonly removals: readonly Removal[];
}

interface Mod {
  readonly sections: readonly (readonly [Key, Node])[];
  /** Where its `mod` section belongs. */
  readonly file: string;
}

const REDEFINED = '; change it under "patch:", or list it under "remove:" to replace it';

/** Removes, adds, patches and extends, in that order, however the mod's files are arranged. */
export function applyMod(
  root: Draft,
  mod: Mod,
  earlier: readonly ModRecord[],
  drawn: DrawnChanges,
  problems: Problem[],
): ModRecord {
  const id = identify(root, mod, earlier, problems);
  const named = (wanted: string): Node[] => mod.sections.flatMap(([name, node]) => (name === wanted ? [node] : []));
  const files = new Set(mod.sections.map(([, node]) => node.position.file));
  const isOwn = (node: Node): boolean => files.has(node.position.file);
  const removals = named("remove").flatMap((node) => remove(root, node, drawn, problems));
  for (const section of mod.sections.filter(([name]) => !MOD_SECTIONS.includes(name))) {
    addDefinitions(root, section, problems, (first) => (isOwn(first) ? "" : REDEFINED));
  }
  const changes = new Changes(root, isOwn, drawn, problems);
  for (const node of named("patch")) changes.apply("patch", node);
  for (const node of named("extend")) changes.apply("extend", node);
  return { id, removals };
}

/** The mod's id. Throws a `PackError` if it does not belong here, as all else that is wrong would follow from that. */
function identify(root: Draft, mod: Mod, earlier: readonly ModRecord[], problems: Problem[]): string {
  const game = root.get("game")?.get("id")?.first.value;
  const [node, second] = mod.sections.filter(([name]) => name === "mod").map(([, section]) => section) as (
    Node | undefined
  )[];
  if (node?.position.file !== mod.file) {
    const example = `mod: { id: my-mod, game: ${typeof game === "string" ? game : "GAME"} }`;
    throw new PackError([fileProblem(mod.file, `a mod needs this file, with a section such as "${example}"`)]);
  }
  if (second) problems.push({ ...headOf(second), message: `mod: this section is already in ${mod.file}` });
  const faults: Problem[] = [];
  const site = Site.root(mappingNode(new Map([["mod", node]]), node.position), faults).at("mod");
  const read = check(site, manifest);
  const isLaid = (id: string | undefined): boolean => earlier.some((other) => other.id === id);
  if (read && typeof game === "string" && read.game !== game) {
    site.at("game").report(`this mod is for "${read.game}", and the game is "${game}"`);
  }
  if (isLaid(read?.id)) site.at("id").report(`the mod "${read?.id}" is given twice`);
  for (const needed of read ? site.at("after").items() : []) {
    if (!isLaid(needed.text)) needed.report(`the mod "${needed.text}" must be given before this one`);
  }
  if (!read || faults.length > 0) throw new PackError(faults);
  return read.id;
}
