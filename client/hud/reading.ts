import { idsOf, packValue, ticksPerSecond, type CompiledPack } from "../../host/pack/compiled.ts";
import type { PlayerId } from "../../host/simulation/commands.ts";
import type { Game } from "../../host/game/game.ts";
import { HANDLE_ROW_MASK, type EntityView, type PlayerView, type Snapshot } from "../../host/simulation/snapshot.ts";
import { holds, variablesOf, type Variables } from "./variables.ts";

/** The game as the HUD reads it. */
export interface Reading {
  readonly pack: CompiledPack;
  readonly snapshot: Snapshot;
  readonly player: PlayerView | undefined;
  readonly body: EntityView | undefined;
  readonly variables: Variables;
}

export interface OfferedAction {
  readonly id: string;
  readonly label: string;
  readonly key: string | undefined;
  readonly secondsLeft: number;
  /** The share of its cooldown that is still to run. */
  readonly waiting: number;
}

export function read(game: Game, id: PlayerId = game.playerId): Reading {
  const snapshot = game.snapshot();
  const player = snapshot.player(id);
  const row = snapshot.column("players", "body")[id - 1] & HANDLE_ROW_MASK;
  const body = player?.body ? snapshot.entityAt(row) : undefined;
  return { pack: game.pack, snapshot, player, body, variables: variablesOf(snapshot, player) };
}

/** An action with no look is always offered, under its id, and the first nine have a digit each. */
export function offeredActions({ pack, player, variables }: Reading): OfferedAction[] {
  const buttons = new Map(Object.entries(pack.look.hud.actions));
  return idsOf(pack, "actions").flatMap((id, row) => {
    const { label, key, when } = buttons.get(id) ?? { label: id, key: row < 9 ? `${row + 1}` : undefined, when: {} };
    if (!holds(when, variables)) return [];
    const ticks = player?.cooldownTicks[id] ?? 0;
    const waiting = ticks && ticks / packValue(pack, "actions", "cooldownTicks", row);
    return [{ id, label, key, secondsLeft: ticks / ticksPerSecond(pack), waiting }];
  });
}
