import type { JSX } from "preact";
import { LIMBO, ticksPerSecond } from "../../host/pack/compiled.ts";
import type { Banner, Bar, Counter } from "../../host/pack/look/hud.ts";
import { STATS, type EntityView } from "../../host/simulation/snapshot.ts";
import { ENEMY_COLOR, FRIEND_COLOR } from "../scene/colors.ts";
import type { Reading } from "./reading.ts";
import { fillIn, holds, valueOf, type Variables } from "./variables.ts";

export const LOW_HEALTH = 0.3;

function Meter({
  label,
  value,
  most,
  color,
}: {
  label: string;
  value: number;
  most: number;
  color: string;
}): JSX.Element {
  const percent = Math.max(0, Math.min(100, (100 * value) / Math.max(1, most)));
  return (
    <div class="bar" role="meter" aria-label={label} aria-valuenow={value} aria-valuemin={0} aria-valuemax={most}>
      <div class="fill" style={{ width: `${percent}%`, backgroundColor: color }} />
      <span dir="auto">{label}</span>
      <span>{value.toLocaleString("en")}</span>
    </div>
  );
}

export function HealthBar({
  label,
  entity: { health, maxHealth },
}: {
  label: string;
  entity: EntityView;
}): JSX.Element {
  const color = health / maxHealth < LOW_HEALTH ? ENEMY_COLOR : FRIEND_COLOR;
  return <Meter label={label} value={health} most={maxHealth} color={color} />;
}

export function Counters({
  counters,
  variables,
}: {
  counters: readonly Counter[];
  variables: Variables;
}): JSX.Element | null {
  const shown = counters.filter(({ when }) => holds(when, variables));
  if (shown.length === 0) return null;
  return (
    <dl>
      {shown.map(({ label, text }, index) => (
        <div key={index}>
          <dt dir="auto">{label}</dt>
          <dd dir="auto">{fillIn(text, variables)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The pack's counters and bars. */
export function Objectives({ reading, partial }: { reading: Reading; partial: boolean }): JSX.Element {
  const { counters, bars } = reading.pack.look.hud;
  // Where the state is `partial`, an entity that is missing may only be absent or elsewhere.
  const isThere = (entity: string): boolean => {
    const location = reading.snapshot.entity(entity)?.location;
    return location === undefined ? !partial : location !== LIMBO;
  };
  return (
    <div class="objectives panel">
      <Counters counters={counters} variables={reading.variables} />
      {bars
        .filter(({ when, entity }) => holds(when, reading.variables) && (entity === undefined || isThere(entity)))
        .map((bar, index) => (
          <Meter key={index} label={bar.label} color={bar.color} {...levelOf(bar, reading)} />
        ))}
    </div>
  );
}

function levelOf({ entity, value, max }: Bar, { snapshot, variables }: Reading): { value: number; most: number } {
  if (entity === undefined) return { value: valueOf(value ?? 0, variables), most: valueOf(max ?? 0, variables) };
  const { health = 0, maxHealth = 1 } = snapshot.entity(entity) ?? {};
  return { value: health, most: maxHealth };
}

/** The health of the player's body, and the boosts on it. */
export function Vitals({ reading: { pack, body } }: { reading: Reading }): JSX.Element | null {
  if (!body?.maxHealth) return null;
  const seconds = Math.ceil(body.expiresInTicks / ticksPerSecond(pack));
  const label = body.alive ? "Health" : seconds > 0 ? `Fallen: ${seconds}s` : "Fallen";
  return (
    <div class="vitals">
      <ul>
        {STATS.filter((stat) => body.boosts[stat] !== 0).map((stat) => (
          <li key={stat} class="panel">
            {stat} {body.boosts[stat].toLocaleString("en", { signDisplay: "always" })}%
          </li>
        ))}
      </ul>
      <HealthBar label={label} entity={body} />
    </div>
  );
}

export function Reconnecting({ spectator }: { spectator: boolean }): JSX.Element {
  return (
    <div class="reconnecting" role="status">
      <b>Reconnecting…</b>
      <small>{spectator ? "The game goes on without you." : "Your seat is being held."}</small>
    </div>
  );
}

export function Announcement({ banner, reading }: { banner: Banner; reading: Reading }): JSX.Element {
  return (
    <div class="banner" role="status">
      <h2 dir="auto" style={{ color: banner.color }}>
        {fillIn(banner.title, reading.variables)}
      </h2>
      <p dir="auto">{fillIn(banner.text, reading.variables)}</p>
    </div>
  );
}
