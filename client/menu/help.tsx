import type { JSX } from "preact";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { buildingHelp } from "../building/help.ts";
import { buttonsOf } from "../hud/offers.ts";
import { DIRECT_BINDINGS, movementBindings, SHORTCUTS } from "../input/bindings.ts";
import { keyName } from "../input/key-names.ts";
import { hasBodies, hasSlots, pans, playerValue, steersDirectly } from "../input/scheme.ts";
import { shortcutIn } from "../input/shortcuts.ts";

const SWAPS = "switches between the first and the third person";
const touch = matchMedia("(pointer: coarse)");

export function Help({
  pack,
  watching,
  padded,
  brief,
}: {
  pack: CompiledPack;
  watching: boolean;
  /** Whether a gamepad is connected. */
  padded: boolean;
  brief?: boolean;
}): JSX.Element {
  const { help } = pack.look.hud;
  const direct = steersDirectly(pack) && !watching;
  const usual = direct ? (touch.matches ? steeringByTouch : steeringByKeys) : touch.matches ? byTouch : byMouse;
  const controls = [
    ...usual(pack, watching),
    ...(direct ? buildingHelp(pack, touch.matches) : []),
    ...(watching ? [] : forItems(pack, padded)),
    ...(padded ? byPad(pack, watching) : []),
  ].filter((line) => line !== false);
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
  if (watching) return [`Click the ground or use ${keys} to look round.`, camera, hint(pack, "perspective", SWAPS)];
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

function hint(pack: CompiledPack, id: keyof typeof SHORTCUTS, does: string): string | false {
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

function steeringByKeys(pack: CompiledPack): (string | false)[] {
  const [up, left, down, right, jump, crouch] = DIRECT_BINDINGS.map((binding) => keyName(binding) || "(no key)");
  const fires = playerValue(pack, "strikeCount") > 0 ? " Click to attack." : "";
  return [
    `${up}, ${left}, ${down} and ${right} move, ${jump} jumps and ${crouch} crouches.${fires}`,
    "The mouse looks round, and Esc lets go of it.",
    hint(pack, "use", "uses what is under the crosshair"),
    hint(pack, "perspective", SWAPS),
  ];
}

function steeringByTouch(): string[] {
  return ["Your left thumb moves, and your right looks round.", `View ${SWAPS}.`];
}

function forItems(pack: CompiledPack, padded: boolean): (string | false)[] {
  if (!hasSlots(pack)) return [];
  const gamepad = padded && "Left and right on the direction pad select on the hotbar, and Back opens your pack.";
  if (touch.matches) return ["Tap a slot of the hotbar to select it.", gamepad];
  const keys = [
    hint(pack, "inventory", "opens your pack"),
    hint(pack, "crafting", "crafts"),
    hint(pack, "useItem", "uses the selected item"),
    hint(pack, "drop", "drops one"),
  ];
  const selects = `The digits ${steersDirectly(pack) ? "and the wheel " : ""}select on the hotbar.`;
  return [[selects, ...keys].filter(Boolean).join(" "), gamepad];
}

function byPad(pack: CompiledPack, watching: boolean): (string | false)[] {
  const sticks = `Gamepad: the left stick ${watching || pans(pack) ? "pans" : "moves"} and the right one looks.`;
  if (watching) return [`${sticks} The bumpers choose whom to follow.`];
  const buttons = [
    steersDirectly(pack) && "A jumps, B crouches, RT attacks, Y switches the view",
    shortcutIn(pack, "attack") && "A attacks",
    shortcutIn(pack, "use") && "X uses",
    "Start opens the menu",
  ];
  const actions = buttonsOf(pack).length > 0 && "RB, LB and the direction pad take the actions, in order.";
  return [`${sticks} ${buttons.filter(Boolean).join(", ")}.`, actions];
}
