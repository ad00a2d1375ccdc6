// A conversation becomes rules that each say the next line, so the kernel needs no tree.
import type { PackTable } from "../compiled.ts";
import { NOTHING, type Code } from "../rules/code.ts";
import type { Compilation } from "../sections/compilation.ts";
import { tableOf, type TableRow } from "../sections/rows.ts";
import type { Site } from "../source/site.ts";
import { suggest } from "../source/suggest.ts";
import { linesOf, type LineEntry } from "./outline.ts";
import type { Story } from "./story.ts";
import { idIn, lineOf, textOf } from "./words.ts";

interface Compiled {
  readonly tables: Record<"dialogues" | "lines" | "choices", PackTable>;
  readonly words: Pick<Story, "lines" | "choices">;
}

interface ChoiceEntry {
  readonly row: TableRow;
  readonly text: string;
}

export function compileDialogues(compilation: Compilation): Compiled {
  const { root, names, assembler } = compilation;
  const [lines, choices] = [linesOf(root), new Map<string, ChoiceEntry>()];
  const starts = root
    .at("dialogues")
    .entries()
    .map((dialogue) => ({ start: assembler.assemble(going(compilation, dialogue, dialogue.at("start")), dialogue) }));
  const rows = lines.map((line, row) => {
    const { dialogue, node, first, last } = line;
    const firstChoice = choices.size;
    if (last) addChoices(compilation, line, choices);
    const next: Code = last ? going(compilation, dialogue, node.at("goto")) : ["say", row + 1];
    const rule = first ? compilation.rule(node.at("do")) : 0;
    return { rule, next: assembler.assemble(next, node), firstChoice, choiceCount: choices.size - firstChoice };
  });
  return {
    tables: {
      dialogues: tableOf(starts, names.dialogues.ids),
      lines: tableOf(rows, names.lines.ids),
      choices: tableOf(
        Array.from(choices.values(), ({ row }) => row),
        [...choices.keys()],
      ),
    },
    words: {
      lines: lines.map(({ site, dialogue }) => lineOf(names, site, idIn(names.speakers, dialogue.at("speaker")))),
      choices: Array.from(choices.values(), ({ text }) => text),
    },
  };
}

function addChoices(compilation: Compilation, { dialogue, node }: LineEntry, choices: Map<string, ChoiceEntry>): void {
  const { assembler, prices, steps } = compilation;
  for (const [index, choice] of node.at("choices").items().entries()) {
    const id = `${dialogue.key}.${node.key}.${choice.at("id").text ?? index + 1}`;
    if (choices.has(id)) choice.at("id").report("another of the choices has this id");
    const rule: Code = ["list", steps.compile(choice.at("do")), going(compilation, dialogue, choice.at("goto"))];
    const row = {
      allowed: compilation.condition(choice.at("if")),
      offer: prices.optional(choice.at("cost")),
      once: Number(choice.at("once").flag ?? false),
      rule: assembler.assemble(rule, choice),
    };
    choices.set(id, { row, text: textOf(choice.at("text")) });
  }
}

/** Code that says the first line of a node, or of the first branch that holds. */
function going(compilation: Compilation, dialogue: Site, site: Site): Code {
  if (!Array.isArray(site.value)) return saying(compilation, dialogue, site);
  const branches = site.items();
  const always = branches.findIndex((branch) => !branch.at("if").given);
  if (always >= 0) branches.at(always + 1)?.report('this is never reached, because the branch before it has no "if"');
  return branches.reduceRight<Code>((otherwise, branch) => {
    const taken = saying(compilation, dialogue, branch.at("goto"));
    return branch.at("if").given ? ["if", compilation.quantities.condition(branch.at("if")), taken, otherwise] : taken;
  }, NOTHING);
}

function saying({ names }: Compilation, dialogue: Site, site: Site): Code {
  if (site.text === undefined) return NOTHING;
  const row = dialogue.at("nodes", site.text).given ? names.lines.find(`${dialogue.key}.${site.text}`) : undefined;
  if (row !== undefined) return ["say", row];
  const nodes = dialogue
    .at("nodes")
    .entries()
    .map(({ key }) => key);
  site.report(`this dialogue has no node "${site.text}"${suggest(site.text, nodes)}`);
  return NOTHING;
}
