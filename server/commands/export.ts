import { Command, InvalidArgumentError } from "commander";
import { jsonOption, modOption } from "../cli/options.ts";
import { oneLine, printResult, type OutputOptions } from "../cli/output.ts";
import { writeSite } from "../export/output.ts";
import { siteFiles } from "../export/site.ts";
import { loadPack } from "../packs/load.ts";

interface ExportOptions extends OutputOptions {
  readonly out: string;
  readonly mod?: readonly string[];
}

export function exportCommand(): Command {
  return new Command("export")
    .description("write a static single-player site, for itch.io or GitHub Pages")
    .argument("<PACK>", "a folder, or the name of a bundled game")
    .requiredOption("--out <DIR>", "the folder to write into; an earlier export there is replaced", parseFolder)
    .addOption(modOption())
    .addOption(jsonOption())
    .action(exportSite);
}

async function exportSite(name: string, options: ExportOptions): Promise<void> {
  const pack = await loadPack(name, { mods: options.mod });
  const files = await siteFiles(pack);
  writeSite(options.out, files);
  const bytes = [...files.values()].reduce((sum, { length }) => sum + length, 0);
  printResult(options, { fingerprint: pack.fingerprint, files: [...files.keys()], bytes }, [
    `Exported ${oneLine(pack.title)} to ${options.out}: ${files.size} files, ${Math.ceil(bytes / 1024)} KiB.`,
    "Put the folder on any web server, or zip what it holds for itch.io.",
  ]);
}

function parseFolder(text: string): string {
  if (text === "") throw new InvalidArgumentError("It must name a folder.");
  return text;
}
