import { expect, test } from "vitest";
import { drawablePack } from "../../../../client/replay/drawable.ts";
import { sealPack } from "../../../../host/pack/encoding.ts";
import { examplesOf } from "../../../support/examples.ts";
import { sail } from "../../../support/gltf.ts";
import { fieldPack } from "../../../support/yaml-pack.ts";

const BASE = `
game: { id: test, modes: [day, night] }
locations:
  town: { map: field.txt, legend: { ".": yard, h: house, g: meadow } }
  cellar: { map: field.txt }
`;

/** A file with the clips and nodes that the page names. */
function knight(): string {
  const { animations, nodes } = JSON.parse(sail()) as Record<string, object[]>;
  const clips = ["Idle", "Run", "Chop", "Stab", "Death", "Cheer"].map((name) => ({ ...animations[0], name }));
  return sail({ animations: clips, nodes: [...nodes, { name: "Spare_Sword" }, { name: "Cape" }] });
}

test("the examples in docs/look.md make one pack, which a replay can carry unchanged", () => {
  const files = Object.fromEntries(examplesOf("look"));
  const pack = fieldPack("types: {}", { ...files, "base.yaml": BASE, "art/Knight.glb": knight() });
  expect(Object.keys(pack.look.models)).toEqual(["chest", "glimmer", "guard", "knight", "lamp"]);
  expect(sealPack(drawablePack(pack)).fingerprint).toBe(pack.fingerprint);
});
