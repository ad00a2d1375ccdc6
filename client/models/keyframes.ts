import { Euler, MathUtils, Matrix4, Quaternion, Vector3 } from "three";
import { bonesOf, jointOf, lineOf } from "../../host/pack/look/bones.ts";
import type { Animation, Keyframe, Model } from "../../host/pack/look/look.ts";
import { bakeRig, type Rig, type Take } from "./rig.ts";

/** The animations that a model of parts has in YAML, if it has any. */
export function keyframeRig(model: Model): Rig | undefined {
  const takes = Object.entries(model.animations ?? {}).flatMap(([name, variants]) =>
    variants.map((animation) => takeOf(model, name, animation)),
  );
  const rest = bonesOf(model).map(() => new Matrix4());
  return takes.length > 0 ? bakeRig(rest, takes) : undefined;
}

function takeOf(model: Model, name: string, animation: Animation): Take {
  const tracks = Object.entries(animation.bones);
  const lines = bonesOf(model).map((bone) => lineOf(model, bone).filter((one) => Object.hasOwn(animation.bones, one)));
  const poseAt = (time: number): Matrix4[] => {
    const own = new Map(
      tracks.map(([bone, keys]) => [bone, boneMatrix(model, bone, keyAt(keys, time, animation.ease))]),
    );
    return lines.map((line) => line.reduce((matrix, bone) => matrix.premultiply(own.get(bone)!), new Matrix4()));
  };
  return { ...animation, name, seconds: Math.max(0, ...tracks.map(([, keys]) => keys[keys.length - 1].time)), poseAt };
}

/** A bone whose first keyframe comes late starts from rest. Angles are blended as numbers, so a bone can turn right round. */
function keyAt(keys: readonly Keyframe[], time: number, ease: Animation["ease"]): Keyframe {
  const next = keys.findIndex((key) => key.time > time);
  if (next < 0) return keys[keys.length - 1];
  const [from, to] = [keys[next - 1] ?? { time: 0, move: [0, 0, 0], turn: [0, 0, 0], scale: [1, 1, 1] }, keys[next]];
  const even = MathUtils.inverseLerp(from.time, to.time, time);
  const share = ease === "smooth" ? MathUtils.smoothstep(even, 0, 1) : even;
  const blend = (key: "move" | "turn" | "scale"): Keyframe["move"] =>
    new Vector3(...from[key]).lerp(new Vector3(...to[key]), share).toArray();
  return { time, move: blend("move"), turn: blend("turn"), scale: blend("scale") };
}

function boneMatrix(model: Model, bone: string, { move, turn, scale }: Keyframe): Matrix4 {
  const joint = new Vector3(...jointOf(model, bone));
  const [x, y, z] = turn.map(MathUtils.degToRad);
  const rotation = new Quaternion().setFromEuler(new Euler(x, y, z));
  const posed = new Matrix4().compose(new Vector3(...move).add(joint), rotation, new Vector3(...scale));
  return posed.multiply(new Matrix4().makeTranslation(joint.negate()));
}
