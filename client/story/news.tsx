import type { JSX } from "preact";
import type { Hint } from "../../host/pack/story/story.ts";
import { Key } from "../hud/key.tsx";
import { shortcutIn } from "../input/shortcuts.ts";
import type { Session } from "../play/session.ts";
import { ItemIcon } from "./faces.tsx";
import { Icon } from "./icons.tsx";
import type { Props } from "./screens.tsx";

export function News({ story }: Props): JSX.Element {
  return (
    <div class="toasts" role="log" aria-label="News">
      {story.toasts.shown.map(({ serial, kind, heading, text, amount = 0, total = 0, model }) => (
        <div key={serial} class={`news ${kind}`}>
          {kind === "item" ? (
            <ItemIcon session={story.session} model={model} />
          ) : (
            <Icon name={kind === "met" ? "done" : kind} />
          )}
          <div>
            {heading && <small dir="auto">{heading}</small>}
            <p dir="auto">
              {amount !== 0 && <b class={amount < 0 ? "lost" : undefined}>{signed(amount)} </b>}
              {text}
              {total > amount && <span> ({total.toLocaleString("en")})</span>}
            </p>
          </div>
        </div>
      ))}
    </div>
  );
}

function signed(amount: number): string {
  return (amount < 0 ? "−" : "+") + Math.abs(amount).toLocaleString("en");
}

/** The tutorial's hints, one at a time. */
export function Hints({ story, now }: Props): JSX.Element | null {
  const hint = now.hints.at(0);
  if (!hint) return null;
  return (
    <div class="row">
      <div key={hint.id} class="hint" role="status" aria-label="Hint">
        <Icon name="hint" />
        <p dir="auto">{textOf(hint, story.session)}</p>
        <button aria-label="Dismiss the hint" onClick={() => story.dismissHint(hint.id)}>
          <Key binding={shortcutIn(now.pack, "skip")} /> Got it
        </button>
      </div>
    </div>
  );
}

/** The hint again, at the foot of a panel that covers it. */
export function Reminder({ story, now }: Props): JSX.Element | null {
  const hint = now.hints.at(0);
  if (!hint) return null;
  return (
    <p class="reminder">
      <Icon name="hint" /> <span dir="auto">{textOf(hint, story.session)}</span>
    </p>
  );
}

function textOf({ text, touchText, padText }: Hint, { controls, pad }: Session): string {
  return (controls.touch && touchText) || (pad.connected && padText) || text;
}
