// docs/reference.md, from the schemas that check packs.
import { sections } from "../format.ts";
import { manifest, MOD_VERBS } from "../mods/schema.ts";
import { OPERATIONS } from "../rules/operations.ts";
import { convert, type JsonSchema } from "./convert.ts";
import { modifierSchemas, operationSchemas } from "./json-schema.ts";
import { keysOf, kindOf, type KeyRow } from "./keys.ts";

export interface Chapter {
  readonly title: string;
  readonly description?: string;
  readonly shape?: string;
  readonly keys: readonly KeyRow[];
}

const INTRODUCTION = `# Reference

Every key of a pack. \`npm run reference\` writes this page from the schemas that check packs, so edit those and not this.
[Packs](packs.md) explains the files and how values are written, and [Rules](rules.md) explains steps and expressions.

A quantity is a number, a length, a time or an expression. In a key's path, \`*\` is a name that you choose, and \`[]\` is
an item of a list.`;

export function referenceChapters(): Chapter[] {
  const modifiers = keysOf({ properties: modifierSchemas() }).filter(({ path }) => !path.startsWith("as."));
  return [
    ...Object.entries(sections).map(([name, schema]) => sectionChapter(name, convert(schema))),
    {
      title: "Operations",
      description: "A step has one of these. One whose value is a target can also stand alone, as a bare word.",
      keys: Object.entries(operationSchemas()).flatMap(([name, schema]) => operationRows(name, schema)),
    },
    {
      title: "Modifiers",
      description:
        "Any step can have these beside its operation. They apply from the top down. `as` takes the same keys as `target`.",
      keys: modifiers,
    },
    {
      title: "Mods",
      description: "The sections that only [a mod](mods.md) has.",
      keys: [...keysOf({ properties: { mod: convert(manifest) } }), ...words(MOD_VERBS)],
    },
  ];
}

function words(summaries: Readonly<Record<string, string>>): KeyRow[] {
  return Object.entries(summaries).map(([path, description]) => ({ path, kind: "", fallback: "", description }));
}

/** Its tables have yet to be aligned. */
export function referencePage(): string {
  const chapters = referenceChapters();
  const contents = chapters.map(({ title }) => `[${title}](#${title.replaceAll("`", "").toLowerCase()})`).join(", ");
  const texts = chapters.map(({ title, description, shape, keys }) => [
    `## ${title}`,
    [description, shape].join(" "),
    table(keys),
  ]);
  return [INTRODUCTION, contents, ...texts.flat()].join("\n\n");
}

function sectionChapter(name: string, schema: JsonSchema): Chapter {
  const { description, additionalProperties: each } = schema;
  const shape = typeof each === "object" ? `Each key is an id${valueOf(each)}.` : "";
  return { title: `\`${name}\``, description, shape, keys: keysOf(schema) };
}

function valueOf(definition: JsonSchema): string {
  const kind = kindOf(definition).replace(/^(mapping|quantity)/, "a $1");
  return `, and its value is ${kind}`;
}

/** Targets are described once, with the modifiers. */
function operationRows(name: string, schema: JsonSchema): KeyRow[] {
  const [first, ...others] = keysOf(schema).filter(({ path }) => !path.includes("."));
  const kind = OPERATIONS.get(name)?.value ? first.kind : "target";
  return [{ ...first, kind, fallback: "" }, ...others.map((row) => ({ ...row, path: `${name}: ..., ${row.path}` }))];
}

/** A column that would be empty is left out. */
function table(keys: readonly KeyRow[]): string {
  const rows = keys.map(({ path, kind, fallback, description = "" }) => [`\`${path}\``, kind, fallback, description]);
  const line = (cells: readonly string[]): string => {
    const kept = cells.filter((_, column) => rows.some((row) => row[column]));
    return `| ${kept.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  };
  return rows.length === 0
    ? ""
    : [["Key", "Value", "Default", "Meaning"], ["-", "-", "-", "-"], ...rows].map(line).join("\n");
}
