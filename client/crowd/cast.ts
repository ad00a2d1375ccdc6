import { idsOf, ONE, packValue, ticksPerSecond, type CompiledPack } from "../../host/pack/compiled.ts";
import { STRIKES, type Model } from "../../host/pack/look/look.ts";
import { standInObject, standInWalker } from "../models/stand-ins.ts";

/** A body is back at rest this long after an impact, unless its next strike is sooner. */
const RECOVERY_SECONDS = 0.45;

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
}

/** A role for each row of the pack's types. */
export function readCast(pack: CompiledPack): Role[] {
  return idsOf(pack, "types").map((id, row) => {
    const value = (column: string): number => packValue(pack, "types", column, row);
    const radius = value("radius") / ONE;
    const model = modelOf(pack, id) ?? standIn(value, radius);
    const spent = pack.types[id]?.spent;
    const move = (_: unknown, index: number): Move => readMove(pack, model, value("firstStrike"), index);
    return {
      model,
      radius,
      height: value("height") / ONE,
      eyes: value("eyes") / ONE,
      crouchHeight: value("crouchHeight") / ONE,
      hitscan: value("strikeCount") > 0 && packValue(pack, "strikes", "hitscan", value("firstStrike")) !== 0,
      stepPerTick: value("step") / ONE,
      maxHealth: value("health"),
      reach: radius + value("attackRange") / ONE,
      usable: value("onUsed") !== 0,
      spentPose: spent === undefined ? undefined : idsOf(pack, "poses").indexOf(spent) + 1,
      projectile: value("projectile") !== 0,
      respawns: value("respawns") !== 0,
      moves: Array.from({ length: value("strikeCount") }, move),
    };
  });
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
