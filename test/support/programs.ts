import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** A program that tests run, and where to look for it. */
export interface Program {
  /** The environment variable that gives its path. */
  readonly setting: string;
  readonly names: readonly string[];
  readonly usualPlaces: readonly string[];
}

export function onPath(name: string): string[] {
  return (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
}

export function findProgram({ setting, names, usualPlaces }: Program): string | undefined {
  const chosen = process.env[setting];
  if (chosen && !existsSync(chosen)) throw new Error(`${setting} is ${chosen}, and there is no such file`);
  return chosen || [...names.flatMap(onPath), ...usualPlaces].find(existsSync);
}
