import { Triangle, Vector3, type BufferGeometry } from "three";
import { expect, test } from "vitest";
import { modelGeometry } from "../../../client/models/geometry.ts";
import { BONES, SHAPES } from "../../../host/pack/look/look.ts";
import { lookSections } from "../../../host/pack/look/schema.ts";

function geometryOf(part: object): BufferGeometry {
  const model = { parts: [part], joints: { shoulder: [0.5, 1, 0] } };
  return modelGeometry(lookSections.models.parse({ model }).model);
}

/** Positive if its faces point outwards once the shader has put it in the scene's right-handed axes. */
function volume({ index, attributes }: BufferGeometry): number {
  let sum = 0;
  for (let at = 0; at < index!.count; at += 3) {
    const corners = [0, 1, 2].map((corner) => index!.getX(at + corner)) as [number, number, number];
    const { a, b, c } = new Triangle().setFromAttributeAndIndices(attributes.position, ...corners);
    sum -= a.dot(b.cross(c)) / 6;
  }
  return sum;
}

test.each(SHAPES)("a %s and its twin both face outwards, and are about the size asked for", (shape) => {
  const single = geometryOf({ shape, size: [1, 2, 3], at: [2, 0, 0] });
  expect(volume(single)).toBeGreaterThan(0);
  expect(volume(geometryOf({ shape, size: [1, 2, 3], at: [2, 0, 0], mirror: true }))).toBeCloseTo(2 * volume(single));
  single.computeBoundingBox();
  const shares = single.boundingBox!.getSize(new Vector3()).divide(new Vector3(1, 2, 3));
  for (const share of shares) expect(Math.abs(share - 1)).toBeLessThan(0.15);
});

test("the twin of a right arm is a left arm that turns about the other shoulder", () => {
  const { joint, position } = geometryOf({ size: 0.2, at: [0.6, 1, 0], bone: "rightArm", mirror: true }).attributes;
  expect(position.count).toBe(16);
  expect([joint.getX(0), BONES[joint.getW(0)]]).toEqual([0.5, "rightArm"]);
  expect([joint.getX(8), BONES[joint.getW(8)]]).toEqual([-0.5, "leftArm"]);
  expect(position.getX(8)).toBeLessThan(0);
});
