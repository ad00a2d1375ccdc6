// A mod's files in storage, each under its SHA-256, with a list of them under its own.
import { createHash } from "node:crypto";
import type { PackFiles } from "../../host/pack/source/files.ts";
import { UserError } from "../cli/errors.ts";
import { getFile, putFile } from "../storage/files.ts";
import type { Storage } from "../storage/storage.ts";

/** Gives the hash of the list, which stands for them all. */
export async function mirrorFiles(storage: Storage, files: PackFiles): Promise<string> {
  const list: [path: string, hash: string][] = [];
  for (const path of [...files.keys()].sort()) list.push([path, await put(storage, files.get(path) ?? "")]);
  return put(storage, JSON.stringify(list));
}

/** Throws a `UserError` if one is missing or damaged. */
export async function mirroredFiles(storage: Storage, hash: string): Promise<PackFiles> {
  const list = JSON.parse(new TextDecoder().decode(await get(storage, hash))) as [string, string][];
  const files = new Map<string, Uint8Array>();
  for (const [path, own] of list) files.set(path, await get(storage, own));
  return files;
}

async function put(storage: Storage, content: Uint8Array | string): Promise<string> {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  await putFile(storage, hashOf(bytes), bytes);
  return hashOf(bytes);
}

async function get(storage: Storage, hash: string): Promise<Uint8Array> {
  const bytes = await getFile(storage, hash);
  if (bytes && hashOf(bytes) === hash) return bytes;
  throw new UserError(`the database's copy of a mod's file is ${bytes ? "damaged" : "missing"}: ${hash}`);
}

function hashOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}
