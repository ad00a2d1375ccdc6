import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Conversation, Price } from "../../host/story/views.ts";
import { Prices } from "../hud/actions.tsx";
import { Key } from "../hud/key.tsx";
import { priceOf } from "../hud/offers.ts";
import { SHORTCUTS } from "../input/bindings.ts";
import type { Session } from "../play/session.ts";
import { Face, voiceOf } from "./faces.tsx";
import { roveByArrows } from "./focus.ts";
import { Icon } from "./icons.tsx";
import type { Props } from "./screens.tsx";

export function Dialogue({ story, now, conversation }: Props & { conversation: Conversation }): JSX.Element {
  const { session } = story;
  const { line, text, speaker, partner, choices } = conversation;
  const { spectator } = session.game;
  const voice = voiceOf(now, speaker, partner);
  const box = useRef<HTMLElement>(null);
  // No choice gets the focus by itself, or a player who is hurrying through the lines would take it unread.
  useLayoutEffect(() => {
    if (!spectator && !session.typing.peek()) box.current!.focus({ preventScroll: true });
  }, [line]);
  const clickedAChoice = useRef(false);
  const goOn = ({ detail }: MouseEvent): void => {
    if (detail < 2) clickedAChoice.current = choices.length > 0;
    // A double click on a choice does not also pass over the answer to it.
    if (!clickedAChoice.current || detail !== 2) story.choose(line);
  };
  const steer = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.target !== box.current || choices.length > 0)
      return roveByArrows(event, ".options button:enabled");
    event.stopPropagation();
    if (!event.repeat) story.choose(line);
  };
  return (
    <div class="row">
      <section
        ref={box}
        class={voice ? "dialogue sheet" : "dialogue sheet narrated"}
        aria-label="Conversation"
        tabIndex={-1}
        onKeyDown={steer}
        onClick={goOn}
      >
        {voice && <Face session={session} voice={voice} />}
        <div class="speech" aria-live="polite">
          {voice && (
            <h3 dir="auto" style={{ color: voice.color }}>
              {voice.name}
            </h3>
          )}
          <p key={line} dir="auto">
            {text}
          </p>
        </div>
        {choices.length > 0 && (
          <div key={line} class="options">
            {choices.map((choice, index) => (
              <Option
                key={choice.number}
                session={session}
                index={index}
                {...choice}
                onChoose={() => story.choose(line, choice.number)}
              />
            ))}
          </div>
        )}
        {choices.length === 0 && !spectator && (
          <button class="onwards" aria-label="Continue">
            <Key binding={SHORTCUTS.next} /> Continue <Icon name="onwards" />
          </button>
        )}
        {!spectator && (
          <button
            class="shut"
            aria-label="Leave the conversation"
            onClick={(event) => (event.stopPropagation(), story.leave())}
          >
            <Icon name="failed" />
          </button>
        )}
      </section>
    </div>
  );
}

interface OptionProps extends Price {
  readonly session: Session;
  readonly index: number;
  readonly text: string;
  readonly taken?: boolean;
  readonly onChoose: () => void;
}

/** A numbered choice with its cost. The second click of a double click was meant for whatever was here before. */
export function Option({ session, index, text, taken, costs, affordable, onChoose }: OptionProps): JSX.Element {
  const reading = session.read();
  return (
    <button
      class={taken ? "option taken" : "option"}
      disabled={!affordable || session.game.spectator}
      onClick={({ detail }) => detail < 2 && onChoose()}
    >
      <b aria-hidden="true">{index + 1}</b>
      <span dir="auto">{text}</span>
      <Prices prices={costs.map((cost) => priceOf(reading, cost))} />
    </button>
  );
}
