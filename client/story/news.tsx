import type { JSX } from "preact";
import { Key } from "../hud/key.tsx";
import { shortcutIn } from "../input/shortcuts.ts";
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
  const { controls, pad } = story.session;
  if (!hint) return null;
  return (
    <div class="row">
      <div key={hint.id} class="hint" role="status" aria-label="Hint">
        <Icon name="hint" />
        <p dir="auto">{(controls.touch && hint.touchText) || (pad.connected && hint.padText) || hint.text}</p>
        <button aria-label="Dismiss the hint" onClick={() => story.dismissHint(hint.id)}>
          <Key binding={shortcutIn(now.pack, "skip")} /> Got it
        </button>
      </div>
    </div>
  );
}
