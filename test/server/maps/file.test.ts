import { join } from "node:path";
import { expect, test } from "vitest";
import { lockstride } from "../../support/command.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { csvLayer, tmx } from "../../support/tiled.ts";
import { readMapFile } from "../../../server/maps/file.ts";

const MAP = tmx(`<tileset firstgid="1" source="../sets/land.tsx"/>
${csvLayer("ground", "1,2,2,1,1,1,1,1,1,1,0,0")}<imagelayer name="sky"><image source="gone.png"/></imagelayer>
<group>${csvLayer("empty", "0,0,0,0,0,0,0,0,0,0,0,0")}<objectgroup><object type="dragon" x="999"/></objectgroup></group>`);

test("check describes a lone Tiled map, with no pack's types and with tilesets from other folders", async () => {
  const folder = scratchFolder({ "maps/a.tmx": MAP, "sets/land.tsx": '<tileset><tile id="1" type="wall"/></tileset>' });
  const { status, stdout } = await lockstride("check", join(folder, "maps/a.tmx"), "--json");
  const layers = [
    { name: "ground", cells: 10 },
    { name: "empty", cells: 0 },
  ];
  expect([status, JSON.parse(stdout)]).toEqual([
    0,
    { errors: [], width: 4, height: 3, walkable: 10, objects: 1, layers },
  ]);
});

test("a problem names the file that has it", async () => {
  const folder = scratchFolder({
    "maps/a.tmx": MAP,
    "sets/land.tsx": "<tileset>\n<tile/></tileset>",
    "b/maps/a.tmx": MAP,
  });
  await expect(readMapFile(join(folder, "maps/a.tmx"))).rejects.toThrow(
    `${join(folder, "sets/land.tsx")}:2:1: "id" is missing`,
  );
  await expect(readMapFile(join(folder, "b/maps/a.tmx"))).rejects.toThrow(
    `${join(folder, "b/maps/a.tmx")}:2:1: cannot read the tileset`,
  );
});
