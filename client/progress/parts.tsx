// What the pages of progress share.
import type { JSX } from "preact";
import type { Cost } from "../../host/simulation/actions.ts";
import { priceOf } from "../hud/offers.ts";
import { ItemPicture } from "../story/faces.tsx";
import { Icon } from "../story/icons.tsx";
import type { Props } from "../story/screens.tsx";

export function figure(value: number): string {
  return value.toLocaleString("en").replace("-", "−");
}

interface MeterProps {
  readonly label: string;
  readonly value: number;
  readonly from: number;
  /** With none it is full. */
  readonly to: number | undefined;
}

export function Meter({ label, value, from, to }: MeterProps): JSX.Element {
  const share = to === undefined ? 1 : Math.max(0, (value - from) / (to - from));
  return (
    <div class="headway" role="progressbar" aria-label={label} aria-valuenow={Math.floor(share * 100)}>
      <i style={{ width: `${share * 100}%` }} />
    </div>
  );
}

/** Money and items. If they are to be `paid`, those that the player lacks are marked. */
export function Amounts({ story, costs, paid }: Props & { costs: readonly Cost[]; paid?: boolean }): JSX.Element {
  const { session } = story;
  const reading = session.read();
  return (
    <ul class="amounts">
      {costs.map((cost) => {
        const { amount, label, affordable } = priceOf(reading, cost);
        return (
          <li key={`${cost.holder}.${cost.variable}`} class={paid && !affordable ? "lacking" : undefined}>
            {cost.holder === "item" ? <ItemPicture session={session} item={cost.variable} /> : <Icon name="money" />}
            <b>{figure(amount)}</b> <bdi>{label}</bdi>
          </li>
        );
      })}
    </ul>
  );
}
