import type { JSX } from "preact";
import { playerColor } from "../scene/colors.ts";
import { ranking } from "./ranking.ts";
import type { Reading } from "./reading.ts";

export function Scoreboard({ reading, rows }: { reading: Reading; rows: number }): JSX.Element {
  const columns = reading.pack.look.hud.scoreboard;
  const players = reading.snapshot.players();
  const own = reading.player?.id ?? 0;
  return (
    <table class="scoreboard" aria-label="Players">
      <thead>
        <tr>
          <th colSpan={2}>Players: {players.filter(({ present }) => present).length}</th>
          {columns.map(({ label }) => (
            <th key={label}>{label}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ranking(players, columns[0]?.variable, own, rows).map(({ player, rank }) => (
          <tr key={player.id} class={player.id === own ? "own" : undefined}>
            <td style={{ color: playerColor(player.id) }}>{rank}</td>
            <td class="name">
              <bdi>{player.name}</bdi>
            </td>
            {columns.map(({ variable }) => (
              <td key={variable}>{player.variables[variable].toLocaleString("en")}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
