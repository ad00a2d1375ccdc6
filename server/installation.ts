import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadKernel, type Kernel } from "../host/kernel/kernel.ts";
import { UserError } from "./cli/errors.ts";

/** A path inside the package. The search goes upwards, because this code runs both from source and from the build. */
export function installedPath(path: string): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "package.json")) && dirname(folder) !== folder) folder = dirname(folder);
  return join(folder, path);
}

/** A path inside the package that only a build creates. */
export function builtPath(path: string): string {
  const found = installedPath(path);
  if (!existsSync(found)) throw new UserError(`${found} is missing; "npm run build" makes it`);
  return found;
}

export async function installedKernel(): Promise<Kernel> {
  return loadKernel(await readFile(builtPath("dist/kernel.wasm")));
}

export async function installedVersion(): Promise<string> {
  return (JSON.parse(await readFile(installedPath("package.json"), "utf8")) as { version: string }).version;
}
