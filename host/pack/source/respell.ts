// Quotes do not change what a value means: "5" is a number where one is wanted, and 1.10 is text where text is.
import type { z } from "zod";
import type { Site } from "./site.ts";

type Issue = z.core.$ZodIssue;

const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)$/;

/** The site that an issue is about. A schema may have wrapped a short form, and then its path goes too far. */
export function siteOf(base: Site, { path }: Issue): Site {
  return (path as (string | number)[]).reduce((site, key) => {
    const isWrapped = typeof key === "number" ? !Array.isArray(site.value) : !site.isMapping && site.value !== null;
    return site.given && isWrapped ? site : site.at(key);
  }, base);
}

/** The value at a site, with each scalar that the issues find to be of the wrong kind turned into the right one. */
export function respelled(base: Site, issues: readonly Issue[]): unknown {
  const changes = issues.flatMap((issue) => changesFor(base, issue));
  if (changes.length === 0) return undefined;
  const holder: Record<string | number, unknown> = { value: JSON.parse(JSON.stringify(base.value)) };
  for (const [site, value] of changes) {
    const path = ["value", ...site.path.slice(base.path.length)];
    const parent = path.slice(0, -1).reduce((outer, key) => outer[key] as typeof holder, holder);
    parent[path[path.length - 1]] = value;
  }
  return holder.value;
}

function changesFor(base: Site, issue: Issue): [Site, unknown][] {
  const site = siteOf(base, issue);
  if (issue.code === "invalid_union") {
    const branches = issue.errors.map((inner) => inner.flatMap((each) => changesFor(site, each)));
    return branches.find((changes) => changes.length > 0) ?? [];
  }
  const literals = issue.code === "invalid_value" ? issue.values.map((value) => typeof value) : [];
  const kinds: string[] = issue.code === "invalid_type" ? [issue.expected] : literals;
  const value = kinds.map((kind) => asKind(site, kind)).find((other) => other !== undefined);
  return value === undefined || value === site.value ? [] : [[site, value]];
}

function asKind({ text, flag }: Site, kind: string): unknown {
  if (kind === "boolean") return flag;
  if (kind === "string") return text;
  return (kind === "number" || kind === "int") && DECIMAL.test(text ?? "") ? Number(text) : undefined;
}
