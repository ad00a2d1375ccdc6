import type { JSX } from "preact";
import { idsOf } from "../../host/pack/compiled.ts";
import { capitalised } from "../menu/choice.tsx";
import type { Session } from "../play/session.ts";
import { edits, LAYERS, layers, panelOpen, placedType, tool, TOOLS, type Tool } from "./choices.ts";
import { describeCell } from "./grid.ts";
import { Inspector } from "./inspector.tsx";
import { sendEdit, status } from "./link.ts";
import type { ToolPointer } from "./pointer.ts";
import { shownLocation } from "./view.ts";

const HINTS: Readonly<Record<Tool, string>> = {
  play: "Clicks go to the game.",
  inspect: "Click an entity to see its state.",
  block: "Drag to paint obstacles.",
  open: "Drag to clear obstacles.",
  place: "Click a cell to place one.",
  remove: "Click an entity to remove it.",
};

export function Panel({ session, pointer }: { session: Session; pointer: ToolPointer }): JSX.Element {
  if (!panelOpen.value) {
    return (
      <button class="opener" onClick={() => (panelOpen.value = true)}>
        Dev tools <kbd>F2</kbd>
      </button>
    );
  }
  // Reading the pulse redraws the panel as often as the HUD.
  void session.pulse.value;
  const [snapshot, { cell }] = [session.game.snapshot(), pointer];
  return (
    <section class="dev-panel" aria-label="Dev tools" onClick={releaseKeys}>
      <header>
        <h2>Dev tools</h2>
        <History />
        <button aria-label="Close" title="F2" onClick={() => (panelOpen.value = false)}>
          ×
        </button>
      </header>
      <Tools types={idsOf(session.pack, "types")} />
      <Layers />
      <p class="help">{cell ? describeCell(snapshot, shownLocation(session), cell) : "Point at a cell."}</p>
      <Inspector snapshot={snapshot} />
    </section>
  );
}

/** A control that kept the focus after a click would take the game's keys. `detail` is zero for the keyboard. */
function releaseKeys({ detail }: MouseEvent): void {
  const focused = document.activeElement;
  if (detail > 0 && focused instanceof HTMLElement && focused.tagName !== "SELECT") focused.blur();
}

function History(): JSX.Element[] {
  return (["undo", "redo"] as const).map((kind) => {
    const next = status.value?.mayEdit ? status.value[kind] : undefined;
    return (
      <button key={kind} disabled={next === undefined} title={next} onClick={() => sendEdit({ kind })}>
        {capitalised(kind)}
      </button>
    );
  });
}

function Tools({ types }: { types: readonly string[] }): JSX.Element {
  const mayEdit = status.value?.mayEdit ?? false;
  return (
    <>
      <div class="dev-tools">
        {TOOLS.map((one) => (
          <button
            key={one}
            aria-pressed={tool.value === one}
            disabled={edits(one) && !mayEdit}
            onClick={() => (tool.value = one)}
          >
            {capitalised(one)}
          </button>
        ))}
      </div>
      {tool.value === "place" && <TypeChoice types={types} />}
      <p class="help">{HINTS[tool.value]}</p>
      {!status.value && <p class="help">Not connected to lockstride dev.</p>}
      {status.value && !mayEdit && <p class="help">To edit, open the link that lockstride dev printed for you.</p>}
    </>
  );
}

function TypeChoice({ types }: { types: readonly string[] }): JSX.Element {
  const choose = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    placedType.value = currentTarget.value;
    currentTarget.blur();
  };
  return (
    <select aria-label="Type" value={placedType.value} onChange={choose}>
      {types.map((type) => (
        <option key={type}>{type}</option>
      ))}
    </select>
  );
}

function Layers(): JSX.Element {
  return (
    <div class="layers">
      {LAYERS.map((layer) => (
        <label key={layer}>
          <input
            type="checkbox"
            checked={layers.value[layer]}
            onChange={() => (layers.value = { ...layers.value, [layer]: !layers.value[layer] })}
          />
          {capitalised(layer)}
        </label>
      ))}
    </div>
  );
}
