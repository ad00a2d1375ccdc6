import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { compilePack } from "../../../../host/pack/compile.ts";
import type { CompiledPack } from "../../../../host/pack/compiled.ts";
import { installedPath } from "../../../../server/installation.ts";
import { csvLayer, properties, tiledFiles, tiledMistakes, tmx } from "../../../support/tiled.ts";
import { compiled, fieldPack, mistakes, Playthrough } from "../../../support/yaml-pack.ts";

type Given = Parameters<typeof tiledFiles>;

const objects = (...items: string[]): string => `<objectgroup>\n${items.join("\n")}\n</objectgroup>`;

function sectionsOf(...given: Given): Record<string, Record<string, Record<string, unknown>>> {
  const { errors, source } = compilePack(tiledFiles(...given));
  expect(errors).toEqual([]);
  return source?.value as ReturnType<typeof sectionsOf>;
}

function costsOf(...given: Given): string {
  const { terrain, locations } = compiled(tiledFiles(...given)).tables;
  return Array.from(terrain.columns.cost)
    .join("")
    .replace(new RegExp(`.{${locations.columns.width[0]}}(?!$)`, "g"), "$& ");
}

function kindsOf({ tiles: [{ cells, kinds }] }: CompiledPack): string {
  return Array.from(cells, (kind) => kinds[kind]).join(" ");
}

describe("ground", () => {
  const ROW = 'width="6" height="1"';
  const TILESET = `<tileset firstgid="1">
    <tile id="1">${properties({ collides: true })}</tile>
    <tile id="2"><objectgroup><object width="3" height="3"/></objectgroup></tile>
    <tile id="3" class="mud">${properties({ Cost: 4 })}</tile>
    <tile id="4" type="bridge">${properties({ walkable: true })}</tile>
    <tile id="5" type="flower">${properties({ collides: false })}</tile>
  </tileset>`;

  test("comes from tiles' properties, shapes and classes, flipped or not", () => {
    const map = tmx(TILESET + csvLayer("a", `1,2,${0x80000003},4,0,2`) + csvLayer("b", "6,6,0,0,0,5"), ROW);
    expect(costsOf(map)).toBe("100411");
    expect(kindsOf(compiled(tiledFiles(map)))).toBe("flower wall wall mud floor bridge");
  });

  test("comes from layers' names, groups and properties, hidden or not", () => {
    const layers = [
      csvLayer("Collision Layer 2", "1,0,0,0,0,0", "", 'visible="0"'),
      `<group name="Walls">${csvLayer("north", "0,1,0,0,0,0")}</group>`,
      csvLayer("swamp", "0,0,1,0,0,0", properties({ cost: 3 })),
      csvLayer("Walls", "0,0,0,1,0,0", properties({ ignore: true })),
      csvLayer("Wall shadows", "0,0,0,0,1,0"),
    ];
    expect(costsOf(tmx(layers.join(""), ROW))).toBe("003111");
    expect(costsOf(tmx(properties({ blocked: true }) + layers.join(""), ROW))).toBe("003010");
  });

  test("comes from the legend, which can also place entities and spots", () => {
    const map = tmx(TILESET + csvLayer("Lake", "1,4,5,6,0,0"), ROW);
    const location =
      "legend: { Lake: { tile: water, blocked: true }, mud: { blocked: false, cost: 2, marker: pit }, flower: { entity: crate } }";
    expect(costsOf(map, { location })).toBe("021011");
    expect(sectionsOf(map, { location })).toMatchObject({
      placements: { "yard-3-0": { type: "crate", at: [3.5, 0.5] } },
      markers: { pit: [{ at: [1.5, 0.5] }] },
    });
  });

  test("comes from objects in a collision layer, however thin", () => {
    const shapes = '<object width="20" height="10"/><object x="11" y="21" width="25" height="2"/>';
    expect(costsOf(tmx(`<objectgroup name="collisions">${shapes}</objectgroup>`))).toBe("0011 1111 1000");
  });

  test("comes from the JSON of old versions", () => {
    const tilesets = [{ firstgid: 1, tiles: { 0: { type: "wall" } }, tileproperties: { 1: { cost: "5" } } }];
    const layers = [{ type: "tilelayer", data: [1, 2, 3], properties: { cost: 2 } }];
    expect(costsOf(JSON.stringify({ width: 3, height: 1, tilewidth: 8, tileheight: 8, tilesets, layers }))).toBe("052");
  });
});

describe("objects", () => {
  test("become entities by class or by type, and text and unnamed shapes become nothing", () => {
    const map = tmx(
      objects(
        '<object name="a" class="crate" x="10" y="10" width="10" height="20"/>',
        `<object id="7" type="rat" x="5" y="5" rotation="90">${properties({ z: 2 })}<point/></object>`,
        '<object name="A note" width="9" height="9"><text>Hello</text></object>',
        '<object width="9" height="9"/>',
      ),
    );
    const { placements, zones } = sectionsOf(map);
    expect(zones).toBeUndefined();
    expect(placements).toEqual({
      a: { type: "crate", location: "yard", at: [1.5, 2], facing: "0.0000" },
      "yard-7": { type: "rat", location: "yard", at: [0.5, 0.5], facing: "90.0000", z: "2" },
    });
  });

  test("share one origin with tiles: offsets add up, chunks may be negative, and tile objects hang from their anchor", () => {
    const tilesets = `<tileset firstgid="1" tilewidth="10" tileheight="10"><tile id="0" type="crate"/></tileset>
      <tileset firstgid="9" objectalignment="center"/>`;
    const things = `<objectgroup offsetx="4" offsety="-10">
      <object name="box" type="crate" x="-20" y="0" width="10" height="10"/>
      <object name="tile" gid="1" x="-20" y="10"/>
      <object name="flipped" gid="${0xc0000001}" x="-20" y="10" width="10" height="10"/>
      <object name="turned" gid="1" x="-20" y="0" rotation="90"/>
      <object name="centred" type="crate" gid="9" x="-15" y="5" width="10" height="10"/></objectgroup>`;
    const chunk = (cells: string): string => `<chunk x="-2" y="-1" width="3" height="1">${cells}</chunk>`;
    const walls = csvLayer("walls", chunk("2,0,0"), "", 'offsetx="4"');
    const map = tmx(
      `${tilesets}${csvLayer("floor", chunk("2,2,2"))}<group offsetx="6">${walls}${things}</group>`,
      'infinite="1"',
    );
    expect(costsOf(map)).toBe("1011");
    expect(Object.values(sectionsOf(map).placements).map(({ at }) => at)).toEqual(Array(5).fill([1.5, 0.5]));
  });

  test("take templates and tilesets from other folders, in either format, by paths from the file that holds them", () => {
    const files = {
      "parts/things/box.tj": JSON.stringify({
        type: "template",
        tileset: { firstgid: 1, source: "../sets/props.tsx" },
        object: { gid: 2, rotation: 180 },
      }),
      "parts/things/area.tx": `<template><object name="pool" width="20" height="10">${properties({ for: "all", enabled: true })}</object></template>`,
      "parts/sets/props.tsx":
        '<tileset><tile id="1" type="crate"><image source="gone.png" width="20" height="10"/></tile></tileset>',
      "parts/sets/land.tsj": JSON.stringify({ type: "tileset", tiles: [{ id: 1, type: "wall" }] }),
    };
    const map = tmx(
      `<tileset firstgid="1" source="..\\parts\\sets\\land.tsj"/>${csvLayer("a", "2,0,0,0,0,0,0,0,0,0,0,0")}${objects(
        '<object name="box" template="../parts/things/box.tj" x="30" y="10"/>',
        `<object template="../parts/things/area.tx" y="20" width="30">${properties({ enabled: false })}</object>`,
      )}`,
    );
    expect(costsOf(map, { files })).toBe("0111 1111 1111");
    expect(sectionsOf(map, { files })).toMatchObject({
      placements: { box: { type: "crate", at: [2, 1.5] } },
      zones: { pool: { area: [[0, 2, 3, 1]], for: "all", enabled: false } },
    });
  });

  test("become markers, whose spots add up", () => {
    const map = tmx(
      objects(
        '<object name="start" x="5" y="5"/>',
        '<object name="start" type="marker" x="10" y="10" width="20" height="20"><ellipse/></object>',
        '<object name="road" x="5" y="5"><polyline points="0,0 20,10"/></object>',
      ),
    );
    expect(sectionsOf(map, { yaml: "markers: { road: { at: [3, 1] } }" }).markers).toMatchObject({
      start: [{ at: [0.5, 0.5] }, { at: [2, 2], radius: "1.0000" }],
      road: [{ at: [3, 1] }, { at: [0.5, 0.5] }, { at: [2.5, 1.5] }],
    });
  });

  test.each([
    ['x="10" y="0" width="20" height="20">', ".##. .##. .... ...."],
    ['x="30" y="10" width="30" height="10" rotation="90">', ".... ..#. ..#. ..#."],
    ['x="20" y="-6" width="30" height="30" rotation="45">', ".##. #### .##. ...."],
    ['width="40" height="40"><ellipse/>', ".##. #### #### .##."],
    ['x="40" width="40" height="20" rotation="90"><ellipse/>', "..## ..## ..## ..##"],
    ['><polygon points="0,0 30,0 30,30 20,30 20,10 10,10 10,30 0,30"/>', "###. #.#. #.#. ...."],
    ['x="-50" y="30" width="70" height="90">', ".... .... .... ##.."],
    ['x="11" y="11" width="2" height="2">', ".... .#.. .... ...."],
  ])("become zones: %s", (shape, picture) => {
    const { area } = sectionsOf(tmx(objects(`<object name="pool" ${shape}</object>`), 'width="4" height="4"')).zones
      .pool;
    const has = (x: number, y: number): boolean =>
      (area as number[][]).some(
        ([left, top, width, height]) => x >= left && x < left + width && y >= top && y < top + height,
      );
    expect([0, 1, 2, 3].map((y) => [0, 1, 2, 3].map((x) => (has(x, y) ? "#" : ".")).join("")).join(" ")).toBe(picture);
  });

  test("become zones that run rules from the YAML and functions from the map", async () => {
    const map = tmx(
      objects(
        '<object name="door" x="5" y="5"/>',
        '<object name="near" x="10" width="10" height="30"/>',
        `<object type="zone" x="30" width="10" height="30">${properties({ enter: "ring" })}</object>`,
      ),
    );
    const yaml = `player: { type: rat, start: door }
zones: { near: { on: { exit: { event: left-it, value: 1 } } } }
functions: { ring: { event: rang, value: 2 } }`;
    const game = (await Playthrough.start(compiled(tiledFiles(map, { yaml })))).join().run();
    expect(game.send({ kind: "move", x: 3.5, y: 0.5 }, 1).run(30).signals()).toEqual([1, 2]);
  });
});

test("spaces in an object's name become hyphens in its id", () => {
  const { markers } = sectionsOf(tmx(objects('<object name=" Starting  Point" x="5" y="5"/>')));
  expect(Object.keys(markers)).toEqual(["Starting-Point"]);
});

test("every mistake is reported at its place in the map", () => {
  const map = tmx(
    `${csvLayer("Walls", "1,0,0,0,0,0,0,0,0,0,0,0", properties({ cost: 99 }))}${objects(
      '<object name="a" type="crat" x="15" y="5"/>',
      ' <object name="b" type="rat" x="5" y="5"/>',
      '<object name="b" type="rat" x="15" y="5"/>',
      '<object name="c" type="rat" x="95" y="5"/>',
      '<object name="big/chest" type="crate" x="15" y="5"/>',
      '<object name="far" x="100" width="10" height="10"/>',
      '<object name="pool" width="10" height="10"/>',
    )}`,
  );
  const given = { yaml: "zones: { pool: { area: [0, 0, 1, 1] } }", location: "legend: { walls: rock, Lava: fire }" };
  expect(tiledMistakes(map, given)).toEqual([
    'game.yaml:3:52: locations.yard.legend.walls: the map has no layer or class of this name; did you mean "Walls"?',
    'maps/yard.tmx:2:34: the property "cost" is "99"; it must be a whole number from 1 to 15',
    expect.stringMatching(/^maps\/yard.tmx:3:1: placements.a.type: .* "crat"; did you mean "crate"\? If .* legend/),
    "maps/yard.tmx:4:2: placements.b.at: this is inside a wall",
    "maps/yard.tmx:5:1: placements.b: this is already defined at maps/yard.tmx:4",
    "maps/yard.tmx:6:1: placements.c.at: this is outside the map, which is 4 by 3",
    expect.stringMatching(/^maps\/yard.tmx:7:1: placements.big.chest: .*an id/),
    "maps/yard.tmx:8:1: zones.far: this is outside the map",
    "more.yaml:1:10: zones.pool: this is already defined at maps/yard.tmx:9; give only the keys to add to it",
  ]);
});

test.each([
  ["../../land.tsx", "a pack cannot read outside its folder"],
  ["/maps/land.tsx", "its path must be relative to this file"],
  ["C:\\land.tsx", "its path must be relative to this file"],
  ["lands.tsx", 'did you mean "maps/land.tsx"?'],
  ["yard.tmx", 'this is not a Tiled tileset: it is a "map" file'],
])("the tileset %s is refused", (path, message) => {
  const found = tiledMistakes(tmx(`<tileset firstgid="1" source="${path}"/>`), {
    files: { "maps/land.tsx": "<tileset/>" },
  });
  expect(found).toEqual([expect.stringContaining(message)]);
});

test("the fingerprint does not depend on how a map is saved", () => {
  const cells = [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1];
  const xml = `<?xml version="1.0"?>\n${tmx(csvLayer("walls", cells.join(",\n")) + objects('<object name="宝箱" type="crate" x="15" y="5"/>'))}`;
  const layers = [
    { data: cells, name: "walls", type: "tilelayer" },
    { objects: [{ y: "5.0", x: 15, class: "crate", name: "宝箱" }], type: "objectgroup" },
  ];
  const json = JSON.stringify({ layers, tileheight: 10, tilewidth: 10, height: 3, width: 4 });
  const saved = [
    xml,
    `\uFEFF${xml.replaceAll("\n", " \r\n\r\n")}`,
    `\n${xml.replace("<layer", "<!-- <a> --><layer")}`,
    json,
    `\uFEFF${json.replaceAll(",", ",\r\n\t")}`,
  ];
  const fingerprints = [...saved, xml.replace('x="15"', 'x="16"')].map((map) => compiled(tiledFiles(map)).fingerprint);
  expect(fingerprints.map((fingerprint) => fingerprints.indexOf(fingerprint))).toEqual([0, 0, 0, 0, 0, 5]);
});

describe("painted cells", () => {
  const cave = (keys: string): string => `locations: { cave: { map: cave.txt, legend: { "#": rock }, ${keys} } }`;

  test("give the same pack as a map that is drawn so", () => {
    const drawn = fieldPack(cave(""), { "cave.txt": "#.3\n.#T" });
    const painted = "painted: { blocked: [[0, 0], [2, 1]], open: [[1, 0], [2, 0]] }";
    expect(fieldPack(cave(painted), { "cave.txt": ".T3\n.#T" }).fingerprint).toBe(drawn.fingerprint);
  });

  test("lie over a Tiled map", () => {
    const map = tmx(csvLayer("walls", "1,1,0,0,0,0,0,0,0,0,0,0"));
    expect(costsOf(map, { location: "painted: { blocked: [[3, 2]], open: [[0, 0]] }" })).toBe("1011 1111 1110");
  });

  test("must be in the map, and in one list", () => {
    expect(mistakes(cave("painted: { blocked: [[0, 0], [2, 0]], open: [[0, 0]] }"), { "cave.txt": ".." })).toEqual([
      expect.stringContaining("blocked[1]: this is outside the map"),
      expect.stringContaining("open[0]: this cell is both blocked and open"),
    ]);
  });
});

test("the examples of docs/maps.md make a pack that is as they say", async () => {
  const blocks = [
    ...readFileSync(installedPath("docs/maps.md"), "utf8").matchAll(/(?:^`(\S+)`:\n\n)?^```\w+\n(.*?)^```/gms),
  ];
  const pack = compiled(new Map(blocks.map(([, name, content], index) => [name || `${index}.yaml`, content])));
  const { state } = await Playthrough.start(pack);
  expect(Array.from(state.ground("yard")).join("")).toBe("000001141111111");
  expect([state.ground("cellar")[13], state.ground("cellar")[42]]).toEqual([0, 1]);
  expect([state.entity("treasure"), state.entity("yard-2")]).toMatchObject([{ x: 4.5, y: 1.5 }, { type: "guard" }]);
  expect([pack.tables.markers.ids, pack.tables.zones.ids]).toEqual([["gate", "holes"], ["porch"]]);
});

test("a map that cannot be read causes no problems about what it might have defined", () => {
  const names = objects(...["gate", "loot", "porch", "pit"].map((name) => `<object name="${name}"/>`));
  const yaml = `player: { type: rat, start: gate }
placements: { loot: { facing: 9 } }
zones: { porch: { on: { enter: [{ disable: pit }, { spawn: rat, at: { marker: nowhere } }] } } }
tiles: { mud: { colors: "#112233" } }
hud: { bars: [{ label: Rat, entity: yard-7 }] }`;
  expect(tiledMistakes(tmx(names, 'width="4"'), { yaml })).toEqual([
    expect.stringMatching(/^maps.yard.tmx:1:1: "height" is missing/),
    expect.stringMatching(/no marker "nowhere"/),
  ]);
  const files = tiledFiles("", { yaml });
  files.delete("maps/yard.tmx");
  expect(compilePack(files).errors.map(({ message }) => message)).toEqual([expect.stringMatching(/has no file/)]);
});
