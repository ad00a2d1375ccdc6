// The game that `lockstride new` writes.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { stringify } from "yaml";
import { packSchemas } from "../../host/pack/reference/json-schema.ts";
import { isYaml } from "../../host/pack/source/files.ts";
import { readText } from "../../host/pack/source/text.ts";
import { UserError } from "../cli/errors.ts";
import { attempt } from "../files/faults.ts";
import { installedPath } from "../installation.ts";
import { readFolder } from "../packs/folder.ts";

export interface GameName {
  readonly id: string;
  readonly title: string;
}

/** It is hidden, so it is no part of the pack. */
const SCHEMAS = ".lockstride";
const LONGEST_NAME = 60;

function nameFromFolder(folder: string): GameName {
  const name = basename(resolve(folder)).normalize();
  const words = name.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  const id = (/^\p{L}/u.test(words[0] ?? "") ? words : ["game", ...words]).join("-");
  const spaced = name.replace(/[\s\p{Cc}_-]+/gu, " ").trim();
  const title = spaced === spaced.toLowerCase() ? spaced.replace(/(?<=^| )\p{Ll}/gu, capital) : spaced;
  return { id: shortened(id), title: shortened(title) || "Game" };
}

/** Writes the game into a folder that is new or has only hidden files, such as `.git`. Throws a `UserError`. */
export async function writeStarter(folder: string): Promise<GameName & { readonly files: string[] }> {
  if (folder === "") throw new UserError("the folder needs a name");
  const name = nameFromFolder(folder);
  const files = await starterFiles(name);
  attempt(`make the folder ${folder}`, () => mkdirSync(folder, { recursive: true }));
  const inTheWay = attempt(`read ${folder}`, () => readdirSync(folder)).find(
    (entry) => !entry.startsWith(".") || entry === SCHEMAS,
  );
  if (inTheWay !== undefined) {
    throw new UserError(`${folder} is not empty: it has ${inTheWay}. Nothing was written; choose a new folder`);
  }
  for (const [file, text] of files) {
    const path = join(folder, file);
    attempt(`write ${path}`, () => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text, { flag: "wx" });
    });
  }
  return { ...name, files: [...files.keys()].sort() };
}

async function starterFiles({ id, title }: GameName): Promise<Map<string, string>> {
  const template = await readFolder(installedPath("templates/starter"));
  const files = new Map([...template].map(([file, bytes]) => [file, withSchema(file, readText(file, bytes))]));
  const fill = (file: string, pattern: RegExp, line: string): void =>
    void files.set(
      file,
      files.get(file)!.replace(pattern, () => line),
    );
  fill("game.yaml", /id: starter\n/, `id: ${stringify(id)}`);
  fill("game.yaml", /title: Starter\n/, `title: ${stringify(title, { lineWidth: 0 })}`);
  fill("README.md", /^# Starter/, `# ${title}`);
  for (const [name, schema] of Object.entries(packSchemas())) files.set(`${SCHEMAS}/${name}`, JSON.stringify(schema));
  return files;
}

function withSchema(file: string, text: string): string {
  if (!isYaml(file)) return text;
  const root = "../".repeat(file.split("/").length - 1) || "./";
  const kind = file.startsWith("tests/") ? "playthrough" : "game";
  return `# yaml-language-server: $schema=${root}${SCHEMAS}/${kind}.schema.json\n${text}`;
}

function capital(letter: string): string {
  return letter.toUpperCase();
}

/** It does not cut a character in two. */
function shortened(text: string): string {
  return text
    .slice(0, LONGEST_NAME)
    .replace(/\p{Surrogate}$/u, "")
    .trim();
}
