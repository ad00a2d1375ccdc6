import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Key } from "../hud/key.tsx";
import { shortcutName } from "../input/bindings.ts";
import type { PadButton } from "../input/gamepad.ts";
import { isShortcut, shortcutIn } from "../input/shortcuts.ts";
import { roveByArrows, roveByPlace } from "./focus.ts";
import { Icon } from "./icons.tsx";
import { Purse } from "./inventory.tsx";
import { Reminder } from "./news.tsx";
import type { Page } from "./page.ts";
import { usePad } from "./pad.ts";
import type { Props } from "./screens.tsx";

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

function Tabs({ story, now, open }: Props & { open?: Page }): JSX.Element {
  const unread = now.chats.reduce((sum, chat) => sum + chat.unread, 0);
  return (
    <nav>
      {story.tabs
        .filter(({ shortcut }) => open ?? shortcut)
        .map(({ id, label, icon, shortcut }) => {
          const count = id === "phone" ? unread : 0;
          return (
            <button
              key={id}
              title={label}
              aria-label={count ? `${label}, ${count} unread` : label}
              aria-current={open?.id === id}
              onClick={() => open?.id === id || story.toggle(id)}
            >
              <Icon name={icon} />
              {open && <span>{label}</span>}
              <Key binding={shortcut && shortcutIn(now.pack, shortcut)} />
              {count > 0 && <b class="badge">{count}</b>}
            </button>
          );
        })}
    </nav>
  );
}

/** A modal dialog, which keeps the focus and the keys from the game. The game goes on behind it. */
export function Panels({ story, now, page }: Props & { page: Page }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const { id, label, View } = page;
  const { roomy, tabs } = story;
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close();
  }, []);
  const focusPage = (): void => {
    const body = dialog.current!.querySelector<HTMLElement>(".page")!;
    (body.querySelector<HTMLElement>("[aria-current=true]") ?? body.querySelector("button:enabled") ?? body).focus();
  };
  useLayoutEffect(focusPage, [id, story.chat]);
  // The button that had the focus can go, as when the last of an item is used.
  useLayoutEffect(() => void (dialog.current!.contains(document.activeElement) || focusPage()));
  const takeKey = (event: KeyboardEvent): void => {
    if (event.defaultPrevented) return;
    const plain = !event.repeat && !event.ctrlKey && !event.metaKey && !event.altKey;
    const key = shortcutName(event);
    const wanted = plain && tabs.find(({ shortcut }) => shortcut && isShortcut(now.pack, shortcut, key));
    if (wanted) story.toggle(wanted.id);
    else if (plain && now.opened && isShortcut(now.pack, "use", key)) story.close();
    else if (!roomy) return roveByArrows(event, ".page button:enabled");
    else if (!roveByPlace(dialog.current!, event.key.replace(/^Arrow/, ""))) return;
    event.preventDefault();
  };
  usePad(dialog, (button: PadButton) => {
    const step = Number(button === "RB") - Number(button === "LB");
    if (button === "Back") story.close();
    else if (step !== 0 && tabs.length > 1) story.toggle(tabs.at((tabs.indexOf(page) + step) % tabs.length)!.id);
    else return roomy && roveByPlace(dialog.current!, button);
    return true;
  });
  return (
    <dialog
      ref={dialog}
      class={`folio sheet ${id} ${roomy ? "roomy" : ""}`}
      aria-label={label}
      onKeyDown={takeKey}
      onMouseDown={(event) => event.stopPropagation()}
      onClick={({ target }) => target === dialog.current && story.close()}
      onClose={() => story.close()}
    >
      <header>
        <Tabs story={story} now={now} open={page} />
        {roomy && <Purse story={story} now={now} />}
        <button class="shut" aria-label="Close" onClick={() => story.close()}>
          <Icon name="failed" />
        </button>
      </header>
      <div class="page" tabIndex={-1}>
        <View story={story} now={now} />
      </div>
      {roomy && <Reminder story={story} now={now} />}
      <p class="refusal" aria-live="polite">
        {story.session.notices.refusal(performance.now())}
      </p>
    </dialog>
  );
}
