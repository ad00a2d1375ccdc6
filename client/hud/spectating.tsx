import type { JSX } from "preact";
import type { Lookout } from "../play/lookout.ts";
import type { Session } from "../play/session.ts";
import { colorOfPlayer } from "../scene/sides.ts";

/** A spectator's controls, in the place of a player's actions. */
export function Spectating({ session, lookout }: { session: Session; lookout: Lookout }): JSX.Element {
  const snapshot = session.game.snapshot();
  const followed = lookout.spot ? undefined : snapshot.player(lookout.player);
  const follow = (step: -1 | 0 | 1): void => lookout.follow(snapshot, step);
  const free = (): void => void (lookout.spot = { x: session.viewer.x, y: session.viewer.y });
  const nobody = lookout.player === 0;
  return (
    <div class="spectating panel" role="group" aria-label="Spectating">
      <button aria-label="Previous player" disabled={nobody} onClick={() => follow(-1)}>
        ‹
      </button>
      <p>
        <small>Watching</small>
        <bdi style={{ color: followed && colorOfPlayer(snapshot, followed.id) }}>
          {followed?.name ?? (nobody ? "an empty room" : "freely")}
        </bdi>
      </p>
      <button aria-label="Next player" disabled={nobody} onClick={() => follow(1)}>
        ›
      </button>
      <button aria-pressed={lookout.spot !== undefined} onClick={() => (lookout.spot ? follow(0) : free())}>
        Free camera
      </button>
    </div>
  );
}
