import type { JSX } from "preact";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { movementBindings, SHORTCUTS } from "../input/bindings.ts";
import { keyName } from "../input/key-names.ts";
import { hasBodies, pans } from "../input/scheme.ts";
import { shortcutIn } from "../input/shortcuts.ts";

const touch = matchMedia("(pointer: coarse)");

export function Help({
  pack,
  watching,
  brief,
}: {
  pack: CompiledPack;
  watching: boolean;
  brief?: boolean;
}): JSX.Element {
  const { help } = pack.look.hud;
  const controls = (touch.matches ? byTouch : byMouse)(pack, watching).filter((line) => line !== false);
  const lines = brief ? [...help.slice(0, 1), controls[0]] : [...help, ...controls];
  return (
    <ul class="help">
      {lines.map((line) => (
        <li key={line} dir="auto">
          {line}
        </li>
      ))}
    </ul>
  );
}

function byMouse(pack: CompiledPack, watching: boolean): (string | false)[] {
  const { select, groups, attackMove } = pack.look.controls;
  const [up, left, down, right, turnLeft, turnRight] = movementBindings(pans(pack)).map(keyName);
  const keys = `${up}, ${left}, ${down} and ${right}`;
  const camera = pans(pack)
    ? `Pan with ${keys}, a drag or the map. Turn with ${turnLeft} and ${turnRight}. Scroll to zoom.`
    : "Right-drag or arrows to orbit. Scroll to zoom.";
  if (watching) return [`Click the ground or use ${keys} to look round.`, camera];
  return [
    select && "Click or drag a box to select. Right-click to give an order.",
    !select && hasBodies(pack) && "Click or hold to move. Click an enemy to attack.",
    hint(pack, "use", "uses what is nearest"),
    hint(pack, "attack", "attacks the nearest enemy"),
    attackMove && `Press ${keyName(SHORTCUTS.attackMove)} and click to march there, fighting on the way.`,
    groups && "Ctrl and a digit keeps a group, and the digit selects it.",
    select && pans(pack) ? camera.replace("a drag", "a middle-drag") : camera,
  ];
}

function hint(pack: CompiledPack, id: "use" | "attack", does: string): string | false {
  const binding = shortcutIn(pack, id);
  const key = binding && keyName(binding);
  return key ? `${key} ${does}.` : false;
}

function byTouch(pack: CompiledPack, watching: boolean): (string | false)[] {
  const { select } = pack.look.controls;
  const camera = `${pans(pack) ? "Drag to pan. " : ""}Twist two fingers to orbit. Pinch to zoom.`;
  if (watching) return ["Tap or drag the ground to look round.", camera];
  return [
    select && "Tap to select, or hold and drag a box. Then tap to give an order.",
    !select && hasBodies(pack) && `${pans(pack) ? "Tap" : "Tap or hold"} to move. Tap an enemy to attack.`,
    camera,
  ];
}
