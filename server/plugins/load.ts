import { statSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import { messageOf, pluginFault, type Plugin } from "../../host/library/plugin.ts";
import { UserError } from "../cli/errors.ts";
import { endWithCommand } from "../cli/run.ts";
import { attempt } from "../files/faults.ts";
import { placeOf } from "./place.ts";
import { Strays } from "./strays.ts";

/** Nothing about it has been checked. */
type Exports = Partial<Plugin> & { readonly default?: Partial<Plugin> };

const EXTENSIONS = [".js", ".mjs", ".cjs", ".ts", ".mts", ".cts"];

/** Imports the files of `--plugin`, in order. Throws a `UserError`. */
export async function loadPlugins(files: readonly string[] = []): Promise<Plugin[]> {
  const plugins: Plugin[] = [];
  for (const file of files) {
    endWithCommand();
    const plugin = await loadPlugin(file);
    if (plugins.some(({ name }) => name === plugin.name)) {
      throw refusal(file, `another plugin has the name "${plugin.name}"`);
    }
    plugins.push(plugin);
  }
  return plugins;
}

async function loadPlugin(file: string): Promise<Plugin> {
  const isFile = attempt(`load the plugin ${file}`, () => statSync(file).isFile());
  if (!isFile || !EXTENSIONS.includes(extname(file))) {
    throw refusal(file, `it must be a file whose name ends in one of ${EXTENSIONS.join(", ")}`);
  }
  const strays = new Strays();
  const exported = await importFile(file, strays);
  const plugin: Partial<Plugin> | undefined = exported?.default ?? exported;
  const name = (typeof plugin === "object" ? plugin?.name : undefined) ?? basename(file, extname(file));
  const named = { name, start: plugin?.start, tick: plugin?.tick, stop: plugin?.stop };
  const fault = pluginFault(typeof plugin === "object" ? named : plugin);
  if (fault) throw refusal(file, fault);
  return strays.watching(plugin as Plugin, name);
}

/** jiti, because Node 20 runs no TypeScript, and no `export` in a project that says it is CommonJS. */
async function importFile(file: string, strays: Strays): Promise<Exports | undefined> {
  const { createJiti } = await import("jiti");
  const jiti = createJiti(import.meta.url, { fsCache: false, interopDefault: false });
  try {
    return await strays.importing(() => jiti.import<Exports>(resolve(file)));
  } catch (error) {
    throw refusal(file, messageOf(error).split("\nRequire stack:")[0].replace(/\s+/g, " ").trim() + placeOf(error));
  }
}

function refusal(file: string, reason: string): UserError {
  return new UserError(`cannot load the plugin ${file}: ${reason}`);
}
