import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { itemsOf } from "../../host/inventory/views.ts";
import { marketOf, mostToBuy, mostToSell, totalPrice, type Deal, type GoodView } from "../../host/progress/views.ts";
import { ItemHeading } from "../inventory/details.tsx";
import { Stepper } from "../inventory/stepper.tsx";
import { ItemPicture } from "../story/faces.tsx";
import { Icon } from "../story/icons.tsx";
import type { Props } from "../story/screens.tsx";
import { figure } from "./parts.tsx";

export function Market(props: Props): JSX.Element | null {
  const [chosen, choose] = useState<string>();
  const market = marketOf(props.now);
  if (!market) return null;
  const goods = market.goods.toSorted((one, other) => Number(one.locked) - Number(other.locked));
  const good = goods.find(({ item }) => item === chosen) ?? goods.at(0);
  if (!good) return <p class="nothing">Nothing is traded here.</p>;
  return (
    <>
      <div class="index wares">
        <div class="columns">
          <h3 dir="auto">{market.name}</h3>
          {["Stock", "Yours", "Buy", "Sell"].map((heading) => (
            <small key={heading} aria-hidden="true">
              {heading}
            </small>
          ))}
        </div>
        {goods.map((each) => (
          <Ware key={each.item} {...props} good={each} current={each === good} onChoose={() => choose(each.item)} />
        ))}
      </div>
      <Counter key={good.item} {...props} good={good} money={market.money} />
    </>
  );
}

interface WareProps extends Props {
  readonly good: GoodView;
  readonly current: boolean;
  readonly onChoose: () => void;
}

function Ware({ story, good, current, onChoose }: WareProps): JSX.Element {
  const { item, name, stock, held, locked, buy, sell, buyPrice, sellPrice } = good;
  const cells = [
    ["In stock", stock === Infinity ? "∞" : figure(stock), stock === 0 ? "worse" : "quiet"],
    ["You have", figure(held), held === 0 ? "quiet" : ""],
    ["Costs", buy ? figure(buyPrice) : "–", trend(buy - buyPrice)],
    ["Fetches", sell ? figure(sellPrice) : "–", trend(sellPrice - sell)],
  ];
  return (
    <button class={locked ? "columns barred" : "columns"} aria-current={current} onClick={onChoose}>
      <span class="named">
        <ItemPicture session={story.session} item={item} />
        <bdi>{name}</bdi>
        {locked && <Icon name="lock" />}
      </span>
      {cells.map(([label, text, look]) => (
        <span key={label} class={look}>
          <span class="spoken">{label} </span>
          {text}
        </span>
      ))}
    </button>
  );
}

/** For the player, against the usual price. */
function trend(gain: number): string {
  return gain > 0 ? "better" : gain < 0 ? "worse" : "";
}

function Counter({ good, money, ...props }: Props & { good: GoodView; money: number }): JSX.Element {
  const { requests, session } = props.story;
  const [wanted, want] = useState(1);
  const most = good.locked ? { buy: 0, sell: 0 } : { buy: mostToBuy(good, money), sell: mostToSell(good, good.held) };
  const either = Math.max(most.buy, most.sell);
  const button = (deal: Deal, verb: string): JSX.Element => {
    const count = Math.max(1, Math.min(wanted, most[deal]));
    // Somebody else may trade first, and the room then refuses a worse total than the one that was shown.
    const limit = totalPrice(good, deal, count);
    const send = (): void => {
      if (requests.awaits("trade")) return;
      requests.send({ kind: deal, item: good.item, count, limit }, "trade");
      want(1);
    };
    return (
      <button class="primary" aria-disabled={most[deal] === 0} onClick={() => most[deal] > 0 && send()}>
        {verb} {figure(count)} for {figure(limit)}
      </button>
    );
  };
  const item = itemsOf(props.now.pack).find(({ id }) => id === good.item)!;
  return (
    <article class="details" aria-label="Trade">
      <ItemHeading {...props} item={item} />
      <p class="remark" dir="auto">
        {remarkOn(good, money)}
      </p>
      {!session.game.spectator && (
        <div class="deeds">
          <Stepper value={Math.max(1, Math.min(wanted, either))} most={either} onChange={want} />
          {good.buy > 0 && button("buy", "Buy")}
          {good.sell > 0 && button("sell", "Sell")}
        </div>
      )}
    </article>
  );
}

function remarkOn({ locked, needs, buy, sell, stock, buyPrice, sellPrice }: GoodView, money: number): string {
  if (locked) return needs ?? "You cannot trade this yet.";
  if (buy > 0 && stock === 0) return "Sold out.";
  if (buyPrice > money) return "You cannot afford one.";
  if (buyPrice > buy || sellPrice > sell) return "Stock is low, so prices are up.";
  return buyPrice < buy || sellPrice < sell ? "Stock is high, so prices are down." : "";
}
