import { idsOf, ticksPerSecond, type CompiledPack } from "../../host/pack/compiled.ts";
import type { ActionButton } from "../../host/pack/look/hud.ts";
import { describeActions, type Action, type Choice, type Cost } from "../../host/simulation/actions.ts";
import type { ActIntent, EntityId } from "../../host/simulation/commands.ts";
import type { Point } from "../../host/simulation/queries.ts";
import { keysOf, type Binding, type Rebound } from "../input/bindings.ts";
import { hasSlots } from "../input/scheme.ts";
import type { Reading } from "./reading.ts";
import { holds } from "./variables.ts";

/** An action, or one choice of type for it. */
export interface Button extends Pick<ActionButton, "label" | "hint" | "selected" | "when"> {
  readonly action: Action;
  readonly choice: Choice;
  readonly binding: Binding;
}

/** A button as it stands just now. */
export interface Offer extends Button {
  readonly key: string | undefined;
  readonly prices: readonly Price[];
  readonly secondsLeft: number;
  /** The share of its cooldown that is still to run. */
  readonly waiting: number;
  /** The selected entity, for a button that is about it. */
  readonly subject?: Point & { readonly id: EntityId };
}

export interface Price {
  readonly amount: number;
  readonly label: string;
  readonly affordable: boolean;
}

const DIGITS = 9;
const buttons = new WeakMap<CompiledPack, Button[]>();

/** An action with no look goes by its id, and the first nine buttons have the digits, unless those are taken. */
export function buttonsOf(pack: CompiledPack): readonly Button[] {
  if (!buttons.has(pack)) {
    const choices = describeActions(pack).flatMap((action) => action.choices.map((choice) => ({ action, choice })));
    const digit = (index: number): string | undefined =>
      index < DIGITS && !pack.look.controls.groups && !hasSlots(pack) ? `${index + 1}` : undefined;
    buttons.set(
      pack,
      choices.map(({ action, choice }, index) => buttonFor(pack, action, choice, digit(index))),
    );
  }
  return buttons.get(pack)!;
}

function buttonFor(pack: CompiledPack, action: Action, choice: Choice, digit?: string): Button {
  const { actions } = pack.look.hud;
  const look = Object.hasOwn(actions, action.id) ? actions[action.id] : { label: action.id, key: digit, when: {} };
  const own = look.types?.[choice.type ?? ""];
  const among = choice.type !== undefined && action.choices.length > 1;
  const label = among ? pack.types[choice.type].name : look.label;
  const key = own?.key ?? (among ? digit : look.key);
  const id = [pack.id, action.id, choice.type ?? ""].join("/");
  const binding: Binding = { id, label, by: "key", defaults: key ? [key] : [] };
  return { action, choice, binding, label, hint: own?.hint ?? look.hint, selected: look.selected, when: look.when };
}

export function offeredActions(reading: Reading, rebound: Rebound = {}): Offer[] {
  const { pack, player, selected, variables } = reading;
  return buttonsOf(pack)
    .filter((button) => holds(button.when, variables) && (button.selected?.includes(selected?.type ?? "") ?? true))
    .map((button) => {
      const ticks = player?.cooldownTicks[button.action.id] ?? 0;
      return {
        ...button,
        key: keysOf(button.binding, rebound)[0],
        prices: button.choice.costs.map((cost) => priceOf(reading, cost)),
        secondsLeft: ticks / ticksPerSecond(pack),
        waiting: ticks && ticks / button.action.cooldownTicks,
        subject: button.selected && selected,
      };
    });
}

/** Items and money have names. Any other variable is called what the counter that shows it is. */
export function priceOf({ pack, player, variables }: Reading, { holder, variable, amount }: Cost): Price {
  if (holder === "item") {
    const label = pack.story?.items[idsOf(pack, "items").indexOf(variable)]?.name ?? variable;
    return { amount, label, affordable: (player?.items[variable] ?? 0) >= amount };
  }
  const name = `${holder}.${variable}`;
  const money = holder === "player" && pack.story?.money?.variable === variable ? pack.story.money : undefined;
  const counter = pack.look.hud.counters.find(({ text }) => text.includes(`{${name}}`));
  return { amount, label: money?.name ?? counter?.label ?? variable, affordable: variables(name) >= amount };
}

export function intentOf({ action, choice }: Button, at?: Point & { readonly id?: EntityId }): ActIntent {
  return { kind: "act", action: action.id, type: choice.type, x: at?.x, y: at?.y, target: at?.id };
}
