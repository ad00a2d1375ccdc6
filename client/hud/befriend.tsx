import type { JSX } from "preact";
import { friendsOf } from "../../host/building/views.ts";
import type { PlayerId } from "../../host/simulation/commands.ts";
import type { Session } from "../play/session.ts";

interface Props {
  readonly session: Session;
  readonly player: { readonly id: PlayerId; readonly name: string };
  /** Without it, a friend only has a mark. */
  readonly editable: boolean;
}

/** A cell of the list of players: whether this player lets another handle their property. */
export function Befriend({ session: { game, shared }, player: { id, name }, editable }: Props): JSX.Element {
  if (id === game.playerId) return <td />;
  const friend = friendsOf(game.snapshot(), game.playerId).includes(id);
  // Single player is paused behind its menu, and would not answer.
  if (!editable || !shared) return <td class="friend">{friend && <span aria-label="Friend">★</span>}</td>;
  return (
    <td class="friend">
      <button
        aria-pressed={friend}
        aria-label={`Friend: ${name}`}
        title="A friend may move, join and open what you own"
        disabled={game.status.connection !== "connected"}
        onClick={() => game.submit({ kind: "befriend", player: id, on: !friend })}
      >
        {friend ? "★ Friend" : "Befriend"}
      </button>
    </td>
  );
}
