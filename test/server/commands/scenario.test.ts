import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { lockstride } from "../../support/command.ts";
import { csvLayer, tmx } from "../../support/tiled.ts";

const folder = mkdtempSync(join(tmpdir(), "lockstride-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const map = file("a.map", "type octile\nheight 3\nwidth 7\nmap\n..@..@.\n..@..@.\n.....@.\n");
const scenario = (name, ...rows) => file(name, `version 1\n${rows.map((row) => `0 a.map 7 3 ${row} 0\n`).join("")}`);

describe("lockstride path", () => {
  it("gives each row's length and corners, and null where there is no path", async () => {
    const rows = scenario("path.scen", "0 0 3 0", "1 1 1 1", "0 0 6 0", "2 0 0 0");
    const { microsPerQuery, paths } = JSON.parse((await lockstride("path", map, "--scen", rows, "--json")).stdout);
    expect(paths).toEqual([
      {
        length: expect.closeTo(5 + Math.SQRT2, 6),
        points: [
          [0, 0],
          [1, 1],
          [1, 2],
          [3, 2],
          [3, 0],
        ],
      },
      { length: 0, points: [[1, 1]] },
      { length: null, points: [] },
      { length: null, points: [] },
    ]);
    expect(microsPerQuery).toBeGreaterThan(0);
  });

  it("goes round the walls of a Tiled map", async () => {
    const tiled = file("a.tmx", tmx(csvLayer("Walls", "0,1,0,0, 0,1,0,0, 0,0,0,0")));
    const { stdout } = await lockstride("path", tiled, "--scen", scenario("tiled.scen", "0 0 2 0"), "--json");
    expect(JSON.parse(stdout).paths).toMatchObject([{ length: 6 }]);
  });

  it("names a file that is missing, and a row that is off the map", async () => {
    const missing = await lockstride("path", join(folder, "none.map"), "--scen", map);
    expect([missing.status, missing.stderr]).toEqual([
      1,
      expect.stringContaining("none.map:1:1: there is no such file"),
    ]);
    const outside = await lockstride("path", map, "--scen", scenario("far.scen", "0 0 1 1", "0 0 7 1"));
    expect([outside.status, outside.stderr]).toEqual([
      1,
      expect.stringContaining("far.scen:3:1: the cell (7, 1) is outside"),
    ]);
  });
});

describe("lockstride crowd", () => {
  it("walks each row's walker from the middle of its cell at 3 cells a second, the same every time", async () => {
    const rows = scenario("crowd.scen", "0 0 4 0", "6 0 6 2");
    const run = async (ticks) =>
      JSON.parse((await lockstride("crowd", map, "--scen", rows, "--ticks", ticks, "--json")).stdout);
    const [early, late, again] = await Promise.all(["5", "60", "60"].map(run));
    expect(early.walkers[1]).toEqual({ x: 6.5, y: expect.closeTo(2, 2), moving: true });
    expect(late.walkers[0]).toEqual({ x: expect.closeTo(4.5, 1), y: expect.closeTo(0.5, 1), moving: false });
    expect([again.hash, late.hash === early.hash]).toEqual([late.hash, false]);
    expect(late.worstTickMs).toBeGreaterThanOrEqual(late.msPerTick);
  });
});
