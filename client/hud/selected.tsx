import type { JSX } from "preact";
import { idsOf } from "../../host/pack/compiled.ts";
import type { EntityId } from "../../host/simulation/commands.ts";
import type { EntityView } from "../../host/simulation/snapshot.ts";
import { SHORTCUTS } from "../input/bindings.ts";
import type { Controls } from "../input/controls.ts";
import type { UnitControls } from "../input/units.ts";
import type { Session } from "../play/session.ts";
import { Actions } from "./actions.tsx";
import { Key } from "./key.tsx";
import type { Offer } from "./offers.ts";
import { Portrait } from "./portrait.tsx";
import type { Reading } from "./reading.ts";
import { Counters, HealthBar } from "./status.tsx";

const DIGITS = [..."1234567890"];

interface Props {
  readonly session: Session;
  readonly reading: Reading;
}

/** The selection: one entity with its figures and actions, or many by type. */
export function Selected({ session, reading, offers }: Props & { offers: readonly Offer[] }): JSX.Element | null {
  const { selection } = session;
  if (selection.ids.length === 0) return null;
  return (
    <section class="selected panel" aria-label="Selection">
      {reading.selected ? (
        <One session={session} reading={reading} entity={reading.selected} />
      ) : (
        <Many session={session} reading={reading} />
      )}
      {offers.length > 0 && <Actions session={session} offers={offers} />}
      <OrderButtons session={session} />
      <button class="close" aria-label="Deselect" onClick={() => selection.set([])}>
        ×
      </button>
    </section>
  );
}

function One({ session, reading, entity }: Props & { entity: EntityView }): JSX.Element {
  const { pack, variables } = reading;
  const figures = pack.look.hud.selection.filter(({ types }) => types?.includes(entity.type) ?? true);
  return (
    <div class="one">
      <Portrait session={session} type={entity.type} />
      <div>
        <b dir="auto">{pack.types[entity.type].name}</b>
        {entity.maxHealth > 0 && <HealthBar label="Health" entity={entity} />}
        <Counters counters={figures} variables={variables} />
      </div>
    </div>
  );
}

function Many({ session, reading: { pack, snapshot } }: Props): JSX.Element {
  const [types, names] = [snapshot.column("entities", "type"), idsOf(pack, "types")];
  const byType = new Map<string, EntityId[]>();
  for (const id of session.selection.ids) {
    const type = names[types[snapshot.rowOf(id) ?? -1]];
    if (type) (byType.get(type) ?? byType.set(type, []).get(type)!).push(id);
  }
  return (
    <div class="many">
      {[...byType].map(([type, ids]) => (
        <button key={type} onClick={() => session.selection.set(ids)}>
          <Portrait session={session} type={type} />
          <bdi>{pack.types[type].name}</bdi> <b>{ids.length.toLocaleString("en")}</b>
        </button>
      ))}
    </div>
  );
}

function OrderButtons({ session: { controls, pack } }: { session: Session }): JSX.Element | null {
  if (!controls.units?.walkers().length) return null;
  return (
    <div class="orders">
      {pack.look.controls.attackMove && <AttackMove controls={controls} />}
      <button onClick={() => controls.stop?.()}>
        Stop <Key binding={SHORTCUTS.stop} />
      </button>
    </div>
  );
}

export function AttackMove({ controls }: { controls: Controls }): JSX.Element {
  return (
    <button class="panel" aria-pressed={controls.marching} onClick={() => controls.attackMove?.()}>
      Attack <Key binding={SHORTCUTS.attackMove} />
    </button>
  );
}

/** The whole army and the control groups, as buttons: a phone has no digits to press. */
export function Groups({ session, units }: { session: Session; units: UnitControls }): JSX.Element {
  const { selection, controls, pack } = session;
  const army = units.army();
  const sizes = (pack.look.controls.groups ? DIGITS : []).map((digit) => ({
    digit,
    size: units.members(digit).length,
  }));
  const free = sizes.find(({ size }) => size === 0);
  return (
    <div class="groups" role="group" aria-label="Groups">
      {army.length > 0 && (
        <button class="panel" onClick={() => selection.set(army)}>
          All <small>{army.length}</small>
        </button>
      )}
      {sizes
        .filter(({ size }) => size > 0)
        .map(({ digit, size }) => (
          <button key={digit} class="panel" aria-label={`Group ${digit}`} onClick={() => controls.recall?.(digit)}>
            {digit} <small>{size}</small>
          </button>
        ))}
      {free && selection.ids.length > 0 && (
        <button class="panel" aria-label="Keep as a group" onClick={() => selection.keepAs(free.digit)}>
          +
        </button>
      )}
    </div>
  );
}

export function SelectionBox({ session }: { session: Session }): JSX.Element | null {
  const [from, to] = session.controls.box?.value ?? [];
  if (!from || !to) return null;
  const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const style = {
    left: `${Math.min(from.x, to.x)}px`,
    top: `${Math.min(from.y, to.y)}px`,
    width: `${width}px`,
    height: `${height}px`,
  };
  return <div class={width + height === 0 ? "box starting" : "box"} style={style} />;
}
