// Every command in a run carries its own serial, in the fractions of its position, so it can be found in the bundles.
import type { Controls } from "../../host/game/game.ts";
import { COMMAND_KINDS, type Intent, type PackedCommand } from "../../host/simulation/commands.ts";
import type { Dice } from "./dice.ts";

const STEPS = 64;
const KINDS = ["move", "move", "move", "face", "act"] as const;
/** Where each kind's position starts among its words. */
const POSITION_AT: Readonly<Record<string, number | undefined>> = { move: 0, face: 0, act: 1 };

export function markedIntent(serial: number, dice: Dice): Intent {
  if (serial >= STEPS * STEPS) throw new RangeError(`a run can mark only ${STEPS * STEPS} commands`);
  const x = dice.between(0, 23) + (serial % STEPS) / STEPS;
  const y = dice.between(0, 15) + Math.floor(serial / STEPS) / STEPS;
  const kind = dice.pick(KINDS);
  return kind === "act" ? { kind, action: "shout", x, y } : { kind, x, y };
}

export function someControls(dice: Dice): Controls {
  const [forward, strafe] = [dice.pick([1, 1, 0, 0, -1]), dice.pick([0, 0, 0, 1, -0.5])];
  const [jump, crouch, fire] = [dice.chance(0.15), dice.chance(0.15), dice.chance(0.15)];
  return { forward, strafe, yaw: dice.between(0, 628) / 100, pitch: dice.between(-20, 20) / 100, jump, crouch, fire };
}

/** The room's own commands have none. */
export function serialOf({ kind, words }: PackedCommand): number | undefined {
  const at = POSITION_AT[COMMAND_KINDS[kind]];
  return at === undefined ? undefined : (words[at] % STEPS) + (words[at + 1] % STEPS) * STEPS;
}
