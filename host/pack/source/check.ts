import type { z } from "zod";
import { keyHint, kindHint } from "./hints.ts";
import { respelled, siteOf } from "./respell.ts";
import type { Site } from "./site.ts";
import { suggest } from "./suggest.ts";

type Issue = z.core.$ZodIssue;

const KINDS: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  object: "a mapping of keys to values",
  record: "a mapping of keys to values",
  array: "a list",
  tuple: "a list",
};

/** Parses what is written at a site, and reports each way in which it departs from a schema. */
export function check<Schema extends z.ZodType>(site: Site, schema: Schema): z.output<Schema> | undefined {
  const first = schema.safeParse(site.value, { error: explain });
  const value = first.error && respelled(site, first.error.issues);
  const result = value === undefined ? first : schema.safeParse(value, { error: explain });
  for (const issue of result.error?.issues ?? []) reportIssue(site, issue);
  return result.data;
}

/** The same for a section of definitions, of which it gives those that are sound. */
export function checkEach<Item extends z.ZodType>(
  site: Site,
  schema: z.ZodRecord<z.ZodString, Item>,
): Record<string, z.output<Item>> {
  const each = (entry: Site): [string, z.output<Item>][] => {
    const parsed = check(entry, schema.valueType);
    return parsed === undefined ? [] : [[entry.key, parsed]];
  };
  return check(site, schema) ?? Object.fromEntries(site.entries().flatMap(each));
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "unrecognized_keys":
      // Only here is the schema at hand, so the message carries its keys to `reportIssue`.
      return Object.keys((issue.inst as Partial<z.ZodObject> | undefined)?.shape ?? {}).join(" ") || " ";
    case "invalid_type":
      return `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return `${JSON.stringify(issue.input)} is not allowed${suggest(String(issue.input), issue.values.map(String))}`;
    case "too_small":
      return `must ${bound(issue.origin, "at least", issue.minimum)}`;
    case "too_big":
      return `must ${bound(issue.origin, "at most", issue.maximum)}`;
    default:
      return undefined;
  }
}

function bound(origin: string, side: string, limit: number | bigint): string {
  const unit = origin === "string" ? "character" : origin === "array" ? "item" : undefined;
  return unit ? `have ${side} ${limit} ${unit}${limit === 1 ? "" : "s"}` : `be ${side} ${limit}`;
}

function reportIssue(base: Site, issue: Issue): void {
  const site = siteOf(base, issue);
  if (!site.given) return site.report("this is required");
  if (issue.code === "unrecognized_keys") {
    const known = issue.message.split(" ").filter(Boolean);
    for (const key of issue.keys) site.at(key).reportKey(`unknown key${keyHint(site, key, known)}`);
  } else if (issue.code === "invalid_key") {
    site.reportKey(issue.issues[0].message);
  } else if (issue.code === "invalid_union" && issue.errors.some(hasRightKind)) {
    for (const inner of issue.errors.find(hasRightKind) ?? []) reportIssue(site, inner);
  } else {
    const message = issue.message + (issue.code === "invalid_type" ? kindHint(site, issue.expected) : "");
    site.report(site.value === null ? `is empty, and ${message}` : message);
  }
}

/** Whether a branch of a union failed on details, which makes it the one that the author meant. */
function hasRightKind(issues: readonly Issue[]): boolean {
  return !issues.some(({ code, path }) => path.length === 0 && (code === "invalid_type" || code === "invalid_union"));
}
