import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseMap } from "../../../../host/pack/maps/map.ts";
import { parseScenario } from "../../../../host/pack/maps/scenario.ts";

test.each([
  "version 1\n0\ta.map\t9\t9\t1\t2\t3\t4\t2.83\n",
  "\uFEFFversion 1.0\r\n\r\n0 a.map  9 9 1 2 3 4 2.83 \r\n\r\n",
  "0\tmy maps/a b.map\t9\t9\t1\t2\t3\t4\t2.83",
])("%j has one row", (text) => {
  expect(parseScenario(text)).toMatchObject([{ start: [1, 2], goal: [3, 4], length: 2.83 }]);
});

test.each([
  ["", "a.scen:1:1: the scenario is empty"],
  ["version 1\n0 a.map 9 9 1 2 3 4", "a.scen:2:1: a row needs 9 fields"],
  ["version 1\n0 a.map 9 9 1 2 3 4 2.83 7", "this one has 10"],
  ["version 1\n0 a.map 9 9 1 -2 3 4 5", 'a.scen:2:15: the start y is "-2"'],
  ["version 1\n0 a.map 9 9 1 2 3000 4 5", "past the limit of 2048 cells"],
])("%j is refused", (text, message) => {
  expect(() => parseScenario(text, "a.scen")).toThrow(message);
});

test("the published scenarios lie inside their maps", ({ skip }) => {
  const folder = join(process.env.LOCKSTRIDE_TEST_DATA ?? skip("LOCKSTRIDE_TEST_DATA is not set"), "movingai");
  const names = readdirSync(folder).filter((name) => name.endsWith(".map"));
  expect(names).not.toEqual([]);
  for (const name of names) {
    const { width, height } = parseMap(name, readFileSync(join(folder, name)));
    const ends = parseScenario(readFileSync(join(folder, `${name}.scen`))).flatMap(({ start, goal }) => [start, goal]);
    expect(ends.length).toBeGreaterThan(0);
    expect(ends.filter(([x, y]) => x >= width || y >= height)).toEqual([]);
  }
});
