import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { installedPath } from "../../server/installation.ts";

const PAGES = readdirSync(installedPath("docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

function proseOf(page: string): string {
  return readFileSync(installedPath(page), "utf8").replace(/^ *```.*?^ *```/gms, "");
}

/** As GitHub makes them. */
function anchorsOf(page: string): string[] {
  return Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

const links = ["README.md", ...PAGES].flatMap((page) =>
  Array.from(proseOf(page).matchAll(/\]\(([^)\s]+)\)|(?:src|href)="(.*?)"/g), (match) => match[1] ?? match[2])
    .filter((link) => !/^\w+:/.test(link))
    .map((link) => {
      const [path, anchor] = link.split("#");
      return { page, link, anchor, file: path ? join(dirname(page), path).replaceAll("\\", "/") : page };
    }),
);

test("every relative link leads to a file, and to a heading of it", () => {
  const broken = links.filter(
    ({ file, anchor }) => !existsSync(installedPath(file)) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken.map(({ page, link }) => `${page}: ${link}`)).toEqual([]);
});

test("another page leads to each page", () => {
  expect(PAGES.filter((wanted) => !links.some(({ page, file }) => file === wanted && page !== wanted))).toEqual([]);
});
