import type { JSX } from "preact";
import { ELSEWHERE, type ItemView, type SlotView } from "../../host/inventory/views.ts";
import type { Intent } from "../../host/simulation/commands.ts";
import { ItemIcon } from "../story/faces.tsx";
import type { Props } from "../story/screens.tsx";
import type { Handling } from "./handling.ts";
import { move, pick, split } from "./moves.ts";
import { Stepper } from "./stepper.tsx";
import { traitsOf } from "./words.ts";

const ADVICE = {
  mouse: "Drag a stack, or click it and then a slot. Shift-click sends it across. Right-click takes half.",
  touch: "Tap a stack and then an empty slot, or drag it.",
  pad: "A takes and puts. X sends across. Y takes half. LB and RB turn the page.",
};

export function ItemHeading({ story, item, count }: Props & { item: ItemView; count?: number }): JSX.Element {
  return (
    <div class="heading">
      <ItemIcon key={item.id} session={story.session} model={item.model} />
      <div>
        <h2>
          <bdi>{item.name}</bdi> {count !== undefined && count > 1 && <small>×{count.toLocaleString("en")}</small>}
        </h2>
        {item.description && <p dir="auto">{item.description}</p>}
        <ul class="traits">
          {traitsOf(item).map((trait) => (
            <li key={trait}>{trait}</li>
          ))}
        </ul>
      </div>
    </div>
  );
}

/** What is in a slot, and all that can be done with it. */
export function Details({ handling, ...props }: Props & { handling: Handling }): JSX.Element {
  const { pad, controls, game } = props.story.session;
  const { shown } = handling;
  return (
    <article class="details" aria-label="Item">
      {shown?.stack && <ItemHeading {...props} {...shown.stack} />}
      {shown?.stack && !game.spectator && <Deeds {...props} handling={handling} view={shown} />}
      {!game.spectator && <p class="advice">{ADVICE[controls.touch ? "touch" : pad.connected ? "pad" : "mouse"]}</p>}
    </article>
  );
}

function Deeds({ now, handling, view }: Props & { handling: Handling; view: SlotView }): JSX.Element {
  const { item, count: whole } = view.stack!;
  const picked = handling.picked?.slot === view.slot ? handling.picked : pick(view)!;
  const { slots = [], hotbar = [] } = now.carried ?? {};
  const stored = now.opened?.slots;
  const among = (views: readonly SlotView[] = []): boolean => views.some(({ slot }) => slot === view.slot);
  const worn = item.armour && now.carried?.armour.find(({ wears }) => wears === item.armour?.slot);
  const home = among(stored) ? "Take" : view.wears ? "Take off" : stored ? "Store" : undefined;
  const across = home ?? (worn || hotbar.length === 0 ? undefined : among(hotbar) ? "Put away" : "To hotbar");
  const deeds: [string | undefined, Intent | undefined][] = [
    ["Use", item.usable && !among(stored) ? { kind: "useItem", item: item.id } : undefined],
    ["Wear", worn && !view.wears ? move({ ...picked, count: 1 }, worn.slot) : undefined],
    [across, move(picked, ELSEWHERE)],
    ["Split", split(picked, among(stored) ? stored! : slots)],
    ["Drop", item.prop ? { kind: "drop", slot: view.slot, count: picked.count } : undefined],
  ];
  const recount = (count: number): void => handling.settle({ picked: { ...picked, count } });
  return (
    <div class="deeds">
      {whole > 1 && <Stepper value={picked.count ?? whole} most={whole} onChange={recount} />}
      {deeds
        .filter(([label, intent]) => label && intent)
        .map(([label, intent], index) => (
          <button key={label} class={index === 0 ? "primary" : undefined} onClick={() => handling.settle({ intent })}>
            {label}
          </button>
        ))}
    </div>
  );
}
