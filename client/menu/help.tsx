import type { JSX } from "preact";
import type { Hud } from "../../host/pack/look/hud.ts";

const MOUSE = ["Click or hold to move. Click an enemy to attack.", "Right-drag or arrows to orbit. Scroll to zoom."];
const TOUCH = ["Tap or hold to move. Tap an enemy to attack.", "Twist two fingers to orbit. Pinch to zoom."];
const WATCHING_BY_MOUSE = ["Click the ground or use W, A, S and D to look round.", MOUSE[1]];
const WATCHING_BY_TOUCH = ["Tap or hold the ground to look round.", TOUCH[1]];
const touch = matchMedia("(pointer: coarse)");

export function Help({ hud, watching, brief }: { hud: Hud; watching: boolean; brief?: boolean }): JSX.Element {
  const [byTouch, byMouse] = watching ? [WATCHING_BY_TOUCH, WATCHING_BY_MOUSE] : [TOUCH, MOUSE];
  const controls = touch.matches ? byTouch : byMouse;
  const lines = brief ? [...hud.help.slice(0, 1), controls[0]] : [...hud.help, ...controls];
  return (
    <ul class="help">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
