import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PackError } from "../../../../../host/pack/errors.ts";
import { TILE_MASK } from "../../../../../host/pack/maps/tiled/cells.ts";
import { Documents } from "../../../../../host/pack/maps/tiled/documents.ts";
import { forEachTile, unionOf, type Layer, type TileLayer } from "../../../../../host/pack/maps/tiled/layers.ts";
import { readTiledMap } from "../../../../../host/pack/maps/tiled/map.ts";
import { csvLayer, readMap, tmx } from "../../../../support/tiled.ts";

const GIDS = [1, 0, 2, 0x80000003, 0x40000001, 0x20000002, 0x10000003, 0xe0000000, 0, 0, 0, 7];
const BYTES = Buffer.from(Uint32Array.from(GIDS).buffer);
const SIZE = { orientation: "orthogonal", width: 4, height: 3, tilewidth: 10, tileheight: 10 };

function zstd(header: readonly number[], ...blocks: Buffer[]): Buffer {
  return Buffer.concat([Buffer.of(0x28, 0xb5, 0x2f, 0xfd, ...header), ...blocks]);
}

/** Of raw bytes, or of a run of zeros. */
function block(content: Buffer | number, isLast = true): Buffer {
  const isRun = typeof content === "number";
  const header = ((isRun ? content : content.length) << 3) | (isRun ? 2 : 0) | Number(isLast);
  return Buffer.concat([Buffer.of(header, header >> 8, header >> 16), isRun ? Buffer.of(0) : content]);
}

const PACKERS: Record<string, (bytes: Buffer) => Buffer> = {
  "": (bytes) => bytes,
  zlib: deflateSync,
  gzip: gzipSync,
  zstd: (bytes) => zstd([0, 0], block(bytes)),
};

function packedTmx(compression: string, bytes: Buffer, size?: string): string {
  return tmx(
    `<layer><data encoding="base64" compression="${compression}">\n ${bytes.toString("base64")}\n</data></layer>`,
    size,
  );
}

function tmj(layer: object): string {
  return JSON.stringify({ ...SIZE, layers: [{ type: "tilelayer", width: 4, height: 3, ...layer }] }, null, 1);
}

function tilesOf(layer: TileLayer): [x: number, y: number, gid: number][] {
  const tiles: [number, number, number][] = [];
  forEachTile(layer, (...tile) => tiles.push(tile));
  return tiles.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

describe("ids are unsigned and the cell count is checked", () => {
  const bytesOf = (gids: number[]): Buffer => Buffer.from(Uint32Array.from(gids).buffer);
  const writers: [string, (gids: number[]) => string][] = [
    [
      "XML tiles",
      (gids) =>
        tmx(`<layer><data>${gids.map((gid) => (gid ? `<tile gid="${gid}"/>` : "<tile/>")).join("")}</data></layer>`),
    ],
    ["CSV", (gids) => tmx(csvLayer("a", `\n${gids.join(",\n")},\n`))],
    ["an array", (data) => tmj({ data })],
    ["signed numbers", (gids) => tmj({ data: gids.map((gid) => gid | 0) })],
    ["quoted numbers", (gids) => tmj({ data: gids.map(String), width: "4" })],
    ...Object.entries(PACKERS).flatMap(([compression, pack]): typeof writers => [
      [`base64 ${compression} in XML`, (gids) => packedTmx(compression, pack(bytesOf(gids)))],
      [
        `base64 ${compression} in JSON`,
        (gids) => tmj({ encoding: "base64", compression, data: pack(bytesOf(gids)).toString("base64") }),
      ],
    ]),
  ];
  test.each(writers)("in %s", (_, write) => {
    const [layer] = readMap(write(GIDS)).tileLayers;
    expect([...layer.chunks[0].gids]).toEqual(GIDS);
    expect(tilesOf(layer).map(([, , gid]) => gid & TILE_MASK)).toEqual([1, 2, 3, 1, 2, 3, 7]);
    expect(() => readMap(write(GIDS.slice(1)))).toThrow("has 11 cells, and 4 by 3 needs 12");
    expect(() => readMap(write([...GIDS, 1]))).toThrow(/has (13|more than 12) cells/);
  });
});

test("an infinite map's bounds come from its chunks", () => {
  const chunk = (x: number, y: number): string => `<chunk x="${x}" y="${y}" width="2" height="1">0,5</chunk>`;
  const map = readMap(
    tmx(csvLayer("a", chunk(-16, -3) + chunk(4, 2)) + csvLayer("empty", ""), 'infinite="1" width="4" height="3"'),
  );
  expect(map.bounds).toEqual({ x: -16, y: -3, width: 22, height: 6 });
  expect(map.tileLayers.map(tilesOf)).toEqual([
    [
      [-15, -3, 5],
      [5, 2, 5],
    ],
    [],
  ]);
});

const LARGEST = 'width="2048" height="2048"';
const RUNS = Array.from({ length: 20_000 }, () => block(1 << 17, false));
const ENTITY_BOMB = `<!DOCTYPE map [\n<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]>${tmx("&b;")}`;

test.each(
  [
    ...["isometric", "staggered", "hexagonal"].map((name) => [
      tmx("").replace("orthogonal", name),
      `1:1: this map is "${name}"`,
    ]),
    [packedTmx("zlib", deflateSync(Buffer.alloc(20 << 20))), "2:8: this data has more than 12 cells"],
    [packedTmx("gzip", gzipSync(Buffer.alloc(20 << 20))), "more than 12 cells"],
    [packedTmx("zstd", zstd([0xa0, 0, 0, 0, 0x70], block(48))), "more than 12 cells"],
    [packedTmx("zstd", zstd([0xe0, 48, 0, 0, 0, 1, 0, 0, 0], block(48))), "more than 12 cells"],
    [packedTmx("zstd", zstd([0, 0xa0], ...RUNS, block(1)), LARGEST), "more than 4194304 cells"],
    [packedTmx("zlib", deflateSync(BYTES).subarray(0, 20)), "this zlib data is damaged"],
    [packedTmx("zlib", deflateSync(BYTES, { level: 0 }).fill(9, 10, 11)), "its checksum is wrong"],
    [packedTmx("gzip", gzipSync(BYTES, { level: 0 }).fill(9, 20, 21)), "its checksum is wrong"],
    [packedTmx("zstd", BYTES), "it has no zstd header"],
    [packedTmx("lzma", BYTES), 'the compression is "lzma"'],
    [tmj({ encoding: "base64", data: "AA*A" }), 'a.tmx:8:3: this data is not base64: it has "*"'],
    [tmx(csvLayer("a", "1,2,3,4,5,x,7,8,9,10,11,12")), 'the cell (1, 1) is "x"'],
    [tmx("", 'width="2049" height="1"'), "limit of 2048"],
    [
      tmx(
        csvLayer("a", [0, 5000].map((x) => `<chunk x="${x}" width="1" height="1">1</chunk>`).join("")),
        'infinite="1"',
      ),
      "span 5001 by 1",
    ],
    [ENTITY_BOMB, "2:1: a map may not declare XML entities"],
    [tmx('<group name="/>">'.repeat(100_000)), "limit of 64 levels"],
    [`{"layers":${"[".repeat(100_000)}`, "limit of 64 levels"],
    [tmx("<layer>"), "a.tmx:3:1: this is not valid XML"],
    ['{\n "width": 4,\n}', "a.tmx:3:1: this is not valid JSON: expected a key"],
    ['{"width": 4, "width": 5}', 'a.tmx:1:14: the key "width" is given twice'],
    ['<tileset name="a"/>', 'this is not a Tiled map: it is a "tileset" file'],
    ['{"name": "package"}', "this is not a Tiled map"],
    [" \n", "the file is empty"],
    [
      tmx('<objectgroup>\n <object x="1,5"/>\n <object y="far"/></objectgroup>'),
      'a.tmx:3:2: "x" is "1,5"; it must be a number\na.tmx:4:2: "y"',
    ],
  ].map(([text, message]) => ({ text, message })),
)("a bad map is refused: $message", ({ text, message }) => {
  expect(() => readMap(text)).toThrow(message);
});

test("zstd blocks are measured before they are decoded", () => {
  const packed = Buffer.from(
    "KLUv/QRoxQMAwkMEg0IxR0iplAIV5R3G83h/eM89qJH2HvsbAFNx1AERjBDohFLwBEYYFZogo0ih02ZZD1yB5XLkmBNx" +
      "s4cw4Fkqy7rrwQAbiX+JmiWXDcEvIapX3gP5KBLvPDQ8uXzsTAqmUOwaJP2wo3r+oG1eD4R5oAKqqvX8Yoj1iQ==",
    "base64",
  );
  const [layer] = readMap(packedTmx("zstd", packed, 'width="30" height="20"')).tileLayers;
  const cells = Array.from({ length: 600 }, (_, at) => (at % 11 > 2 ? Math.floor((at * at) / 7) % 5 : 0));
  expect([...layer.chunks[0].gids]).toEqual(cells);
  // One literal, and then 4,096 matches of 131,074 bytes each.
  const sequences = Buffer.concat([Buffer.of(8, 65, 0x90, 0, 0x54, 0, 0, 52), Buffer.alloc(8192, 255), Buffer.of(1)]);
  const bomb = zstd([0, 0x58], block(sequences));
  bomb[6] |= 4;
  expect(() => readMap(packedTmx("zstd", bomb, LARGEST))).toThrow("more than 4194304 cells");
});

test("zstd's declared window is not allocated", () => {
  const [layer] = readMap(packedTmx("zstd", zstd([0, 0xf8], block(BYTES)))).tileLayers;
  expect([...layer.chunks[0].gids]).toEqual(GIDS);
});

test("layers that are each sound cannot add up past the limit", () => {
  const layer = `<layer><data encoding="base64" compression="zlib">${deflateSync(Buffer.alloc(16 << 20)).toString("base64")}</data></layer>`;
  expect(() => readMap(tmx(layer.repeat(50), LARGEST))).toThrow("past the limit of 64 MiB");
});

test("any damage gives a map or a problem with a position", () => {
  const objects = '<objectgroup><object gid="1" x="1"/><object><polygon points="0,0 5,5"/></object></objectgroup>';
  const samples = [
    tmj({ data: GIDS }),
    tmx(objects),
    ...Object.entries(PACKERS).map(([name, pack]) => packedTmx(name, pack(BYTES))),
  ];
  const damage = (text: string, at: number, cut: number, inserted: string): void => {
    try {
      readMap(text.slice(0, at % text.length) + inserted + text.slice((at % text.length) + cut));
    } catch (error) {
      expect(error).toBeInstanceOf(PackError);
      expect((error as PackError).errors[0].column).toBeGreaterThan(0);
    }
  };
  const inserted = fc.constantFrom("", "-", "9", "A", '"', "[", "{}", "null", "<", "&", "1e99");
  fc.assert(fc.property(fc.constantFrom(...samples), fc.nat(), fc.nat(4), inserted, damage), {
    seed: 1,
    numRuns: 2000,
  });
});

test("maps from other projects match their published digests", ({ skip }) => {
  const folder = join(process.env.LOCKSTRIDE_TEST_DATA ?? skip("LOCKSTRIDE_TEST_DATA is not set"), "tiled");
  const read = (path: string): Buffer => readFileSync(join(folder, path));
  const { maps } = JSON.parse(String(read("expected.json"))) as { maps: Record<string, { orientation: string }> };
  expect(Object.keys(maps)).not.toEqual([]);
  for (const [name, expected] of Object.entries(maps)) {
    const digest = (): object => {
      const { root, tileSize, objects, tileLayers } = readTiledMap(
        new Documents((path) => ({ content: read(path) })),
        name,
        read(name),
      );
      return {
        orientation: root.text("orientation"),
        infinite: root.flag("infinite"),
        width: root.number("width"),
        height: root.number("height"),
        tilewidth: tileSize[0],
        tileheight: tileSize[1],
        objectCount: objects.length,
        tileLayers: tileLayers.map(digestOf),
      };
    };
    if (expected.orientation === "orthogonal") expect(digest(), name).toEqual(expected);
    else expect(digest).toThrow(expected.orientation);
  }
});

function digestOf(layer: TileLayer): object {
  const tiles = tilesOf(layer);
  const groupsOf = ({ group }: Layer): string[] => (group ? [...groupsOf(group), group.name] : []);
  return {
    name: layer.name,
    groups: groupsOf(layer),
    encoding: layer.encoding,
    compression: layer.compression || null,
    bounds: unionOf(layer.chunks.map(({ x, y, width, height }) => ({ x, y, width, height }))) ?? null,
    usedBounds: unionOf(tiles.map(([x, y]) => ({ x, y, width: 1, height: 1 }))) ?? null,
    nonEmpty: tiles.length,
    flipped: tiles.filter(([, , gid]) => gid > TILE_MASK).length,
    offset: layer.offset,
    cellsSha256: createHash("sha256")
      .update(tiles.map((tile) => `${tile.join()}\n`).join(""))
      .digest("hex"),
  };
}
