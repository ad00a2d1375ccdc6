import type { JSX } from "preact";
import { buildingRules } from "../../host/building/views.ts";
import type { RosterEntry } from "../../host/game/game.ts";
import type { Session } from "../play/session.ts";
import { colorOfPlayer } from "../scene/sides.ts";
import { Befriend } from "./befriend.tsx";
import { placeName } from "./places.ts";
import { ranking } from "./ranking.ts";

const GOOD_PING_MS = 120;
const FAIR_PING_MS = 300;

/** The players, with their pings in a shared room. */
export function Scoreboard({
  session,
  rows,
  editable = false,
}: {
  session: Session;
  rows: number;
  /** Whether friends can be made in it. */
  editable?: boolean;
}): JSX.Element {
  const { game, shared, watched, partial } = session;
  const friendly = !game.spectator && buildingRules(game.pack) !== undefined;
  const columns = game.pack.look.hud.scoreboard;
  const roster = new Map(game.roster().map((entry) => [entry.player, entry]));
  const { spectators } = game.status;
  const here = game.snapshot().player(watched)?.location;
  const standing = (id: number): string | undefined =>
    id === game.playerId ? "own" : isAway(roster.get(id)) ? "away" : undefined;
  return (
    <div>
      <table class="scoreboard" aria-label="Players">
        <thead>
          <tr>
            <th colSpan={2}>Players: {roster.size}</th>
            {columns.map(({ label }) => (
              <th key={label} dir="auto">
                {label}
              </th>
            ))}
            {friendly && <th aria-label="Friends" />}
            {shared && <th>Ping</th>}
          </tr>
        </thead>
        <tbody>
          {ranking(game.snapshot().players(), columns[0]?.variable, game.playerId, rows).map(({ player, rank }) => (
            <tr key={player.id} class={standing(player.id)}>
              <td style={{ color: colorOfPlayer(game.snapshot(), player.id) }}>{rank}</td>
              <td class="name">
                <bdi>{player.name}</bdi>
                {player.location !== here && !partial && (
                  <small dir="auto">{placeName(game.pack, player.location)}</small>
                )}
              </td>
              {columns.map(({ variable }) => (
                <td key={variable}>{(player.variables[variable] ?? 0).toLocaleString("en")}</td>
              ))}
              {friendly && <Befriend session={session} player={player} editable={editable} />}
              {shared && <Ping entry={roster.get(player.id)} />}
            </tr>
          ))}
        </tbody>
      </table>
      {spectators > 0 && <p class="watchers">{spectators} watching</p>}
    </div>
  );
}

function isAway(entry: RosterEntry | undefined): boolean {
  return entry !== undefined && !entry.bot && !entry.connected;
}

function Ping({ entry }: { entry: RosterEntry | undefined }): JSX.Element {
  if (entry?.pingMs === undefined) return <td class="ping">{entry?.bot ? "bot" : isAway(entry) ? "away" : "…"}</td>;
  const grade = entry.pingMs < GOOD_PING_MS ? "good" : entry.pingMs < FAIR_PING_MS ? "fair" : "poor";
  return <td class={`ping ${grade}`}>{Math.round(entry.pingMs)} ms</td>;
}
