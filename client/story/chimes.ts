import type { Sound } from "../../host/pack/look/look.ts";
import type { Toast } from "./toasts.ts";

function chime(frequency: number, notes: number[], beat: number, release: number): Sound {
  const plain = { volume: 0.22, attack: 0.005, sustain: 0.02, slide: 0, noise: 0, echo: 0, variety: 0 };
  return { ...plain, wave: "triangle", everywhere: true, frequency, notes, beat, release };
}

export const CHIMES: Readonly<Record<Toast["kind"], Sound>> = {
  item: chime(587, [0, 5], 0.06, 0.14),
  money: chime(1319, [0, 5], 0.05, 0.16),
  quest: chime(392, [0, 7, 12], 0.11, 0.4),
  objective: chime(659, [0, 3], 0.09, 0.25),
  met: chime(784, [0, 5], 0.08, 0.3),
  done: chime(392, [0, 4, 7, 12], 0.1, 0.55),
  level: chime(523, [0, 4, 7, 12, 16], 0.07, 0.45),
  failed: chime(294, [0, -1, -7], 0.17, 0.5),
  message: chime(988, [0, 4, 0], 0.07, 0.1),
  taxi: chime(370, [0, 0], 0.16, 0.08),
};
