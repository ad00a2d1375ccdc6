import type { JSX } from "preact";
import { ticksPerSecond } from "../../host/pack/compiled.ts";
import type { Banner } from "../../host/pack/look/hud.ts";
import { STATS, type EntityView } from "../../host/simulation/snapshot.ts";
import { ENEMY_COLOR, FRIEND_COLOR } from "../scene/colors.ts";
import type { Reading } from "./reading.ts";
import { fillIn, holds } from "./variables.ts";

export const LOW_HEALTH = 0.3;

function Bar({ label, entity, color }: { label: string; entity?: EntityView; color: string }): JSX.Element {
  const [health, most] = [entity?.health ?? 0, entity?.maxHealth || 1];
  return (
    <div class="bar" role="meter" aria-label={label} aria-valuenow={health} aria-valuemin={0} aria-valuemax={most}>
      <div class="fill" style={{ width: `${Math.min(100, (100 * health) / most)}%`, backgroundColor: color }} />
      <span>{label}</span>
      <span>{health.toLocaleString("en")}</span>
    </div>
  );
}

/** The pack's counters and bars. */
export function Objectives({ reading: { pack, snapshot, variables } }: { reading: Reading }): JSX.Element {
  const counters = pack.look.hud.counters.filter(({ when }) => holds(when, variables));
  return (
    <div class="objectives panel">
      {counters.length > 0 && (
        <dl>
          {counters.map(({ label, text }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{fillIn(text, variables)}</dd>
            </div>
          ))}
        </dl>
      )}
      {pack.look.hud.bars.map(({ label, entity, color }) => (
        <Bar key={entity} label={label} entity={snapshot.entity(entity)} color={color} />
      ))}
    </div>
  );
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
      <Bar label={label} entity={body} color={body.health / body.maxHealth < LOW_HEALTH ? ENEMY_COLOR : FRIEND_COLOR} />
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
      <h2 style={{ color: banner.color }}>{fillIn(banner.title, reading.variables)}</h2>
      <p>{fillIn(banner.text, reading.variables)}</p>
    </div>
  );
}
