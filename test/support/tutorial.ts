// Reads the tutorial as a list of things to do.
import { readFileSync } from "node:fs";

export type Step = { readonly words: readonly string[] } | { readonly file: string; readonly text: string };

/** By numbered section. A block is a file if a name leads up to it, and otherwise must be commands. */
export function tutorialSections(): Step[][] {
  const [, ...sections] = readFileSync("docs/tutorial.md", "utf8").split(/^## /m);
  return sections.map((section) =>
    [...section.matchAll(/^(?:`(\S+)`:\n\n)?```(\w+)\n(.*?)^```$/gms)].flatMap(([, file, language, text]): Step[] => {
      if (file) return [{ file, text }];
      if (language !== "sh") throw new Error(`the tutorial does not say where this goes: ${text}`);
      const lines = text.trim().split("\n");
      return lines.map((line) => ({ words: line.split(" ") }));
    }),
  );
}
