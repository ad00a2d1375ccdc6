import { MeshBasicMaterial, PlaneGeometry } from "three";
import { expect, test } from "vitest";
import { Instances } from "../../../client/scene/instances.ts";

test("growing keeps every copy, and a frame with none costs no draw call", () => {
  const instances = new Instances(new PlaneGeometry(), new MeshBasicMaterial(), ["first", "second"]);
  const { geometry } = instances.mesh;
  for (let copy = 0; copy < 1000; copy++) instances.put(copy, 0, 0, 0).put(0, 0, 0, -copy);
  instances.commit();
  expect([geometry.instanceCount, instances.mesh.visible]).toEqual([1000, true]);
  expect([geometry.attributes.first.getX(5), geometry.attributes.second.getW(999)]).toEqual([5, -999]);
  instances.commit();
  expect(instances.mesh.visible).toBe(false);
});
