import type { Frame } from "../../host/game/game.ts";
import { packValue } from "../../host/pack/compiled.ts";
import type { EntityId, PlayerId } from "../../host/simulation/commands.ts";
import type { Point } from "../../host/simulation/queries.ts";
import { HANDLE_ROW_MASK, type Snapshot } from "../../host/simulation/snapshot.ts";
import { sideOf } from "../scene/sides.ts";
import type { Staging } from "../scene/stage.ts";
import { Motion } from "./motion.ts";

/** The local player at the moment that a frame shows. With a free camera, they are where it looks. */
export interface Viewer extends Point {
  readonly player: PlayerId;
  /** Zero for none, as is `target`. */
  readonly body: EntityId;
  readonly target: EntityId;
  /** One bit for each faction that they fight. */
  readonly enemies: number;
}

export function findViewer(frame: Frame, player: PlayerId, { cast, corrections, land }: Staging): Viewer {
  const { current } = frame;
  const handle = current.column("players", "body")[player - 1];
  const row = handle & HANDLE_ROW_MASK;
  if (!handle || current.column("entities", "handle")[row] !== handle) {
    return {
      player,
      body: 0,
      target: 0,
      enemies: enemiesOfSide(current, player),
      x: land.width / 2,
      y: land.height / 2,
    };
  }
  const motion = new Motion(frame, land.location);
  const pose = { x: 0, y: 0, z: 0, facing: 0 };
  motion.place(row, cast[motion.now.type[row]], pose);
  const { id, target } = current.entityAt(row);
  corrections.shift(row, id, pose);
  const enemies = packValue(current.pack, "factions", "enemies", motion.now.faction[row]);
  return { player, body: id, target, enemies, x: pose.x, y: pose.y };
}

/** A player with neither a body nor a side fights whom the first thing that they own does. */
function enemiesOfSide(snapshot: Snapshot, player: PlayerId): number {
  const side = sideOf(snapshot, player);
  const row = side ? undefined : snapshot.rowOf(snapshot.ownedBy(player)[0]);
  if (!side && row === undefined) return 0;
  const faction =
    row === undefined
      ? packValue(snapshot.pack, "sides", "faction", side - 1)
      : snapshot.column("entities", "faction")[row];
  return packValue(snapshot.pack, "factions", "enemies", faction);
}

export function isEnemy({ enemies }: Viewer, faction: number): boolean {
  return ((enemies >> faction) & 1) === 1;
}
