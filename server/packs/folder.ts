import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import { fileProblem, PackError } from "../../host/pack/errors.ts";
import { MAX_NESTING, MAX_PACK_BYTES, MAX_PACK_FILES } from "../../host/pack/limits.ts";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EACCES: "there is no permission to read it",
  ELOOP: "its links go round in a circle",
};

/**
 * Every file of a pack, by its path inside the folder with "/" between the parts. Hidden files are left out.
 * Throws a `PackError`, in which `prefix` goes before each path.
 */
export async function readFolder(folder: string, prefix = ""): Promise<Map<string, Uint8Array>> {
  const root = await reading(folder, realpath(folder));
  try {
    return await readFiles(root);
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    throw new PackError(error.errors.map((problem) => ({ ...problem, file: prefix + problem.file })));
  }
}

async function readFiles(root: string): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  let bytes = 0;
  for await (const name of listFiles(root, "", 0)) {
    const path = await reading(name, realpath(join(root, name)));
    if (!path.startsWith(root + sep)) refuse(name, "this link leads outside the pack's folder");
    const content = await readContent(path, name);
    bytes += content.length;
    if (bytes > MAX_PACK_BYTES)
      refuse(name, `with this file the pack is over the limit of ${MAX_PACK_BYTES >> 20} MiB`);
    if (files.size === MAX_PACK_FILES) refuse(name, `the limit is ${MAX_PACK_FILES} files in a pack`);
    if (files.has(name.normalize())) refuse(name, "another file has this name, with its accents encoded differently");
    files.set(name.normalize(), content);
  }
  return files;
}

/** One file of content, which problems call `name`. Throws a `PackError`. */
export async function readContent(path: string, name = path): Promise<Uint8Array> {
  const stats = await reading(name, stat(path));
  if (!stats.isFile()) refuse(name, "this is not an ordinary file");
  if (stats.size > MAX_PACK_BYTES) refuse(name, `this file is over the limit of ${MAX_PACK_BYTES >> 20} MiB`);
  return reading(name, readFile(path));
}

async function* listFiles(root: string, prefix: string, depth: number): AsyncGenerator<string> {
  if (depth > MAX_NESTING) refuse(prefix, `folders nest past the limit of ${MAX_NESTING} levels`);
  for (const entry of await reading(prefix || ".", readdir(join(root, prefix), { withFileTypes: true }))) {
    if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
    if (entry.isDirectory()) yield* listFiles(root, `${prefix}${entry.name}/`, depth + 1);
    else yield prefix + entry.name;
  }
}

async function reading<Result>(name: string, work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    return refuse(name, REASONS[code] ?? message);
  }
}

function refuse(name: string, message: string): never {
  throw new PackError([fileProblem(name, message)]);
}
