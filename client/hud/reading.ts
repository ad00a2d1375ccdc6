import type { Game } from "../../host/game/game.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import type { EntityId, PlayerId } from "../../host/simulation/commands.ts";
import { HANDLE_ROW_MASK, type EntityView, type PlayerView, type Snapshot } from "../../host/simulation/snapshot.ts";
import { variablesOf, type Variables } from "./variables.ts";

/** The game as the HUD reads it. */
export interface Reading {
  readonly pack: CompiledPack;
  readonly snapshot: Snapshot;
  readonly player: PlayerView | undefined;
  readonly body: EntityView | undefined;
  /** Present while exactly one entity is selected. */
  readonly selected: EntityView | undefined;
  readonly variables: Variables;
}

export function read(game: Game, id: PlayerId = game.playerId, selection: readonly EntityId[] = []): Reading {
  const snapshot = game.snapshot();
  const player = snapshot.player(id);
  const row = snapshot.column("players", "body")[id - 1] & HANDLE_ROW_MASK;
  const body = player?.body ? snapshot.entityAt(row) : undefined;
  const selected = selection.length === 1 ? snapshot.entity(selection[0]) : undefined;
  return { pack: game.pack, snapshot, player, body, selected, variables: variablesOf(snapshot, player, selected) };
}
