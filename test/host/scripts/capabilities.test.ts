import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { compilePack } from "../../../host/pack/compile.ts";
import { Match } from "../../../host/room/match.ts";
import { NEEDS, withGrants, type Capability, type Refusal } from "../../../host/scripts/capabilities.ts";
import { addScripts } from "../../../host/scripts/scripts.ts";
import { COMMAND_KINDS } from "../../../host/simulation/commands.ts";
import { runtimeFor } from "../../../server/scripts/runtime.ts";
import { kernel } from "../../support/room.ts";
import { fieldFiles } from "../../support/yaml-pack.ts";

const SPAWN = 'game.spawn("stone", { x = 1, y = 1 })';
const onInit = (code: string) => `game.callbacks().init(function()\n${code}\nend)`;

async function play(game: Record<string, string>, mod: Record<string, string>, granted: Capability[] = []) {
  const files = new Map(Object.entries({ "mod.yaml": "mod: { id: frost, game: test }", ...mod }));
  const { pack, errors } = compilePack(fieldFiles("", game), [{ name: "frost", files }]);
  expect(errors).toEqual([]);
  const match = new Match({ kernel, pack: withGrants(pack!, new Map([["frost", granted]])) });
  const refusals: Refusal[] = [];
  addScripts(match, { ...(await runtimeFor(match.pack))!, refused: (refusal) => refusals.push(refusal) });
  match.join("Ann");
  for (let tick = 0; tick < 2; tick++) match.step();
  const snapshot = match.simulation.snapshot();
  const made = snapshot
    .entities()
    .map(({ id, type }) => `${type} ${snapshot.column("entities", "mod")[snapshot.rowOf(id)!]}`);
  return { made, refusals, faults: match.sources.drainFaults() };
}

it("refuses a mod what it has not been granted, by script and line, and lets the game's scripts go on", async () => {
  expect(await play({ "a.lua": onInit(SPAWN) }, { "b.lua": onInit(SPAWN) }, ["items"])).toEqual({
    made: ["stone 0"],
    refusals: [{ mod: "frost", script: "b.lua", capability: "spawn" }],
    faults: [expect.stringMatching(/^frost\/b\.lua:2.*"frost" has not been granted "spawn"/)],
  });
});

it.each([
  [
    "calls the game's function",
    { "lib.lua": `return function() ${SPAWN} end` },
    { "m.lua": onInit('require("lib")()') },
  ],
  [
    "listens with the game's function",
    { "lib.lua": `return function() ${SPAWN} end` },
    { "m.lua": 'game.callbacks().init(require("lib"))' },
  ],
  [
    "has the game's code listen for it",
    { "lib.lua": `return function() ${onInit(SPAWN)} end` },
    { "m.lua": 'require("lib")()' },
  ],
  [
    "replaces what the game calls",
    { "a.lua": `local f = require("lib")\n${onInit("f()")}`, "lib.lua": "" },
    { "lib.lua": `return function() return ${SPAWN} end` },
  ],
])("holds a mod to its grants when it %s", async (_, game, mod) => {
  expect(await play(game, mod)).toMatchObject({ made: [], refusals: [{ mod: "frost", capability: "spawn" }] });
  expect(await play(game, mod, ["spawn"])).toEqual({ made: ["stone 1"], refusals: [], faults: [] });
});

it("marks what a mod defines and places, and not what it only patches", async () => {
  const yaml = `
types: { yeti: { extends: stone } }
placements: { cairn: { type: stone, at: [2, 2] } }
patch: { types: { stone: { health: 3 } }, placements: { rock: { at: [5, 5] } } }`;
  const game = {
    "more.yaml": "placements: { rock: { type: stone, at: [1, 1] } }",
    "a.lua": onInit(SPAWN.replace("stone", "yeti")),
  };
  expect((await play(game, { "things.yaml": yaml })).made).toEqual(["stone 1", "stone 0", "yeti 1"]);
});

it("has a capability for exactly the commands that scripts can give", () => {
  const source = readdirSync("host/scripts/api")
    .map((name) => readFileSync(`host/scripts/api/${name}`, "utf8"))
    .join("");
  expect(COMMAND_KINDS.filter((kind) => source.includes(`kind: "${kind}"`)).sort()).toEqual(Object.keys(NEEDS).sort());
});
