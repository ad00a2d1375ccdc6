import {
  AmbientLight,
  Box3,
  DirectionalLight,
  OrthographicCamera,
  Scene,
  Sphere,
  SRGBColorSpace,
  Vector3,
  WebGLRenderTarget,
  type Camera,
  type WebGLRenderer,
} from "three";
import type { Model } from "../../host/pack/look/look.ts";
import { ModelBatch, restingPose } from "../models/batch.ts";
import { modelMaterials } from "../models/materials.ts";
import { shapeOfGltf, shapeOfParts, type Shape } from "../models/shape.ts";
import { linear } from "../scene/colors.ts";
import type { Stage } from "../scene/stage.ts";

export const PHOTO_PIXELS = 192;
/** The share of a standing figure's height that its head and shoulders take. */
const BUST = 0.56;
/** The share of a close picture that its subject spans. */
const CLOSE = 0.8;
/** Off every map, where no lamp shines. */
const STUDIO = new Vector3(-64, 0, -64);

export async function shapeFor(model: Model, { staging: { pack } }: Stage): Promise<Shape> {
  return model.gltf ? shapeOfGltf(model, pack.look) : shapeOfParts(model, pack.look.textures);
}

/** A `bust` shows a standing figure from the chest up. A `close` picture is filled, for the sake of small icons. */
export type Framing = "whole" | "bust" | "close";

/** Draws a model at rest as the stage would. */
export function photograph(stage: Stage, model: Model, shape: Shape, tint: string, framing: Framing): ImageData {
  const batch = new ModelBatch({ ...model, scale: 1 });
  const mesh = batch.take(shape, modelMaterials({ ...stage.uniforms, seconds: { value: 0 } }, "characters", shape));
  batch.add({ ...restingPose(linear(tint)), x: STUDIO.x, y: STUDIO.z, facing: Math.PI / 2 });
  batch.commit();
  const sun = new DirectionalLight("#ffffff", 2.2);
  sun.position.set(-1, 2, 3);
  const scene = new Scene().add(mesh, sun, new AmbientLight("#ffffff", 1.9));
  const head = framing === "bust" ? headOf(model, shape) : undefined;
  return develop(stage.renderer, scene, framing === "close" && !shape.skin ? closeLens(shape) : lensFor(shape, head));
}

/** Fits the outline of a model. What points forward, as a tool does, is seen from its side. */
function closeLens({ geometry }: Shape): Camera {
  const size = geometry.boundingBox!.getSize(new Vector3());
  const lens = new OrthographicCamera(0, 0, 0, 0, 0, size.length() * 8);
  const subject = geometry.boundingBox!.getCenter(new Vector3()).add(STUDIO);
  const from = size.z > size.x * 1.5 ? new Vector3(1.6, 1, 0.9) : new Vector3(1, 0.9, 1.6);
  lens.position.copy(from.setLength(size.length() * 4).add(subject));
  lens.lookAt(subject);
  lens.updateMatrixWorld();
  const [outline, corner, corners] = [new Box3(), new Vector3(), geometry.getAttribute("position")];
  for (let index = 0; index < corners.count; index++) {
    outline.expandByPoint(corner.fromBufferAttribute(corners, index).add(STUDIO).applyMatrix4(lens.matrixWorldInverse));
  }
  const [{ x, y }, span] = [outline.getCenter(corner), outline.getSize(size)];
  const half = Math.max(span.x, span.y) / CLOSE / 2;
  Object.assign(lens, { left: x - half, right: x + half, top: y + half, bottom: y - half }).updateProjectionMatrix();
  return lens;
}

/** How high the top of its head is, if it stands upright. What it carries may reach higher. */
function headOf({ gltf, parts, joints }: Model, { height, long }: Shape): number | undefined {
  if (gltf) return long ? undefined : height;
  const top = Math.max(...parts.flatMap(({ bone, at, size }) => (bone === "head" ? at[1] + size[1] / 2 : [])));
  return top > joints.hip[1] * 1.8 ? top : undefined;
}

function lensFor({ geometry, height, skin }: Shape, head: number | undefined): Camera {
  geometry.computeBoundingSphere();
  // The vertices of a glTF model are not where its bones put them.
  const { center, radius } = skin ? new Sphere(new Vector3(0, height / 2, 0), height * 0.75) : geometry.boundingSphere!;
  const half = head ? (head * BUST) / 2 : radius;
  const subject = (head ? new Vector3(0, head * (1 - BUST * 0.42), 0) : center.clone()).add(STUDIO);
  const lens = new OrthographicCamera(-half, half, half, -half, 0, radius * 8);
  lens.position
    .set(head ? 0.6 : 1, head ? 0.15 : 0.9, 1.6)
    .setLength(radius * 4)
    .add(subject);
  lens.lookAt(subject);
  return lens;
}

function develop(renderer: WebGLRenderer, scene: Scene, lens: Camera): ImageData {
  const target = new WebGLRenderTarget(PHOTO_PIXELS, PHOTO_PIXELS, { colorSpace: SRGBColorSpace });
  const image = new ImageData(PHOTO_PIXELS, PHOTO_PIXELS);
  const pixels = new Uint8Array(image.data.length);
  const alpha = renderer.getClearAlpha();
  renderer.setRenderTarget(target);
  renderer.setClearAlpha(0);
  renderer.render(scene, lens);
  renderer.readRenderTargetPixels(target, 0, 0, PHOTO_PIXELS, PHOTO_PIXELS, pixels);
  renderer.setRenderTarget(null);
  renderer.setClearAlpha(alpha);
  target.dispose();
  // WebGL reads rows from the bottom.
  for (let at = 0, stride = PHOTO_PIXELS * 4; at < pixels.length; at += stride) {
    image.data.set(pixels.subarray(at, at + stride), pixels.length - stride - at);
  }
  return image;
}
