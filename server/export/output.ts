// Writes a site into a folder that may hold other things. A manifest says which files there are an export's own.
import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { UserError } from "../cli/errors.ts";
import { replaceFile } from "../files/atomic.ts";
import { attempt } from "../files/faults.ts";
import type { SiteFiles } from "./site.ts";

const MANIFEST = ".lockstride-export.json";
const ADVICE = "move it away, or choose another folder with --out";

const inside = z.string().refine((path) => !path.split(/[/\\]/).includes(".."));
const manifest = z.object({ files: z.array(z.object({ path: inside, sha256: z.string() })) });
type Written = z.infer<typeof manifest>["files"][number];

/** Replaces an earlier export. If any other file is in the way, it throws a `UserError` and changes nothing. */
export function writeSite(folder: string, files: SiteFiles): void {
  const fresh = [...files].map(([path, bytes]) => ({ path, sha256: digest(bytes) }));
  const earlier = readManifest(folder).filter((file) => isUnchanged(folder, file));
  const own = new Set([...earlier, ...fresh.filter((file) => isUnchanged(folder, file))].map(({ path }) => path));
  const foreign = fresh.find(({ path }) => !own.has(path) && entryAt(join(folder, path)));
  if (foreign) {
    throw new UserError(`${join(folder, foreign.path)} is not as an export wrote it, and would be lost; ${ADVICE}`);
  }
  // Both lists, so that an export which is interrupted can be run again.
  write(join(folder, MANIFEST), listed([...earlier, ...fresh]));
  for (const [path, bytes] of files) write(join(folder, path), bytes);
  for (const { path } of earlier.filter(({ path }) => !files.has(path))) {
    attempt(`remove ${join(folder, path)}`, () => rmSync(join(folder, path), { force: true }));
  }
  write(join(folder, MANIFEST), listed(fresh));
}

function readManifest(folder: string): Written[] {
  const path = join(folder, MANIFEST);
  if (!entryAt(path)) return [];
  try {
    return manifest.parse(JSON.parse(readFileSync(path, "utf8"))).files;
  } catch {
    throw new UserError(`${path} is not an export's list of files; ${ADVICE}`);
  }
}

function isUnchanged(folder: string, { path, sha256 }: Written): boolean {
  const file = join(folder, path);
  return !!entryAt(file)?.isFile() && digest(attempt(`read ${file}`, () => readFileSync(file))) === sha256;
}

function entryAt(path: string): ReturnType<typeof lstatSync> {
  return attempt(`write into ${dirname(path)}`, () => lstatSync(path, { throwIfNoEntry: false }));
}

function write(path: string, bytes: Uint8Array): void {
  attempt(`write into ${dirname(path)}`, () => mkdirSync(dirname(path), { recursive: true }));
  replaceFile(path, bytes);
}

function listed(files: readonly Written[]): Uint8Array {
  return Buffer.from(`${JSON.stringify({ files }, undefined, 2)}\n`);
}

function digest(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}
