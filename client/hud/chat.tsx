import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MAX_CHAT_BYTES } from "../../host/net/protocol.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import type { Session } from "../play/session.ts";
import { colorOfPlayer } from "../scene/sides.ts";
import type { HeardLine } from "./chat-log.ts";

/** The latest lines, or while the player types, all of them. */
export function Chat({ session, open }: { session: Session; open: boolean }): JSX.Element {
  const lines = open ? session.chat.lines : session.chat.fresh(performance.now());
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => void (list.current!.scrollTop = list.current!.scrollHeight), [open, lines.at(-1)]);
  return (
    <section class={open ? "chat open" : "chat"}>
      <ul ref={list} role="log" aria-label="Chat">
        {lines.map((line) => (
          <Line key={line.serial} line={line} snapshot={session.game.snapshot()} />
        ))}
      </ul>
      {open && <Composer session={session} />}
    </section>
  );
}

function Line({ line: { player, name, text }, snapshot }: { line: HeardLine; snapshot: Snapshot }): JSX.Element {
  if (name === "") return <li class="note">{text}</li>;
  return (
    <li>
      <span class="speaker" style={{ color: player ? colorOfPlayer(snapshot, player) : "var(--quiet)" }}>
        <bdi>{name}</bdi>
        {player === 0 && " (watching)"}:
      </span>
      <bdi>{text}</bdi>
    </li>
  );
}

function Composer({ session: { game, typing } }: { session: Session }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const offline = game.status.connection !== "connected";
  const close = (): void => void (typing.value = false);
  useLayoutEffect(() => field.current!.focus(), []);
  const send = (event: Event): void => {
    event.preventDefault();
    const text = field.current!.value.trim();
    if (text) game.say(text);
    close();
  };
  return (
    <form onSubmit={send} onMouseDown={(event) => event.stopPropagation()}>
      <input
        ref={field}
        type="text"
        dir="auto"
        aria-label="Message"
        placeholder="Say something"
        maxLength={MAX_CHAT_BYTES}
        autocomplete="off"
        enterkeyhint="send"
      />
      <button class="primary" disabled={offline}>
        Send
      </button>
      <button type="button" aria-label="Close the chat" onClick={close}>
        ×
      </button>
    </form>
  );
}
