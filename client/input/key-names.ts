import { signal } from "@preact/signals";
import { settings } from "../settings/settings.ts";
import { keysOf, type Binding } from "./bindings.ts";

/** What this keyboard prints on the key at each `code`, as far as is known. */
const printed = signal<ReadonlyMap<string, string>>(new Map());

const ARROWS: Readonly<Record<string, string>> = { up: "↑", down: "↓", left: "←", right: "→" };

/** Only some browsers tell the layout, and not in a frame. Elsewhere it is learnt as keys are pressed. */
function learnLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
  keyboard?.getLayoutMap().then(
    (layout) => (printed.value = new Map([...layout, ...printed.value])),
    () => undefined,
  );
  const learn = ({ code, key }: KeyboardEvent): void => {
    if (!/^\p{L}$/u.test(key) || printed.value.get(code) === key.toLowerCase()) return;
    printed.value = new Map(printed.value).set(code, key.toLowerCase());
  };
  addEventListener("keydown", learn, { capture: true });
}

learnLayout();

/** What to call a binding's first key. Empty if it has none. */
export function keyName(binding: Binding): string {
  const [key = ""] = keysOf(binding, settings.value.keys);
  const name = binding.by === "code" ? (printed.value.get(key) ?? key.replace(/^(Key|Digit)/, "")) : key;
  const arrow = /^arrow(\w+)$/i.exec(name)?.[1].toLowerCase();
  return ARROWS[arrow ?? ""] ?? name.charAt(0).toUpperCase() + name.slice(1);
}
