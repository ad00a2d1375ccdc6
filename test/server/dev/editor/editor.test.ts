import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import type { Edit, Notice } from "../../../../host/dev/protocol.ts";
import { systemClock } from "../../../../host/net/clock.ts";
import { LIMBO } from "../../../../host/pack/compiled.ts";
import { Room } from "../../../../host/room/room.ts";
import type { Cell } from "../../../../host/simulation/queries.ts";
import { Editor } from "../../../../server/dev/editor/editor.ts";
import { placing } from "../../../../server/dev/editor/placing.ts";
import { writeChange } from "../../../../server/dev/editor/writing.ts";
import { readRevision, type SoundRevision } from "../../../../server/dev/revision.ts";
import { Workshop } from "../../../../server/dev/workshop.ts";
import { newToken } from "../../../../server/hosting/tokens.ts";
import { loadPack } from "../../../../server/packs/load.ts";
import { kernel } from "../../../support/kernel.ts";
import { scratchFolder } from "../../../support/scratch.ts";

const GAME = `# The yard
game: { id: yard, tickRate: 60 }
roomVariables: { made: 0 }
locations:
  yard:
    map: yard.txt
    legend:
      "c": { entity: crate }   # a crate
types:
  rat: { body: { speed: 1 }, on: { spawn: { set: room.made += 1 } } }
  crate: { body: { radius: 0.4 } }
placements:
    boss:  { type: rat, at: [1.5, 1.5] }  # the first

# The end
`;
const MAP = "######\n#....#\n#.3.c#\n######\n";
const TILED_MAP = JSON.stringify({
  ...{ type: "map", orientation: "orthogonal", width: 6, height: 4, tilewidth: 8, tileheight: 8 },
  tilesets: [{ firstgid: 1, name: "t", tilewidth: 8, tileheight: 8, tilecount: 1, columns: 1 }],
  layers: [{ type: "tilelayer", name: "ground", width: 6, height: 4, data: Array(24).fill(1) }],
});

const paint = (blocked: boolean, ...cells: Cell[]): Edit => ({ kind: "paint", location: "yard", blocked, cells });
const PLACE = { kind: "place", type: "rat", location: "yard", x: 3.5, y: 1.5 } as const;
const [UNDO, REDO] = [{ kind: "undo" }, { kind: "redo" }] as const;

async function open(files: Record<string, string | Uint8Array> = {}, mods: string[] = []) {
  const folder = scratchFolder();
  const write = (name: string, content: string | Uint8Array): void => writeFileSync(join(folder, name), content);
  for (const [name, content] of Object.entries({ "game.yaml": GAME, "yard.txt": MAP, ...files })) write(name, content);
  const first = (await readRevision([folder, ...mods])) as SoundRevision;
  expect(first.errors).toEqual([]);
  const room = new Room({ kernel, pack: first.pack, clock: systemClock(globalThis), newToken });
  const notices: Notice[] = [];
  const workshop = new Workshop(first, (pack, adoptions) => room.reload(pack, adoptions), {
    problems: () => {},
    notice: (notice) => notices.push(notice),
  });
  const editor = new Editor(workshop, room);
  room.start();
  onTestFinished(() => room.close("the test is over"));
  const state = () => room.match.simulation.snapshot();
  return {
    ...{ folder, room, workshop, notices, write, state },
    apply: (edit: Edit) => editor.apply(edit),
    refresh: () => workshop.afterRefresh(() => {}),
    read: (name: string) => readFileSync(join(folder, name), "utf8"),
    cost: (x: number, y: number) => state().ground("yard")[y * 6 + x],
  };
}

test.each([
  ["a plain map", (map: string) => map],
  ["a map with a mark, CRLF and stray space", (map: string) => `\uFEFF${map.replaceAll("\n", " \r\n")}\r\n`],
  ["a Moving AI map", (map: string) => `type octile\nheight 4\nwidth 6\nmap\n${map}`],
])("painting %s changes only its cells, and undo and redo follow in file and game", async (_, saved) => {
  const { apply, read, cost } = await open({ "yard.txt": saved(MAP) });
  const painted = saved("#.####\n#.#..#\n#.#.c#\n######\n");
  await apply(paint(true, [2, 1], [2, 2], [4, 2], [9, 9]));
  await apply(paint(false, [1, 0]));
  expect([read("yard.txt"), cost(2, 1), cost(2, 2), cost(1, 0)]).toEqual([painted, 0, 0, 1]);
  await apply(UNDO);
  await apply(UNDO);
  expect([read("yard.txt"), cost(2, 1), cost(2, 2), cost(1, 0)]).toEqual([saved(MAP), 1, 3, 0]);
  await apply(REDO);
  await apply(REDO);
  expect([read("yard.txt"), cost(2, 1), cost(2, 2), cost(1, 0)]).toEqual([painted, 0, 0, 1]);
});

test("a painted wall goes when it is deleted in a text editor", async () => {
  const { apply, write, refresh, cost } = await open();
  await apply(paint(true, [2, 1]));
  write("yard.txt", MAP);
  await refresh();
  expect(cost(2, 1)).toBe(1);
});

test("a Tiled map is left alone, and its location lists what was painted", async () => {
  const game = GAME.replace(/yard.txt\n.*\n.*\n/, "yard.tmj\n");
  const { apply, read, cost } = await open({ "game.yaml": game, "yard.tmj": TILED_MAP });
  await apply(paint(true, [2, 1], [3, 1]));
  await apply(paint(false, [3, 1]));
  expect(read("game.yaml")).toBe(game.replace("tmj\n", "tmj\n    painted: { blocked: [[2, 1]], open: [[3, 1]] }\n"));
  expect([read("yard.tmj"), cost(2, 1), cost(3, 1)]).toEqual([TILED_MAP, 0, 1]);
  await apply(UNDO);
  await apply(UNDO);
  expect([read("game.yaml"), cost(2, 1)]).toEqual([game, 1]);
});

test("a placed entity is spawned once, written down, and not doubled by later reloads", async () => {
  const { apply, read, write, refresh, state, notices } = await open();
  await apply(PLACE);
  const placed = GAME.replace("first\n", "first\n    rat-1: { type: rat, at: [3.5, 1.5] }\n");
  expect(read("game.yaml")).toBe(placed);
  const { id } = state().entity("rat-1")!;
  write("more.yaml", "playerVariables: { gold: 1 }\n");
  await refresh();
  expect([state().entities("rat").length, state().variable("made"), state().entity("rat-1")?.id]).toEqual([2, 2, id]);
  await apply(UNDO);
  expect([read("game.yaml"), state().entities("rat").length]).toEqual([GAME, 1]);
  await apply(REDO);
  expect([read("game.yaml"), state().entities("rat").length]).toEqual([placed, 2]);
  expect(notices).toEqual([{ text: "Reloaded more.yaml" }]);
});

test("buildings and decoration are placed and undone too, in whichever location", async () => {
  const more = `locations: { shed: { map: yard.txt, legend: { c: floor } } }
types: { hut: { footprint: [2, 1] }, fern: { local: true } }`;
  const game = GAME.replace("type: rat,", "type: rat, location: yard,");
  const { apply, read, room, state } = await open({ "game.yaml": game, "more.yaml": more });
  const walls = (): number => Array.from(state().ground("shed")).filter((cost) => cost === 0).length;
  await apply({ ...PLACE, type: "hut", location: "shed" });
  await apply({ ...PLACE, type: "fern" });
  expect([state().entities("hut").length, walls(), room.pack.decor?.length]).toEqual([1, 18, 1]);
  await apply(UNDO);
  await apply(UNDO);
  expect([read("game.yaml"), walls(), room.pack.decor?.length ?? 0]).toEqual([game, 16, 0]);
});

test("an object of a Tiled map is not removed, since it would come back", async () => {
  const map = JSON.parse(TILED_MAP) as { layers: object[] };
  const objects = ["", "named"].map((name, at) => ({ id: at + 1, name, type: "crate", x: 20, y: 20, point: true }));
  map.layers.push({ type: "objectgroup", name: "things", objects });
  const game = GAME.replace(/yard.txt\n.*\n.*\n/, "yard.tmj\n");
  const { apply, state } = await open({ "game.yaml": game, "yard.tmj": JSON.stringify(map) });
  for (const { id } of state().entities("crate")) {
    await expect(apply({ kind: "remove", entity: id })).rejects.toThrow("an object of yard.tmj; delete it in Tiled");
  }
  expect(state().entities("crate")).toHaveLength(2);
});

test("a file in UTF-16 stays so", async () => {
  const encoded = (text: string): Buffer => Buffer.from(`\uFEFF${text}`, "utf16le").swap16();
  const { apply, folder } = await open({ "yard.txt": encoded(MAP) });
  await apply(paint(true, [2, 1]));
  expect(readFileSync(join(folder, "yard.txt"))).toEqual(encoded(MAP.replace("#....#", "#.#..#")));
});

test("removing takes an entity out of the list or the map that places it, and undo puts it back", async () => {
  const { apply, read, state } = await open();
  for (const { id } of state().entities()) await apply({ kind: "remove", entity: id });
  expect([read("game.yaml"), read("yard.txt")]).toEqual([GAME.replace(/ +boss.*\n/, ""), MAP.replace("c", ".")]);
  expect(state().entityCount).toBe(0);
  await apply(UNDO);
  await apply(UNDO);
  expect([read("game.yaml"), read("yard.txt"), state().entityCount]).toEqual([GAME, MAP, 2]);
  await apply(REDO);
  expect(state().entityCount).toBe(1);
});

test("an entity that no file places is removed from the game alone", async () => {
  const { apply, read, room, state } = await open();
  room.match.command({ kind: "spawn", type: "rat", x: 3.5, y: 2.5 });
  await expect.poll(() => state().entities("rat").length).toBe(2);
  await apply({ kind: "remove", entity: state().entities("rat")[1].id });
  expect([read("game.yaml"), state().entities("rat").length]).toEqual([GAME, 1]);
  await apply(UNDO);
  expect(state().entities("rat")[1]).toMatchObject({ x: 3.5, y: 2.5 });
  await apply(REDO);
  expect(state().entities("rat")).toHaveLength(1);
});

test("with a mod, a placement goes into the mod", async () => {
  const manifest = "mod: { id: bats, game: yard }\ntypes: { bat: {} }\n";
  const mod = scratchFolder({ "mod.yaml": manifest });
  const { apply, read, folder, room } = await open({}, [mod]);
  await apply({ ...PLACE, type: "bat" });
  const written = `${manifest}\nplacements:\n  bat-1: { type: bat, at: [3.5, 1.5] }\n`;
  expect([read("game.yaml"), readFileSync(join(mod, "mod.yaml"), "utf8")]).toEqual([GAME, written]);
  expect(room.pack.fingerprint).toBe((await loadPack(folder, { mods: [mod] })).fingerprint);
});

test("an edit that would break the pack changes neither file nor game", async () => {
  const { apply, read, cost } = await open();
  await expect(apply(paint(true, [1, 1]))).rejects.toThrow(/would break the game: placements.boss.*wall/);
  await expect(apply({ ...PLACE, type: "x: 1" })).rejects.toThrow('there is no type "x: 1"');
  await expect(apply(UNDO)).rejects.toThrow("nothing to undo");
  expect([read("yard.txt"), read("game.yaml"), cost(1, 1)]).toEqual([MAP, GAME, 1]);
});

test("what a text editor saved meanwhile is kept", async () => {
  const { apply, read, write, workshop } = await open();
  await apply(PLACE);
  write("game.yaml", `# Mine\n${read("game.yaml")}`);
  await apply(UNDO);
  expect(read("game.yaml")).toBe(`# Mine\n${GAME}`);
  await apply(REDO);
  const moved = read("game.yaml").replace("3.5, 1.5", "2.5, 1.5");
  write("game.yaml", moved);
  await expect(apply(UNDO)).rejects.toThrow("those lines of game.yaml have been edited since");
  write("game.yaml", `${moved}# Later\n`);
  const { running } = workshop;
  expect(() => writeChange(running, placing(running, PLACE).change!)).toThrow("just been saved by another program");
  expect(read("game.yaml")).toBe(`${moved}# Later\n`);
});

test("a placement that is moved, retyped or deleted in its file follows, and a loss is named", async () => {
  const { write, refresh, state, notices } = await open();
  write("game.yaml", GAME.replace("type: rat, at: [1.5", "type: crate, at: [3.5"));
  await refresh();
  expect(state().entity("boss")).toMatchObject({ type: "crate", x: 3.5 });
  write("game.yaml", GAME.replace(/ +boss.*\n/, ""));
  await refresh();
  expect(state().entityCount).toBe(1);
  expect(notices.flatMap(({ details }) => details ?? [])).toEqual([expect.stringContaining('a "crate" was removed')]);
});

test("a version that the room cannot take is a problem, and holds up the editor until it is mended", async () => {
  const { apply, write, workshop } = await open();
  write("game.yaml", GAME.replace("id: yard", "id: field"));
  await expect(apply(PLACE)).rejects.toThrow("mend the problems");
  expect(workshop.problems).toMatchObject([{ file: "game.yaml", line: 2 }]);
  expect(workshop.problems[0].message).toContain("restart");
  write("game.yaml", GAME);
  await expect(apply(PLACE)).resolves.toBe("Saved game.yaml after placing rat-1");
});

test("the place where absent placements wait is not a location to edit", async () => {
  const { apply } = await open({ "hidden.yaml": "placements: { ghost: { type: rat, at: [2, 2], hidden: true } }" });
  for (const edit of [paint(true, [0, 0]), PLACE]) {
    await expect(apply({ ...edit, location: LIMBO } as Edit)).rejects.toThrow('there is no location "(absent)"');
  }
});
