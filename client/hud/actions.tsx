import type { JSX } from "preact";
import type { Session } from "../play/session.ts";
import { Key } from "./key.tsx";
import { intentOf, type Offer, type Price } from "./offers.ts";
import { Portrait } from "./portrait.tsx";
import { explainRefusal } from "./refusals.ts";

export function Actions({ session, offers }: { session: Session; offers: readonly Offer[] }): JSX.Element {
  return (
    <div class="actions">
      {offers.map((offer) => (
        <ActionButton key={offer.binding.id} session={session} offer={offer} />
      ))}
    </div>
  );
}

export function Prices({ prices }: { prices: readonly Price[] }): JSX.Element {
  return (
    <>
      {prices.map(({ amount, label, affordable }) => (
        <small key={label} class={affordable ? "price" : "price short"}>
          {amount.toLocaleString("en")} <bdi>{label}</bdi>
        </small>
      ))}
    </>
  );
}

function ActionButton({ session, offer }: { session: Session; offer: Offer }): JSX.Element {
  const { controls, game } = session;
  const { label, hint, choice, prices, waiting, secondsLeft, subject } = offer;
  const refusal = subject && game.refusal?.(intentOf(offer, subject));
  return (
    <button
      class={choice.type ? "action typed" : "action"}
      style={{ "--waiting": `${waiting}turn` }}
      title={refusal ? explainRefusal(refusal) : hint}
      aria-pressed={controls.aiming?.button.binding === offer.binding || undefined}
      disabled={waiting > 0 || !!refusal || prices.some(({ affordable }) => !affordable)}
      onClick={() => controls.choose(offer, "button")}
    >
      {choice.type && <Portrait session={session} type={choice.type} />}
      <b dir="auto">{label}</b>
      <Prices prices={prices} />
      {waiting > 0 ? <small>{Math.ceil(secondsLeft)}s</small> : <Key binding={offer.binding} />}
    </button>
  );
}
