import type { JSX } from "preact";
import type { Hud } from "../../host/pack/look/look.ts";

const MOUSE = ["Click or hold to move. Click an enemy to attack.", "Right-drag or arrows to orbit. Scroll to zoom."];
const TOUCH = ["Tap or hold to move. Tap an enemy to attack.", "Twist two fingers to orbit. Pinch to zoom."];
const touch = matchMedia("(pointer: coarse)");

export function Help({ hud, brief = false }: { hud: Hud; brief?: boolean }): JSX.Element {
  const controls = touch.matches ? TOUCH : MOUSE;
  const lines = brief ? [...hud.help.slice(0, 1), controls[0]] : [...hud.help, ...controls];
  return (
    <ul class="help">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
