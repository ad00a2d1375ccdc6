// A user's project, outside the checkout, and the ways to get the package into it.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { installedPath } from "../../server/installation.ts";
import { writeInto } from "../support/scratch.ts";

export interface Tarball {
  readonly filename: string;
  readonly size: number;
  readonly files: readonly { readonly path: string }[];
}

const CHECKOUT = installedPath(".");
const INSTALL = ["install", "--no-audit", "--no-fund"];

export async function runIn(cwd: string, program: string, ...words: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(program, words, { cwd }).catch((error: Error & { stdout: string }) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

export function newProject(): string {
  const project = realpathSync(mkdtempSync(join(tmpdir(), "lockstride-user-")));
  writeInto(project, "package.json", JSON.stringify({ name: "user", private: true, type: "module" }));
  return project;
}

export async function packInto(project: string, ...flags: string[]): Promise<Tarball> {
  const output = await runIn(CHECKOUT, "npm", "pack", "--json", "--pack-destination", project, ...flags);
  return (JSON.parse(output) as Tarball[])[0];
}

/** With no registry: it links the production dependencies, and no others, from the checkout. */
export async function unpack(project: string, { filename }: Tarball): Promise<void> {
  const folder = join(project, "node_modules/lockstride");
  mkdirSync(folder, { recursive: true });
  await runIn(project, "tar", "-xzf", filename, "-C", folder, "--strip-components=1");
  const { dependencies, bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as {
    dependencies: object;
    bin: { lockstride: string };
  };
  const link = (name: string, target: string): void => {
    mkdirSync(dirname(join(project, "node_modules", name)), { recursive: true });
    symlinkSync(target, join(project, "node_modules", name));
  };
  for (const name of Object.keys(dependencies)) link(name, join(CHECKOUT, "node_modules", name));
  link(".bin/lockstride", join(folder, bin.lockstride));
}

export async function installFromTarball(project: string): Promise<void> {
  await runIn(project, "npm", ...INSTALL, `./${(await packInto(project)).filename}`);
}

/** It gets the last commit, and not the working tree. */
export async function installFromGit(project: string): Promise<void> {
  await runIn(project, "npm", ...INSTALL, `git+${pathToFileURL(CHECKOUT).href}`);
}
