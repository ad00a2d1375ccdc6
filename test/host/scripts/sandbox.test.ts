import fc from "fast-check";
import { expect, test } from "vitest";
import { scriptProblems } from "../../../host/scripts/scripts.ts";
import { wallClockGuard } from "../../../server/scripts/runtime.ts";
import { ESCAPES, filesOf, STUCK } from "../../support/escapes.ts";
import { hamletWith } from "../../support/scripted.ts";
import { entering, Running, runtime, started } from "./running.ts";

test("every escape is stopped at its line, gives no command, and stops nobody else", () => {
  const game = new Running(hamletWith(filesOf(ESCAPES))).join().step(ESCAPES.length + 4);
  expect(game.faults).toEqual(ESCAPES.map(({ fault }): unknown => expect.stringMatching(fault)));
  expect([game.state.variable("score"), game.state.variable("beats")]).toEqual([0, ESCAPES.length + 2]);
});

test("the clock stops what counting cannot, once, and the other scripts go on", () => {
  const after = `game.callbacks().timer("${STUCK.path}", function() print("after") end)`;
  const pack = hamletWith({ ...filesOf([STUCK, STUCK]), "z.lua": after });
  const guard = (script: string, work: () => void): void =>
    (script === STUCK.path && game.state.tick > 0 ? wallClockGuard(100) : runtime.guard)(script, work);
  const game: Running = new Running(pack, { guard });
  game.join().step(8);
  expect(game.faults).toEqual([expect.stringMatching(STUCK.fault)]);
  expect([game.printed, game.state.variable("score"), game.state.variable("beats")]).toEqual([
    ["after", "after"],
    0,
    6,
  ]);
});

test("the interpreter starts afresh after being cut off deep in native calls", () => {
  const deep = `local one, other = ('x'):rep(1e6), ('x'):rep(1e6)
    local function down(n) if n == 0 then while one <= other do end end string.gsub("a", "a", function() down(n - 1) end) end
    down(90)`;
  const files = Object.fromEntries(Array.from({ length: 3 }, (_, index) => [`${index}.lua`, deep]));
  const problems = scriptProblems(hamletWith(files), { ...runtime, guard: wallClockGuard(30) });
  expect(problems.map(({ message }) => message.slice(0, 20))).toEqual(Array(3).fill("it ran for more than"));
});

test("a turn has a limit of its own", () => {
  const game = started(`for _ = 1, 9 do game.callbacks().enter(function() for _ = 1, 900000 do end print() end) end`);
  expect(game.printed).toHaveLength(6);
  expect(game.faults).toEqual([expect.stringMatching(/^a.lua:1: the callbacks of one tick ran past 5,000,000/)]);
});

test("so has the time that it takes", () => {
  let ms = 0;
  const pack = hamletWith({ "a.lua": "for _ = 1, 9 do game.callbacks().enter(function() print() end) end" });
  const game = new Running(pack, { now: () => ms, print: () => (ms += 2000) }).join().step();
  expect([ms, game.faults]).toEqual([4000, [expect.stringContaining("the rest were skipped")]]);
});

test("the limits hold while a script loads, and bytecode is not taken", () => {
  const files = {
    "a.lua": "\nwhile true do end",
    "b.lua": "\x1bLuaT",
    "c.lua": "\n\nlocal x = = 1",
    "d.lua": "game.mode()",
  };
  expect(
    scriptProblems(hamletWith(files), runtime).map(({ file, line, message }) => `${file}:${line} ${message}`),
  ).toEqual([
    "a.lua:2 it ran past the limit of 1,000,000 instructions",
    expect.stringMatching(/^b.lua:1 .*binary chunk/),
    "c.lua:3 unexpected symbol near '='",
    expect.stringMatching(/^d.lua:1 game.mode: there is no game while the scripts load/),
  ]);
});

test.each([
  ["", "count = 1", 'the global "count"'],
  ["count = 0", "count = count + 1", 'the global "count"'],
  ["local count = 0", "count = count + 1", 'the local "count"'],
  ["local count = 0 local function one() return 1 end", "count = one()", 'the local "count"'],
  ["local seen", "pcall(function() seen = {} end)", 'the local "seen"'],
  ["", "_ENV = { print = print }", 'the local "_ENV"'],
  ["local all = { inner = { 1 } }", "all.inner[1] = 2", 'the table "inner"'],
  ["local list = {}", "table.insert(list, 1)", 'the table "list"'],
  ["local list = { 2, 1 }", "table.sort(list)", 'the table "list"'],
  ["local list = {}", "rawset(list, 1, 1)", 'the table "list"'],
  ["local list = {}", "setmetatable(list, {})", 'the table "list"'],
  ["local thing = setmetatable({}, {})", "getmetatable(thing).x = 1", "this table"],
  ["local Class = {}", "getmetatable(setmetatable({}, Class)).x = 1", 'the table "Class"'],
  ["", "math.count = 1", 'the table "math"'],
  ["local word = ('a b'):gmatch('%a')", "word()", "an iterator that was made earlier"],
])("after `%s`, `%s` is an error that names its line", (before, write, subject) => {
  const game = started(
    `${before}\ngame.callbacks().enter(function()\ngame.set("room.score", 1)\n${write}\nprint("once")\nend)`,
  );
  expect(game.faults).toEqual([expect.stringContaining(`a.lua:4: ${subject} cannot change`)]);
  expect(game.state.variable("score")).toBe(0);
  expect(game.printed.length).toBeLessThan(2);
});

test("a local that was written to is as it was for the next callback", () => {
  const counter = "local n = 0\nreturn function()\nn = n + 1\nprint(n)\nend";
  const game = started(`game.callbacks().enter(require("lib.count"))`, { "lib/count.lua": counter });
  expect(game.join("Bo").step().printed).toEqual(["1", "1"]);
  expect(game.faults[1]).toMatch(/^lib\/count.lua:3: the local "n"/);
});

test("constants read as they did, with their metatables", () => {
  const game = started(`
    local Point = {}
    Point.__index, Point.__add = Point, function(a, b) return Point.new(a.x + b.x) end
    function Point.new(x) return setmetatable({ x = x }, Point) end
    function Point:twice() return 2 * self.x end
    local one, list = Point.new(1), { "a", "b", "c" }
    game.callbacks().enter(function()
      local sum = one + Point.new(2)
      sum.x = sum.x + 1
      print(one:twice(), sum:twice(), getmetatable(one) == Point, getmetatable(sum) == Point)
      print(#list, table.concat(list), rawget(list, 2), next(list), select("#", table.unpack(list)), next({}))
    end)`);
  expect([game.faults, game.printed]).toEqual([[], ["2 8 true true", "3 abc b 1 3 nil"]]);
});

test("nothing that a script sees varies between runs", () => {
  const game = entering(`
    local keys = {}
    for key in pairs({ zebra = 1, [true] = 1, ant = 1, [10] = 1, [2.5] = 1, 1, [false] = 1 }) do keys[#keys + 1] = tostring(key) end
    print(table.concat(keys, " "))
    print({}, print, ("%s %5s 100%%p"):format({}, type))
    print(pcall(pairs, { [{}] = 1 }))`);
  expect(game.printed).toEqual([
    "1 2.5 10 ant zebra false true",
    "table function table function 100%p",
    "false keys that are tables have no order",
  ]);
});

test("random numbers follow the seed, the tick and the callback", () => {
  const roll =
    "game.callbacks().enter(function() print(math.random(1 << 40), math.random(3, 3), math.random() < 1) end)";
  const rolls = (seed: number, wait: number): string[] =>
    new Running(hamletWith({ "a.lua": roll, "b.lua": roll }), { seed }).step(wait).join().step().printed;
  expect(rolls(1, 0)).toEqual(rolls(1, 0));
  expect(rolls(1, 0)[0]).toMatch(/^\d+ 3 true$/);
  expect(new Set([...rolls(1, 0), ...rolls(2, 0), ...rolls(1, 1)]).size).toBe(6);
});

test("the table library gives what arrays do, and its sort is stable", () => {
  const lists = fc.sample(fc.array(fc.nat(99), { minLength: 3, maxLength: 40, size: "max" }), { seed: 1, numRuns: 20 });
  const game = entering(`for _, list in ipairs({ ${lists.map((list) => `{ ${list.join()} }`).join()} }) do
    table.sort(list, function(a, b) return a // 10 < b // 10 end)
    table.insert(list, 2, table.remove(list))
    table.insert(list, table.remove(list, 1))
    print(table.concat(table.move(list, 1, 2, 2), ","))
  end`);
  const expected = lists.map((given) => {
    const list = given.toSorted((a, b) => Math.floor(a / 10) - Math.floor(b / 10));
    list.splice(1, 0, list.pop()!);
    list.push(list.shift()!);
    return list.copyWithin(1, 0, 2).join();
  });
  expect(game.printed).toEqual(expected);
});

test("everyday patterns and error handling work", () => {
  const game = entering(`
    print(("lamp-12 of the north quay"):match("^(%a+)%-(%d+)%s+(.*)$"))
    print(("word "):rep(200):gsub("%w+", string.upper):sub(1, 4), xpcall(error, string.upper, "no", 0))`);
  expect([game.faults, game.printed]).toEqual([[], ["lamp 12 of the north quay", "WORD false NO"]]);
});
