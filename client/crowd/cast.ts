import { Vector3 } from "three";
import { idsOf, ONE, packValue, ticksPerSecond, type CompiledPack } from "../../host/pack/compiled.ts";
import { STRIKES, type Model } from "../../host/pack/look/look.ts";
import type { Bounds } from "../building/box.ts";
import { standInObject, standInProp, standInWalker } from "../models/stand-ins.ts";

/** A body is back at rest this long after an impact, unless its next strike is sooner. */
const RECOVERY_SECONDS = 0.45;

const SPHERE = 2;

export interface Move {
  /** An index into `STRIKES`. */
  readonly strike: number;
  readonly impactTicks: number;
  readonly recoveryTicks: number;
}

/** What the client needs to know of one of the pack's types. Lengths are cells. */
export interface Role {
  /** A type with none is invisible. */
  readonly model: Model | undefined;
  readonly radius: number;
  /** Of its body and its eyes as it stands, and of its body as it crouches. */
  readonly height: number;
  readonly eyes: number;
  readonly crouchHeight: number;
  readonly hitscan: boolean;
  readonly stepPerTick: number;
  readonly maxHealth: number;
  readonly reach: number;
  readonly usable: boolean;
  /** The value of the `pose` column at which it is not usable after all. */
  readonly spentPose: number | undefined;
  readonly projectile: boolean;
  readonly respawns: boolean;
  /** One for each strike of its combo. */
  readonly moves: readonly Move[];
  readonly rigid?: Bounds;
}

/** A role for each row of the pack's types. */
export function readCast(pack: CompiledPack): Role[] {
  return idsOf(pack, "types").map((id, row) => {
    const value = (column: string): number => packValue(pack, "types", column, row);
    const radius = value("radius") / ONE;
    const rigid = readBounds(pack, row);
    const model = modelOf(pack, id) ?? (rigid ? standInProp(rigid) : standIn(value, radius));
    const spent = pack.types[id]?.spent;
    return {
      model,
      radius,
      height: value("height") / ONE,
      eyes: value("eyes") / ONE,
      crouchHeight: value("crouchHeight") / ONE,
      stepPerTick: value("step") / ONE,
      maxHealth: value("health"),
      usable: value("onUsed") !== 0,
      spentPose: spent === undefined ? undefined : idsOf(pack, "poses").indexOf(spent) + 1,
      projectile: value("projectile") !== 0,
      respawns: value("respawns") !== 0,
      rigid,
      ...readAttack(pack, { model, radius }, value),
    };
  });
}

/** `value` reads the columns of a type, or those of the tool that it strikes with. */
export function readAttack(
  pack: CompiledPack,
  { model, radius }: Pick<Role, "model" | "radius">,
  value: (column: string) => number,
): Pick<Role, "hitscan" | "reach" | "moves"> {
  const [first, length] = [value("firstStrike"), value("strikeCount")];
  return {
    hitscan: length > 0 && packValue(pack, "strikes", "hitscan", first) !== 0,
    reach: radius + value("attackRange") / ONE,
    moves: Array.from({ length }, (_, index) => readMove(pack, model, first, index)),
  };
}

function readBounds(pack: CompiledPack, type: number): Bounds | undefined {
  const value = (column: string): number => packValue(pack, "rigids", column, type);
  const half = new Vector3(value("halfX"), value("halfZ"), value("halfY")).divideScalar(ONE);
  return value("shape") === 0 ? undefined : { half, round: value("shape") === SPHERE };
}

export function modelOf({ look, types }: CompiledPack, type: string): Model | undefined {
  return look.models[types[type]?.model ?? ""];
}

/** A type with no model is still drawn if it has a body, so that a game can be played before it has a look. */
function standIn(value: (column: string) => number, radius: number): Model | undefined {
  if (value("step") > 0 && !value("projectile")) return standInWalker(radius);
  const tangible = ["health", "projectile", "onUsed", "onTouch"].some((column) => value(column) !== 0);
  return tangible || (radius > 0 && value("mass") > 0) ? standInObject(radius) : undefined;
}

function readMove(pack: CompiledPack, model: Model | undefined, firstStrike: number, index: number): Move {
  const impactTicks = packValue(pack, "strikes", "impactTicks", firstStrike + index);
  const restTicks = packValue(pack, "strikes", "cooldownTicks", firstStrike + index) - impactTicks;
  return {
    strike: model ? STRIKES.indexOf(model.strikes[index % model.strikes.length]) : 0,
    impactTicks,
    recoveryTicks: Math.max(1, Math.min(restTicks, RECOVERY_SECONDS * ticksPerSecond(pack))),
  };
}
