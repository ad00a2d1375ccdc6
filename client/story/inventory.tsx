import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ItemIcon } from "./faces.tsx";
import { Icon } from "./icons.tsx";
import type { Props } from "./screens.tsx";

const LEAST_SLOTS = 12;

export function Purse({ now: { pack, money } }: Props): JSX.Element | null {
  if (money === undefined) return null;
  return (
    <p class="purse">
      <Icon name="money" /> <b>{money.toLocaleString("en")}</b> <bdi>{pack.story?.money?.name}</bdi>
    </p>
  );
}

export function Inventory({ story, now }: Props): JSX.Element {
  const { session } = story;
  const [chosen, choose] = useState<string>();
  const item = now.items.find(({ id }) => id === chosen) ?? now.items.at(0);
  const usable = item?.usable && !session.game.spectator;
  const use = (): void => void (usable && story.requests.send({ kind: "useItem", item: item.id }));
  return (
    <>
      <div class="index">
        <div class="slots">
          {now.items.map(({ id, name, count, model }) => (
            <button
              key={id}
              title={name}
              aria-label={count > 1 ? `${name}, ${count}` : name}
              aria-current={id === item?.id}
              onFocus={() => choose(id)}
              onClick={({ detail }) => (detail === 0 && id === item?.id ? use() : choose(id))}
            >
              <ItemIcon session={session} model={model} />
              {count > 1 && <b>{count.toLocaleString("en")}</b>}
            </button>
          ))}
          {Array.from({ length: LEAST_SLOTS - now.items.length }, (_, index) => (
            <i key={index} />
          ))}
        </div>
        <Purse story={story} now={now} />
      </div>
      {item ? (
        <article class="leaf item">
          <ItemIcon session={session} model={item.model} />
          <h2 dir="auto">{item.name}</h2>
          <p dir="auto">{item.description}</p>
          {usable && (
            <button class="primary" onClick={use}>
              Use
            </button>
          )}
        </article>
      ) : (
        <p class="nothing">Your pockets are empty.</p>
      )}
    </>
  );
}
