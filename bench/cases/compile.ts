import { parse, stringify } from "yaml";
import { compilePack } from "../../host/pack/compile.ts";
import { isYaml, type PackFiles } from "../../host/pack/source/files.ts";
import { readText } from "../../host/pack/source/text.ts";
import { installedPath } from "../../server/installation.ts";
import { readFolder } from "../../server/packs/folder.ts";
import { figure, type Row } from "../report.ts";

type Sections = Record<string, Record<string, unknown>>;

const COPIED = ["types", "functions", "locations", "markers", "placements", "models", "sounds", "particles", "bots"];
const RUNS = 5;

export async function benchCompile(): Promise<Row[]> {
  const horde = await readFolder(installedPath("content/horde"));
  return [false, true].map((isWrong) => {
    const packs = [10, 1].map((times) => multiplied(horde, times, isWrong));
    // The two take turns, so that a slow spell of the machine falls on both.
    const turns = Array.from({ length: RUNS }, () => packs.map((files) => compilingMs(files, isWrong)));
    const [ten, one] = [0, 1].map((side) => Math.min(...turns.map((turn) => turn[side])));
    return {
      work: `Compiling Horde, and ten times its definitions and maps${isWrong ? ", with a mistake in most types" : ""}`,
      ours: `${figure(one, " ms")}; ${figure(ten, " ms")}`,
      result: figure(ten / one, " times"),
      target: { text: "at most 12 times", met: ten / one <= 12 },
    };
  });
}

function compilingMs(files: PackFiles, isWrong: boolean): number {
  const start = performance.now();
  const { pack, errors } = compilePack(files);
  if (!pack !== isWrong) throw new Error(`the pack is not as it was meant to be: ${errors.at(0)?.message}`);
  return performance.now() - start;
}

/** Each copy has ids of its own, and refers to those of the first. */
function multiplied(horde: PackFiles, times: number, isWrong: boolean): PackFiles {
  const files = new Map(horde);
  for (const [name, content] of [...horde].filter(([path]) => isYaml(path) && !path.startsWith("tests/"))) {
    const text = readText(name, content)
      .replace(/\bat: \[[\d.]+, [\d.]+\](?= \}|, (radius|facing))/g, (at) =>
        name === "keep.yaml" ? `${at}, location: keep` : at,
      )
      .replaceAll("model: ", isWrong ? "model: x" : "model: ");
    const sections = parse(text, { merge: true }) as Sections;
    for (let copy = 0; copy < times; copy++) {
      const yaml = stringify(copy === 0 ? sections : renamed(sections, copy), { aliasDuplicateObjects: false });
      files.set(copy === 0 ? name : `${copy}/${name}`, yaml);
    }
  }
  return files;
}

function renamed(sections: Sections, copy: number): Sections {
  const copies = Object.entries(sections)
    .filter(([name]) => COPIED.includes(name))
    .map(([name, definitions]) => {
      const entries = Object.entries(definitions).map(([id, value]) => [`${id}-${copy}`, value] as const);
      return [name, Object.fromEntries(entries)] as const;
    });
  return Object.fromEntries(copies);
}
