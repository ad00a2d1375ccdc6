import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { rebind, type Binding } from "../input/bindings.ts";
import { keyName } from "../input/key-names.ts";
import { bindingsOf } from "../input/shortcuts.ts";
import { changeSettings, settings } from "./settings.ts";

/** Lets the player choose the key for each movement, shortcut and action. */
export function KeysForm({ pack }: { pack?: CompiledPack }): JSX.Element {
  const [waiting, setWaiting] = useState<Binding>();
  const bindings = bindingsOf(pack);
  useLayoutEffect(() => {
    if (!waiting) return;
    const take = (event: KeyboardEvent): void => {
      event.preventDefault();
      event.stopPropagation();
      const keys = rebind(bindings, waiting, event, settings.value.keys);
      if (keys) changeSettings({ keys });
      if (keys || event.key === "Escape") setWaiting(undefined);
    };
    addEventListener("keydown", take, { capture: true });
    return () => removeEventListener("keydown", take, { capture: true });
  }, [waiting]);
  return (
    <details class="bindings" onToggle={() => setWaiting(undefined)}>
      <summary>Keys</summary>
      <div>
        {bindings.map((binding) => (
          <button key={binding.id} aria-pressed={waiting?.id === binding.id} onClick={() => setWaiting(binding)}>
            <bdi>{binding.label}</bdi>{" "}
            <kbd>{waiting?.id === binding.id ? "Press a key" : keyName(binding) || "none"}</kbd>
          </button>
        ))}
        <button onClick={() => changeSettings({ keys: {} })}>Reset the keys</button>
      </div>
    </details>
  );
}
