// Turns a glTF file into one mesh, one table of bone matrices and one stack of pictures.
import {
  AnimationMixer,
  Box3,
  DoubleSide,
  LoopOnce,
  MathUtils,
  Matrix4,
  Mesh,
  Vector3,
  type AnimationClip,
  type BufferGeometry,
  type Object3D,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Model } from "../../../host/pack/look/look.ts";
import type { Layers } from "../../textures/layers.ts";
import { bakeRig, type Take } from "../rig.ts";
import type { Shape } from "../shape.ts";
import { BoneList } from "./bones.ts";
import { loadGltf } from "./load.ts";
import { surfaceGeometry, type Surface } from "./vertices.ts";

/** Larger pictures are scaled down, and further if a model has many. */
const MAX_PICTURE_SIDE = 1024;
const MAX_PIXELS = 4 * 1024 * 1024;

export async function importGltf(model: Model, bytes: Uint8Array): Promise<Shape> {
  const clips = Object.entries(model.clips ?? {}).flatMap(([name, variants]) =>
    variants.map((clip) => ({ ...clip, name })),
  );
  const { scene, animations, crisp } = await loadGltf(bytes, new Set(clips.map(({ clip }) => clip)));
  const surfaces = surfacesOf(scene).filter((surface) => !isWithin(surface, model.hide));
  if (surfaces.length === 0) throw new Error("all of it is hidden");
  const pictureOf = ({ material }: Surface): ImageBitmap => material.map?.image as ImageBitmap;
  const pictures = [...new Set(surfaces.flatMap((surface) => pictureOf(surface) ?? []))];
  const bones = new BoneList(scene);
  scene.updateMatrixWorld(true);
  const geometry = mergeGeometries(
    surfaces.map((one) => surfaceGeometry(one, bones, pictures.indexOf(pictureOf(one)), isWithin(one, model.tint))),
  );
  const [frame, play] = [new Matrix4(), player(scene)];
  const takes = clips.map((clip): Take => {
    const animation = animations.find(({ name }) => name === clip.clip)!;
    return { ...clip, seconds: animation.duration, poseAt: (seconds) => (play(animation, seconds), bones.pose(frame)) };
  });
  const standing = takes.find(({ name }) => name === "idle")?.poseAt(0) ?? bones.pose(frame);
  const bounds = boundsOf(geometry, standing);
  const size = bounds.getSize(new Vector3());
  const [height, long] = [fit(frame, model, bounds), size.z > size.y * 1.3];
  play(undefined, 0);
  const twoSided = surfaces.some(({ material }) => material.side === DoubleSide);
  return {
    geometry,
    height,
    long,
    rig: bakeRig(bones.pose(frame), takes),
    skin: { ...stack(pictures), crisp, twoSided },
  };
}

function surfacesOf(scene: Object3D): Surface[] {
  const surfaces: Surface[] = [];
  scene.traverse((node) => node instanceof Mesh && surfaces.push(node as Surface));
  return surfaces;
}

/** The loader changes the names of nodes, and keeps those of the file in `userData`. */
function isWithin(node: Object3D | null, names: readonly string[] = []): boolean {
  return node !== null && (names.includes(node.userData.name as string) || isWithin(node.parent, names));
}

/** Gives a way to put a scene at a moment of an animation, or at rest. */
function player(scene: Object3D): (animation: AnimationClip | undefined, seconds: number) => void {
  const mixer = new AnimationMixer(scene);
  let playing: AnimationClip | undefined;
  return (animation, seconds) => {
    if (animation !== playing) mixer.stopAllAction();
    playing = animation;
    if (!animation) return;
    const action = mixer.clipAction(animation).setLoop(LoopOnce, 1).play();
    action.time = seconds;
    mixer.update(0);
  };
}

function boundsOf({ attributes }: BufferGeometry, pose: readonly Matrix4[]): Box3 {
  const { position, bones, weights } = attributes;
  const [bounds, moved, part] = [new Box3(), new Vector3(), new Vector3()];
  for (let vertex = 0; vertex < position.count; vertex++) {
    moved.setScalar(0);
    for (let at = 0; at < 4; at++) {
      part.fromBufferAttribute(position, vertex).applyMatrix4(pose[bones.getComponent(vertex, at)]);
      moved.addScaledVector(part, weights.getComponent(vertex, at));
    }
    bounds.expandByPoint(moved);
  }
  return bounds;
}

/** Sets the frame that takes the file's axes to a model's, in which x is to its own right. Gives how high it then reaches. */
function fit(frame: Matrix4, { height, turn = 0 }: Model, { min, max }: Box3): number {
  const scale = height && max.y > min.y ? height / (max.y - min.y) : 1;
  const lift = Math.max(0, -min.y);
  frame.makeRotationY(MathUtils.degToRad(turn)).scale(new Vector3(-scale, scale, scale));
  frame.multiply(new Matrix4().makeTranslation(0, lift, 0));
  return (max.y + lift) * scale;
}

function stack(images: readonly ImageBitmap[]): Omit<Layers, "crisp"> {
  const largest = Math.max(1, ...images.flatMap(({ width, height }) => [width, height]));
  const side = Math.min(
    largest,
    MAX_PICTURE_SIDE,
    MathUtils.floorPowerOfTwo(Math.sqrt(MAX_PIXELS / (images.length || 1))),
  );
  const pictures = images.map((image) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const pen = canvas.getContext("2d", { willReadFrequently: true })!;
    // A small picture is often a palette, whose colours must not run together.
    pen.imageSmoothingEnabled = Math.max(image.width, image.height) > side;
    pen.drawImage(image, 0, 0, side, side);
    image.close();
    return pen.getImageData(0, 0, side, side).data;
  });
  return { side, pictures };
}
