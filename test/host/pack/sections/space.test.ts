import { describe, expect, it } from "vitest";
import { compilePack } from "../../../../host/pack/compile.ts";
import { idsOf, ONE, packValue, viewOf, visibilityOf, type CompiledPack } from "../../../../host/pack/compiled.ts";
import { decodePack, encodePack } from "../../../../host/pack/encoding.ts";
import { formatProblem } from "../../../../host/pack/errors.ts";
import { solidsOf, wallHeightOf } from "../../../../host/pack/solids.ts";
import { installedPath } from "../../../../server/installation.ts";
import { readFolder } from "../../../../server/packs/folder.ts";
import { compiled, fieldFiles, fieldPack, mistakes, playField, Playthrough } from "../../../support/yaml-pack.ts";

const arenaFiles = await readFolder(installedPath("test/support/packs/arena"));
const arena = compiled(arenaFiles);

const base = (field: string, game = "") => ({
  "base.yaml": `game: { id: test, ${game} }\nlocations: { field: { map: field.txt, ${field} } }\ntypes: { stone: {} }`,
});
const typeValue = (pack: CompiledPack, type: string, column: string): number =>
  packValue(pack, "types", column, idsOf(pack, "types").indexOf(type)) / ONE;

describe("a pack for direct control", () => {
  it("keeps its mode, view, solids and secrets through encoding", () => {
    const pack = decodePack(encodePack(arena));
    expect([pack.mode, viewOf(pack), wallHeightOf(pack, "yard")]).toEqual(["replicated", { radius: 32, every: 2 }, 3]);
    expect(solidsOf(pack, "yard").slice(0, 2)).toEqual([
      { x: 16, y: 3, z: 0, width: 6, depth: 5, height: 2, tile: "steel" },
      { x: 10, y: 4, z: 0, width: 6, depth: 3, height: 2, rises: "east", tile: "planks" },
    ]);
    expect(idsOf(pack, "playerVariables")).toEqual(["code", "score", "suspicion"]);
    expect(visibilityOf(pack, "playerVariables")).toEqual(["owner", "all", "server"]);
    expect(visibilityOf(pack, "entityVariables")).toEqual(["server", "owner"]);
  });

  it("is played by its bots", async () => {
    const game = (await Playthrough.start(arena)).addBots(3).run(300);
    expect([game.state.variable("combination"), game.events("ruleFailed")]).toEqual([271828, []]);
    expect(game.events("killed").length).toBeGreaterThan(1);
  });

  it.each([10, 30, 60])("has the same defaults in cells and seconds at %i ticks a second", (rate) => {
    const pack = fieldPack("types: { runner: { body: { speed: 6 }, direct: {} } }", base("", `tickRate: ${rate}`));
    const value = (column: string, power = 0) => Number((typeValue(pack, "runner", column) * rate ** power).toFixed(1));
    expect(["height", "eyes", "stepHeight", "crouchHeight"].map((column) => value(column))).toEqual([
      1.8, 1.6, 0.5, 1.1,
    ]);
    expect(["crouchStep", "airStep", "friction", "jumpStep"].map((column) => value(column, 1))).toEqual([3, 1, 6, 6.6]);
    expect(["acceleration", "airAcceleration", "gravity"].map((column) => Math.round(value(column, 2)))).toEqual([
      60, 60, 20,
    ]);
  });

  it("can be changed by a mod", () => {
    const mod = `
mod: { id: moon, game: arena }
patch:
  game: { mode: lockstep, view: { bytes: 500 } }
  types: { runner: { direct: { gravity: 9 } } }
  playerVariables: { code: { visible: all } }
  zones: { porch: { allow: { fighting: true } } }
extend:
  locations: { yard: { solids: [{ box: [40, 14, 0, 1, 1, 1] }] } }`;
    const { pack, errors } = compilePack(arenaFiles, [{ name: "moon", files: new Map([["mod.yaml", mod]]) }]);
    if (!pack) throw new Error(errors.map(formatProblem).join("\n"));
    expect(pack).toMatchObject({ mode: "lockstep", view: { radius: 32, bytes: 500 } });
    expect(typeValue(pack, "runner", "gravity") * 900).toBeCloseTo(9, 1);
    expect(visibilityOf(pack, "playerVariables")).toEqual(["all", "all", "server"]);
    expect(pack.tables.zones.columns).toMatchObject({ allowed: [1], forbidden: [2] });
    expect(solidsOf(pack, "yard").at(-1)).toMatchObject({ x: 40, tile: "wall" });
  });
});

it("keeps a variable's first value or its visibility when a mod or a child type changes the other", () => {
  const files = fieldFiles(`
playerVariables: { a: 1, b: { initial: 2, visible: server } }
types:
  parent: { variables: { a: 1, b: { initial: 2, visible: server } } }
  child: { extends: parent, variables: { a: { visible: owner }, b: 3 } }`);
  const mod = "mod: { id: m, game: test }\npatch: { playerVariables: { a: { visible: owner }, b: 3 } }";
  const { pack, errors } = compilePack(files, [{ name: "m", files: new Map([["mod.yaml", mod]]) }]);
  expect(errors).toEqual([]);
  expect(pack).toMatchObject({
    visibility: { playerVariables: ["owner", "server"], entityVariables: ["owner", "server"] },
    tables: {
      playerVariables: { columns: { initial: [1, 3] } },
      types: { columns: { variables: [1, 3, 1, 2, 0, 0] } },
    },
  });
});

describe("solids", () => {
  it("meet exactly where they are written to", () => {
    const solids = "solids: [{ box: [0.1, 0, 0, 0.6, 1, 1] }, { box: [0.7, 0, 0, 1, 1, 1] }]";
    const { minX, maxX } = fieldPack("", base(solids)).tables.solids.columns;
    expect(maxX[0]).toBe(minX[1]);
  });

  it.each([
    ["box: [10, 0, 0, 1, 32, 0.5]", false],
    ["ramp: [10, 0, 0, 1, 32, 1], rises: east", false],
    ["box: [10.4, 0, 1.5, 0.1, 32, 1]", false],
    ["box: [10, 0, 1.9, 1, 32, 1]", true],
    ["box: [10, 0, 0, 1, 32, 0.1]", true],
    ["box: [10, 0, 0, 1, 30, 3]", true],
  ])("such as { %s } let a walker by: %s", async (solid, passes) => {
    const yaml = `
player: { type: walker, start: home }
markers: { home: { at: [8.5, 27.5] } }
types: { walker: { body: { speed: 8 } } }`;
    const game = await playField(yaml, base(`solids: [{ ${solid} }]`));
    expect(game.send({ kind: "move", x: 12.5, y: 27.5 }, 1).run(30).body().x > 12).toBe(passes);
  });
});

describe("a mistake is named, once", () => {
  const only = (found: string[], message: string): void => expect(found).toEqual([expect.stringContaining(message)]);

  it.each([
    ["solids: [{ box: [1, 1, 0, 1, 1] }]", "solids[0].box: must be [x, y, z, width, depth, height]"],
    ["solids: [{ box: [31, 1, 0, 2, 1, 1] }]", "box: this reaches outside the map, which is 32 by 32"],
    ["solids: [{ box: [1, 1, 0, 1, 0, 1] }]", "box[4]: must be more than zero"],
    ["solids: [{ box: [1, 1, -1, 1, 1, 2] }]", "box[2]: must be from 0 to 2048 cells"],
    ["solids: [{ box: [1, 1, 1000, 1, 1, 25] }]", "above the limit of 1024 cells"],
    ["solids: [{ box: [1, 1, 0, 1, 1, 1], rises: east }]", 'rises: only a "ramp" rises'],
    ["solids: [{ ramp: [1, 1, 0, 1, 1, 1] }]", "rises: this is required: one of east, south, west, north"],
    ["solids: [{ ramp: [1, 1, 0, 1, 1, 1], rises: est }]", 'did you mean "east"'],
    ["solids: [{ tile: rock }]", 'a solid needs a "box" or a "ramp"'],
    ["wallHeight: 0", "wallHeight: must be more than zero"],
  ])("in %s", (field, message) => only(mistakes("", base(field)), message));

  it.each([
    ["mode: replicate", 'did you mean "replicated"'],
    ["view: { radius: 300 }", "view.radius: must be from 1 to 256 cells"],
    ["view: { every: 0 }", "view.every: must be from 1 to 60"],
  ])("in %s", (game, message) => only(mistakes("", base("", game)), message));

  it.each([
    ["types: { a: { direct: {} } }", 'rules.yaml:1:15: types.a.direct: this needs a "body" with a "speed"'],
    ["types: { a: { body: { speed: 1, height: 0 }, direct: {} } }", "body.height: a direct body needs some"],
    ["types: { a: { body: { speed: 1 }, direct: { eyes: 2 } } }", "at most the body's height, which is 1.8"],
    ["types: { a: { body: { speed: 1 }, direct: { crouchHeight: 0 } } }", "would put its eyes below its feet"],
    ["types: { a: { body: { speed: 1 }, direct: { gravity: -1 } } }", "gravity: must be from 0 to 800"],
    ["types: { a: { body: { speed: 1 }, direct: { gravty: 1 } } }", 'did you mean "gravity"'],
    ["types: { a: { projectile: true, body: { speed: 1 }, attack: { hitscan: true, projectile: a } } }", "not both"],
    ["controls: { camera: first }", 'controls.camera: this needs a "player.type" that has "direct"'],
    ["zones: { a: { area: [0, 0, 1, 1], heights: [2, 2] } }", "heights[1]: the top must be above the bottom"],
    ["zones: { a: { area: [0, 0, 1, 1], allow: { fightin: false } } }", 'did you mean "fighting"'],
    ["roomVariables: { a: { visible: server } }\nhud: { counters: [{ label: A, text: '{room.a}' }] }", "never sent"],
    [
      "playerVariables: { a: { visible: owner } }\nhud: { scoreboard: [{ label: A, variable: a }] }",
      "cannot be hidden",
    ],
    ["roomVariables: { a: { visible: owner } }", "only players and entities have an owner"],
    ["playerVariables: { a: { visible: sever } }", 'did you mean "server"'],
    ["playerVariables: { a: { visibel: server } }", 'did you mean "visible"'],
    [
      "types: { a: { variables: { v: { visible: owner } } }, b: { variables: { v: { visible: all } } } }",
      'the type "a" says "owner", and all types must agree',
    ],
  ])("in %s", (yaml, message) => only(mistakes(yaml), message));
});
