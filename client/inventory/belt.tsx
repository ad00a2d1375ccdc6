import type { ButtonHTMLAttributes, JSX } from "preact";
import { Key } from "../hud/key.tsx";
import { shortcutIn } from "../input/shortcuts.ts";
import type { Props } from "../story/screens.tsx";
import { Slot } from "./slot.tsx";

/** The hotbar on the HUD, under the name of what is selected. */
export function Belt({ story: { session }, now: { carried, pack } }: Props): JSX.Element | null {
  const { hotbar, game } = session;
  if (!carried?.hotbar.length || !hotbar) return null;
  const selected = game.spectator ? carried.selected : hotbar.slot;
  const item = carried.hotbar[selected]?.stack?.item;
  // A browser makes no click of a tap while another finger is down.
  const press = (act: () => void): ButtonHTMLAttributes<HTMLButtonElement> => ({
    onPointerDown: act,
    onClick: ({ detail }) => detail === 0 && act(),
  });
  return (
    <div class="belt">
      {item && (
        <p key={item.id} class={hotbar.usable ? "usable" : undefined}>
          <bdi>{item.name}</bdi>
          {hotbar.usable && (
            <button {...press(() => hotbar.use())}>
              <Key binding={shortcutIn(pack, "useItem")} /> Use
            </button>
          )}
        </p>
      )}
      <div role="toolbar" aria-label="Hotbar" style={{ "--across": carried.hotbar.length }}>
        {carried.hotbar.map((view, place) => (
          <Slot
            key={place}
            class="slot"
            session={session}
            view={view}
            place={place}
            aria-current={place === selected}
            {...press(() => hotbar.select(place))}
          />
        ))}
      </div>
    </div>
  );
}
