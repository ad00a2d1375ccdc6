import type { JSX } from "preact";
import { queueOf, type QueueEntry } from "../../host/inventory/views.ts";
import { ticksPerSecond } from "../../host/pack/compiled.ts";
import { ItemIcon } from "../story/faces.tsx";
import { Icon } from "../story/icons.tsx";
import type { Props } from "../story/screens.tsx";
import { duration, nameOfRecipe, whyWaiting } from "./words.ts";

/** What is being made, on the HUD. */
export function Work(props: Props): JSX.Element | null {
  const orders = queueOf(props.now);
  const first = orders.find(({ active }) => active) ?? orders.at(0);
  if (!first) return null;
  return (
    <section class="work panel" aria-label="Being made">
      <Order {...props} order={first} />
      {orders.length > 1 && <small>and {orders.length - 1} more</small>}
    </section>
  );
}

/** The whole queue, from which orders can be taken back. */
export function Queue(props: Props): JSX.Element {
  const orders = queueOf(props.now);
  return (
    <section class="queue" aria-label="Queue">
      {orders.map((order) => (
        <Order key={order.index} {...props} order={order} cancellable={!props.story.session.game.spectator} />
      ))}
      {orders.length === 0 && <p>Nothing is being made.</p>}
    </section>
  );
}

function Order({ story, now, order, cancellable }: Props & { order: QueueEntry; cancellable?: boolean }): JSX.Element {
  const { index, recipe, gives, count, ticks, ticksDone } = order;
  const [name, why] = [nameOfRecipe(recipe, gives), whyWaiting(now.pack, order)];
  const percent = Math.round((100 * ticksDone) / Math.max(1, ticks));
  const secondsLeft = (ticks * count - ticksDone) / ticksPerSecond(now.pack);
  const cancel = (): void => story.requests.send({ kind: "cancelCraft", index });
  return (
    <div class="order">
      <ItemIcon session={story.session} model={gives.at(0)?.item.model} />
      <div>
        <p>
          <bdi>{name}</bdi> {count > 1 && <span>×{count}</span>}
          {!why && <time>{duration(Math.ceil(secondsLeft))}</time>}
        </p>
        <div role="progressbar" aria-label={name} aria-valuenow={percent}>
          <i key={count} style={{ width: `${percent}%` }} />
        </div>
        {why && <small>{why}</small>}
      </div>
      {cancellable && (
        <button class="shut" aria-label={`Cancel ${name}`} onClick={cancel}>
          <Icon name="failed" />
        </button>
      )}
    </div>
  );
}
