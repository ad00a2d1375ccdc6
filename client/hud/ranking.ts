import type { PlayerId } from "../../host/simulation/commands.ts";
import type { PlayerView } from "../../host/simulation/snapshot.ts";

export interface Ranked {
  readonly rank: number;
  readonly player: PlayerView;
}

/** The best `rows` players who are present. The viewer takes the last row if they are not among them. */
export function ranking(
  players: readonly PlayerView[],
  variable: string | undefined,
  viewer: PlayerId,
  rows: number,
): Ranked[] {
  const merit = (player: PlayerView): number => player.variables[variable ?? ""] ?? 0;
  const ranked = players
    .filter(({ present }) => present)
    .sort((a, b) => merit(b) - merit(a) || a.id - b.id)
    .map((player, index) => ({ player, rank: index + 1 }));
  const own = ranked.find(({ player }) => player.id === viewer);
  return own && own.rank > rows ? [...ranked.slice(0, rows - 1), own] : ranked.slice(0, rows);
}
