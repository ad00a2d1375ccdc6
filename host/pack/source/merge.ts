import { collecting, fileProblem, PackError, type Position, type Problem } from "../errors.ts";
import { MAX_PACK_BYTES } from "../limits.ts";
import { readText } from "./text.ts";
import { isMapping, mappingNode, readYaml, type Node, type Reading } from "./yaml.ts";

/** A pack's files, by their path inside its folder with "/" between the parts. */
export type PackFiles = ReadonlyMap<string, Uint8Array | string>;

interface Section {
  readonly position: Position;
  readonly entries: Map<string | number, Node>;
}

/** Merges every YAML file into one mapping of sections. Throws a `PackError` if a file cannot be read at all. */
export function mergeFiles(files: PackFiles, problems: Problem[]): Node {
  const names = [...files.keys()].sort();
  const yamlNames = names.filter((name) => /\.ya?ml$/i.test(name));
  const fatal = [...sizeProblems(files), ...caseClashes(names)];
  if (yamlNames.length === 0) fatal.push(fileProblem("game.yaml", "a pack needs a YAML file with a game section"));
  if (fatal.length > 0) throw new PackError(fatal);
  const reading: Reading = { problems, aliasedValues: 0 };
  const documents = yamlNames.flatMap(
    (name) => collecting(fatal, () => readYaml(name, readText(name, files.get(name) ?? ""), reading)) ?? [],
  );
  // Without one file's definitions, every reference to them would be reported too.
  if (fatal.length > 0) throw new PackError(fatal);
  return mergeDocuments(documents, { file: yamlNames[0], line: 1, column: 1 }, problems);
}

function sizeProblems(files: PackFiles): Problem[] {
  let bytes = 0;
  const last = [...files].find(([, content]) => (bytes += content.length) > MAX_PACK_BYTES);
  return last ? [fileProblem(last[0], `with this file the pack is over the limit of ${MAX_PACK_BYTES >> 20} MiB`)] : [];
}

function caseClashes(names: readonly string[]): Problem[] {
  const seen = new Map<string, string>();
  return names.flatMap((name) => {
    const twin = seen.get(name.toLowerCase());
    seen.set(name.toLowerCase(), name);
    return twin ? [fileProblem(name, `its name differs from "${twin}" only in case, which some systems ignore`)] : [];
  });
}

function mergeDocuments(documents: readonly Node[], position: Position, problems: Problem[]): Node {
  const sections = new Map<string | number, Section>();
  for (const document of documents) {
    for (const [name, node] of entriesOf(document, 'a file must hold sections, such as "types:"', problems)) {
      const section: Section = sections.get(name) ?? {
        position: node.keyPosition ?? node.position,
        entries: new Map(),
      };
      sections.set(name, section);
      for (const [id, entry] of entriesOf(node, `${name}: must be a mapping of keys to values`, problems)) {
        const first = section.entries.get(id)?.keyPosition;
        const message = `${name}.${id} is already defined at ${first?.file}:${first?.line}`;
        if (first) problems.push({ ...(entry.keyPosition ?? entry.position), message });
        else section.entries.set(id, entry);
      }
    }
  }
  const nodes = [...sections].map(([name, section]) => [name, mappingNode(section.entries, section.position)] as const);
  return mappingNode(new Map(nodes), position);
}

function entriesOf(node: Node, message: string, problems: Problem[]): Iterable<[string | number, Node]> {
  if (isMapping(node)) return node.children ?? [];
  if (node.value !== null) problems.push({ ...node.position, message });
  return [];
}
