import { suggest } from "../source/suggest.ts";
import { BONES, ROOT_BONE, type Bone, type Model, type Vector } from "./look.ts";
import type { LookProblem } from "./references.ts";

const ON_THE_BODY: readonly string[] = ["head", "rightArm", "leftArm", "cape"];

/** The bones of a model of parts: the built-in ones, the root, and then its own. */
export function bonesOf(model: Model): string[] {
  return [...BONES, ROOT_BONE, ...Object.keys(model.bones ?? {})];
}

/** A bone and those that carry it, up to the root. Where bones carry each other, it ends before it would repeat. */
export function lineOf(model: Model, bone: string): string[] {
  const line: string[] = [];
  for (let next = bone; !line.includes(next); next = parentOf(model, next)) line.push(next);
  return line;
}

/** The built-in bone whose movements a bone follows. */
export function carrierOf(model: Model, bone: string): Bone {
  return lineOf(model, bone).find(isBuiltIn) ?? "fixed";
}

/** The point that a bone turns about. */
export function jointOf(model: Model, bone: string): Vector {
  const { neck, shoulder, hip } = model.joints;
  if (!isBuiltIn(bone)) return ownBone(model, bone)?.at ?? [0, 0, 0];
  if (bone === "head" || bone === "cape") return neck;
  if (!/^(left|right)/.test(bone)) return [0, bone === "body" ? hip[1] : 0, 0];
  const [x, y, z] = bone.endsWith("Arm") ? shoulder : hip;
  return [bone.startsWith("left") ? -x : x, y, z];
}

/** The bone of a mirrored part's twin. */
export function twinOf(model: Model, bone: string): string {
  const twin = bone.replace(/^(left|right)/, (side) => (side === "left" ? "right" : "left"));
  return bonesOf(model).includes(twin) ? twin : bone;
}

/** Paths start inside the model. */
export function* checkBones(model: Model): Generator<LookProblem> {
  const known = bonesOf(model);
  function* check(bone: string, ...path: (string | number)[]): Generator<LookProblem> {
    if (!known.includes(bone)) yield { path, message: `there is no bone "${bone}"${suggest(bone, known)}` };
  }
  for (const [index, { bone }] of model.parts.entries()) yield* check(bone, "parts", index, "bone");
  for (const [bone, { parent }] of Object.entries(model.bones ?? {})) {
    const [path, line] = [["bones", bone], lineOf(model, bone)];
    yield* check(parent, ...path, "parent");
    if (isBuiltIn(bone) || bone === ROOT_BONE) yield { path, message: "this is the name of a built-in bone" };
    else if (!line.includes(ROOT_BONE)) yield { path, message: `these bones carry each other: ${line.join(", ")}` };
  }
  for (const [name, variants] of Object.entries(model.animations ?? {})) {
    for (const [index, { bones }] of variants.entries()) {
      for (const bone of Object.keys(bones)) yield* check(bone, "animations", name, index, "bones", bone);
    }
  }
}

function parentOf(model: Model, bone: string): string {
  return ownBone(model, bone)?.parent ?? (ON_THE_BODY.includes(bone) ? "body" : ROOT_BONE);
}

function ownBone({ bones = {} }: Model, bone: string): NonNullable<Model["bones"]>[string] | undefined {
  return Object.hasOwn(bones, bone) ? bones[bone] : undefined;
}

function isBuiltIn(bone: string): bone is Bone {
  return BONES.includes(bone as Bone);
}
