import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Chat } from "../../host/story/views.ts";
import { Face, voiceOf } from "./faces.tsx";
import { Icon } from "./icons.tsx";
import type { Props } from "./screens.tsx";
import { CallTaxi } from "./taxi.tsx";

export function Phone({ story, now }: Props): JSX.Element {
  const open = now.chats.find(({ speaker }) => speaker === story.chat);
  if (open) return <Thread story={story} now={now} chat={open} />;
  return (
    <div class="contacts">
      {now.chats.map(({ speaker, messages, unread }) => {
        const voice = voiceOf(now, speaker)!;
        return (
          <button key={speaker} class="contact" onClick={() => (story.chat = speaker)}>
            <Face session={story.session} voice={voice} />
            <span>
              <b dir="auto">{voice.name}</b>
              <small dir="auto">{messages.at(-1)?.text}</small>
            </span>
            {unread > 0 && (
              <b class="badge">
                {unread}
                <span class="spoken"> unread</span>
              </b>
            )}
          </button>
        );
      })}
      {now.chats.length === 0 && <p class="nothing">No messages yet.</p>}
      {now.taxi && <CallTaxi story={story} now={now} taxi={now.taxi} />}
    </div>
  );
}

function Thread({ story, now, chat: { speaker, messages, replies, unread } }: Props & { chat: Chat }): JSX.Element {
  const { session, requests } = story;
  const voice = voiceOf(now, speaker)!;
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => void (list.current!.scrollTop = list.current!.scrollHeight), [messages.length]);
  useLayoutEffect(() => void (unread > 0 && requests.send({ kind: "readChat", speaker }, `chat ${speaker}`)));
  return (
    <div class="thread">
      <button class="contact" aria-label="Back to the chats" onClick={() => (story.chat = undefined)}>
        <Icon name="back" />
        <Face session={session} voice={voice} />
        <b dir="auto">{voice.name}</b>
      </button>
      <ul ref={list} role="log" aria-label={voice.name}>
        {messages.map(({ id, text, ours }) => (
          <li key={id} class={ours ? "ours" : undefined} dir="auto">
            {text}
          </li>
        ))}
      </ul>
      <div class="replies">
        {replies.map(({ id, text }) => (
          <button
            key={id}
            dir="auto"
            disabled={session.game.spectator}
            onClick={({ detail }) => detail < 2 && requests.send({ kind: "reply", message: id })}
          >
            {text}
          </button>
        ))}
      </div>
    </div>
  );
}
