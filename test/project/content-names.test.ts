import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { idsOf } from "../../host/pack/compiled.ts";
import { STATS } from "../../host/simulation/snapshot.ts";
import { bundledPacks, loadPack } from "../../server/packs/load.ts";

const sources = ["assembly", "host", "client", "server"]
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)))
  .filter((file) => /\.(tsx?|js|css|html)$/.test(file))
  .map((file) => ({ file, text: readFileSync(file, "utf8") }));

function mentions(pattern: RegExp): string[] {
  return sources.flatMap(({ file, text }) => (text.match(pattern) ?? []).map((found) => `${file}: ${found}`));
}

test.each(await bundledPacks())("the engine names neither %s nor its types and actions", async (name) => {
  const pack = await loadPack(name);
  // A pack may name a type after one of the engine's own stats.
  const ids = [...idsOf(pack, "types"), ...idsOf(pack, "actions")].filter((id) => !STATS.some((stat) => stat === id));
  expect(mentions(/\bimport\b/g)).not.toEqual([]);
  expect(mentions(new RegExp(`\\b${name}\\b`, "gi"))).toEqual([]);
  // An id may be an ordinary word, so only a whole string counts.
  expect(mentions(new RegExp(`["'\`](${ids.join("|")})["'\`]`, "g"))).toEqual([]);
});
