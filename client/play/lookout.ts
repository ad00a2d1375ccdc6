import type { PlayerId } from "../../host/simulation/commands.ts";
import type { Point } from "../../host/simulation/queries.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import type { Viewer } from "../crowd/viewer.ts";

/** Where a spectator looks from: over a player's shoulder, or at a spot in that player's location. */
export class Lookout {
  /** Zero while the room is empty. */
  player: PlayerId = 0;
  /** Present while the camera is free. */
  spot?: Point;

  /** Moves on when the player leaves. */
  update(snapshot: Snapshot): void {
    if (!snapshot.player(this.player)?.present) this.player = neighbour(snapshot, this.player, 1);
  }

  /** Follows the next player, the one before, or with zero the same one again. */
  follow(snapshot: Snapshot, step: -1 | 0 | 1): void {
    if (step !== 0) this.player = neighbour(snapshot, this.player, step);
    this.spot = undefined;
  }

  /** The followed player's view, or the free camera's. Enemies stay that player's. */
  view(followed: Viewer): Viewer {
    return this.spot ? { ...followed, x: this.spot.x, y: this.spot.y, body: 0, target: 0 } : followed;
  }
}

function neighbour(snapshot: Snapshot, player: PlayerId, step: -1 | 1): PlayerId {
  const ids = snapshot.players().flatMap(({ id, present }) => (present ? [id] : []));
  if (step < 0) ids.reverse();
  return ids.find((id) => (id - player) * step > 0) ?? ids[0] ?? 0;
}
