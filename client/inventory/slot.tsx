import type { ButtonHTMLAttributes, JSX } from "preact";
import type { SlotView } from "../../host/inventory/views.ts";
import type { Session } from "../play/session.ts";
import { ItemIcon } from "../story/faces.tsx";
import { Icon } from "../story/icons.tsx";

type Props = ButtonHTMLAttributes<HTMLButtonElement> & {
  readonly session: Session;
  readonly view: SlotView;
  /** Its place on the hotbar. */
  readonly place?: number;
};

export function Slot({ session, view: { slot, stack, wears }, place, ...rest }: Props): JSX.Element {
  const counted = stack && stack.count > 1 ? `${stack.item.name}, ${stack.count}` : stack?.item.name;
  return (
    <button {...rest} data-slot={slot} aria-label={counted ?? (wears ? `Empty: ${wears}` : "Empty")}>
      {stack && <ItemIcon key={stack.item.id} session={session} model={stack.item.model} />}
      {!stack && wears && <Icon name="armour" />}
      {!stack && wears && <small dir="auto">{wears}</small>}
      {place !== undefined && place < 10 && <i>{(place + 1) % 10}</i>}
      {stack && stack.count > 1 && <b>{stack.count.toLocaleString("en")}</b>}
    </button>
  );
}
