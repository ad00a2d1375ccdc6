import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Key } from "../hud/key.tsx";
import { SHORTCUTS, shortcutName } from "../input/bindings.ts";
import { isShortcut, shortcutIn } from "../input/shortcuts.ts";
import { roveByArrows } from "./focus.ts";
import { Icon } from "./icons.tsx";
import { Inventory, Purse } from "./inventory.tsx";
import { Journal } from "./journal.tsx";
import { Phone } from "./phone.tsx";
import type { Props } from "./screens.tsx";

const PAGES = { inventory: Inventory, journal: Journal, phone: Phone };
export type Panel = keyof typeof PAGES;
const PANELS = Object.keys(PAGES) as Panel[];

/** The buttons that open the panels, and the money unless a counter shows it. */
export function Pockets(props: Props): JSX.Element {
  const { story, look } = props.now.pack;
  const counted = look.hud.counters.some(({ text }) => text.includes(`{player.${story?.money?.variable}}`));
  return (
    <div class="pockets">
      <Tabs {...props} />
      {!counted && <Purse {...props} />}
    </div>
  );
}

function Tabs({ story, now, open }: Props & { open?: Panel }): JSX.Element {
  const unread = now.chats.reduce((sum, chat) => sum + chat.unread, 0);
  return (
    <nav>
      {PANELS.filter((panel) => shortcutIn(now.pack, panel)).map((panel) => {
        const { label } = SHORTCUTS[panel];
        const count = panel === "phone" ? unread : 0;
        return (
          <button
            key={panel}
            title={label}
            aria-label={count ? `${label}, ${count} unread` : label}
            aria-current={open === panel}
            onClick={() => open === panel || story.toggle(panel)}
          >
            <Icon name={panel} />
            {open && <span>{label}</span>}
            <Key binding={SHORTCUTS[panel]} />
            {count > 0 && <b class="badge">{count}</b>}
          </button>
        );
      })}
    </nav>
  );
}

/** A modal dialog, which keeps the focus and the keys from the game. The game goes on behind it. */
export function Panels({ story, now, panel }: Props & { panel: Panel }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const Page = PAGES[panel];
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close();
  }, []);
  const focusPage = (): void => {
    const page = dialog.current!.querySelector<HTMLElement>(".page")!;
    (page.querySelector<HTMLElement>("[aria-current=true]") ?? page.querySelector("button:enabled") ?? page).focus();
  };
  useLayoutEffect(focusPage, [panel, story.chat]);
  // The button that had the focus can go, as when the last of an item is used.
  useLayoutEffect(() => void (dialog.current!.contains(document.activeElement) || focusPage()));
  const takeKey = (event: KeyboardEvent): void => {
    const plain = !event.repeat && !event.ctrlKey && !event.metaKey && !event.altKey;
    const wanted = plain && PANELS.find((other) => isShortcut(now.pack, other, shortcutName(event)));
    if (!wanted) return roveByArrows(event, ".page button:enabled");
    event.preventDefault();
    story.toggle(wanted);
  };
  return (
    <dialog
      ref={dialog}
      class={`folio sheet ${panel}`}
      aria-label={SHORTCUTS[panel].label}
      onKeyDown={takeKey}
      onMouseDown={(event) => event.stopPropagation()}
      onClick={({ target }) => target === dialog.current && story.close()}
      onClose={() => story.close()}
    >
      <header>
        <Tabs story={story} now={now} open={panel} />
        <button class="shut" aria-label="Close" onClick={() => story.close()}>
          <Icon name="failed" />
        </button>
      </header>
      <div class="page" tabIndex={-1}>
        <Page story={story} now={now} />
      </div>
      <p class="refusal" aria-live="polite">
        {story.session.notices.refusal(performance.now())}
      </p>
    </dialog>
  );
}
