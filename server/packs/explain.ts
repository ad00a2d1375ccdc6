import { formatProblem, PackError, type Problem } from "../../host/pack/errors.ts";
import { excerpt } from "../../host/pack/excerpt.ts";
import { readText } from "../../host/pack/source/text.ts";
import { readContent, readFolder } from "./folder.ts";
import { packFolder } from "./load.ts";
import { readMods } from "./mods.ts";
import type { Target } from "./target.ts";

/** Problems for people: each with its line, if the file is text, and a caret at its column. */
export async function explainProblems(problems: readonly Problem[], target: Target): Promise<string> {
  const files = (await unlessRefused(() => filesOf(target))) ?? new Map<string, Uint8Array | string>();
  if (problems.some(({ file }) => file === target.path)) {
    files.set(target.path, (await unlessRefused(() => readContent(target.path))) ?? "");
  }
  const lines = new Map<string, string[]>();
  for (const file of new Set(problems.map((problem) => problem.file))) {
    lines.set(file, (await unlessRefused(() => readText(file, files.get(file) ?? "").split("\n"))) ?? []);
  }
  const explained = problems.map((problem) => [
    formatProblem(problem),
    ...excerpt(lines.get(problem.file) ?? [], problem),
  ]);
  return explained.flat().join("\n");
}

/** Read as they are for compiling, so that nothing from outside their folders can be shown. */
async function filesOf({ path, mods }: Target): Promise<Map<string, Uint8Array | string>> {
  const files = new Map<string, Uint8Array | string>(await readFolder(await packFolder(path)));
  for (const mod of await readMods(mods)) {
    for (const [name, content] of mod.files) files.set(`${mod.name}/${name}`, content);
  }
  return files;
}

/** Why a file cannot be read is among the problems already. */
async function unlessRefused<Result>(work: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof PackError) return undefined;
    throw error;
  }
}
