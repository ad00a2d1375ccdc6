import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { installedPath } from "../../../server/installation.ts";
import { started } from "./running.ts";

const definitions = readFileSync(installedPath("lua/lockstride.lua"), "utf8");
const manual = readFileSync(installedPath("docs/scripts.md"), "utf8");

function namesAfter(pattern: string, text = definitions): string[] {
  return Array.from(text.matchAll(new RegExp(`^${pattern}(\\w+)`, "gm")), ([, name]) => name).sort();
}

function fieldsOf(name: string): string[] {
  return namesAfter("---@field ", definitions.split(`---@class lockstride.${name}\n`)[1].split("\n\n")[0]);
}

/** The keys that a script finds in each of some tables. */
function keysOf(...tables: string[]): string[][] {
  const game = started(`local function show(subject)
      local keys = {}
      for key in pairs(subject) do keys[#keys + 1] = key end
      print(table.concat(keys, " "))
    end
    game.callbacks().signal(function(event) ${tables.map((table) => `show(${table})`).join(" ")} end)`);
  game.send({ kind: "use", target: game.state.entity("hatch")!.id }).step(30);
  return game.printed.map((line) => line.split(" "));
}

test("the type definitions name exactly the API", () => {
  const [game, on, event, player, door, body] = keysOf(
    ...["game", "game.callbacks()", "event", "game.player()", 'game.entity("hatch")', "game.entity(event.other)"],
  );
  expect([game, on]).toEqual([namesAfter("function game\\."), namesAfter("function on\\.")]);
  expect([event, player, [...new Set([...door, ...body])].sort()]).toEqual(["Event", "Player", "Entity"].map(fieldsOf));
  expect([...game, ...on].filter((name) => !new RegExp(`[.\`]${name}[(\`]`).test(manual))).toEqual([]);
});

test("the manual lists exactly what the sandbox allows", () => {
  const listed = (library: string): string[] =>
    new RegExp(`^\\| ${library} +\\| \`(.*?)\``, "m").exec(manual)![1].split(" ");
  const globals = [...listed("Basic"), "_G", "game", "math", "string", "table"].sort();
  expect(keysOf("_G", "string")).toEqual([globals, listed("`string`")]);
});
