import type { ComponentChildren, JSX } from "preact";
import { ELSEWHERE, type SlotView } from "../../host/inventory/views.ts";
import { ItemIcon } from "../story/faces.tsx";
import type { Props } from "../story/screens.tsx";
import { Details } from "./details.tsx";
import { useHandling } from "./handling.ts";
import { Slot } from "./slot.tsx";

const ACROSS = { least: 6, most: 10 };

/** The player's slots and armour, beside those of the container that they have open. */
export function Pack(props: Props): JSX.Element {
  const { story, now } = props;
  const { slots = [], hotbar = [], armour = [], defence = 0, waiting = [] } = now.carried ?? {};
  const stored = now.opened?.slots;
  const all = [...slots, ...armour, ...(stored ?? [])];
  const handling = useHandling(props, all);
  const { drag } = handling;
  const dragged = all.find(({ slot }) => slot === drag?.from)?.stack;
  const grid = (views: readonly SlotView[], numbered = false): JSX.Element[] =>
    views.map((view, place) => (
      <Slot
        key={view.slot}
        session={story.session}
        view={view}
        place={numbered ? place : undefined}
        {...handling.propsOf(view)}
      />
    ));
  const takeAll = (): void => {
    for (const { slot, stack } of stored ?? []) {
      if (stack) handling.settle({ intent: { kind: "moveStack", from: slot, to: ELSEWHERE } });
    }
  };
  const across = Math.min(ACROSS.most, Math.max(ACROSS.least, hotbar.length));
  return (
    <>
      <div ref={handling.area} class="shelves" style={{ "--across": across }}>
        {stored && (
          <Shelf title={now.opened.name} aside={<button onClick={takeAll}>Take all</button>} outside>
            {grid(stored)}
          </Shelf>
        )}
        {armour.length > 0 && !stored && (
          <Shelf title="Worn" aside={defence > 0 && <span>{defence}% less damage</span>}>
            {grid(armour)}
          </Shelf>
        )}
        <Shelf title="Pack">{grid(slots.slice(hotbar.length))}</Shelf>
        {waiting.length > 0 && (
          <p class="overflow">
            Waiting for room: <bdi>{waiting.map(({ item, count }) => `${item.name} ×${count}`).join(", ")}</bdi>
          </p>
        )}
        <Shelf title="Hotbar">{grid(hotbar, true)}</Shelf>
      </div>
      <Details {...props} handling={handling} />
      {drag && dragged && (
        <div class="dragged" style={{ left: `${drag.x}px`, top: `${drag.y}px` }}>
          <ItemIcon session={story.session} model={dragged.item.model} />
          {drag.over === "outside" && <b>Drop</b>}
        </div>
      )}
    </>
  );
}

interface ShelfProps {
  readonly title: string;
  readonly aside?: ComponentChildren;
  /** Whether it is not the player's own. */
  readonly outside?: boolean;
  readonly children: readonly JSX.Element[];
}

function Shelf({ title, aside, outside, children }: ShelfProps): JSX.Element | null {
  if (children.length === 0) return null;
  return (
    <section class={outside ? "shelf outside" : "shelf"} aria-label={title}>
      <div class="label">
        <h3 dir="auto">{title}</h3>
        {aside}
      </div>
      <div class="grid">{children}</div>
    </section>
  );
}
