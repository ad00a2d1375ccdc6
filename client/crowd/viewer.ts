import type { Frame } from "../../host/game/game.ts";
import { packValue } from "../../host/pack/compiled.ts";
import type { EntityId, PlayerId } from "../../host/simulation/commands.ts";
import type { Point } from "../../host/simulation/queries.ts";
import { HANDLE_ROW_MASK } from "../../host/simulation/snapshot.ts";
import { restingPose } from "../models/batch.ts";
import { linear } from "../scene/colors.ts";
import type { Land } from "../terrain/land.ts";
import type { Role } from "./cast.ts";
import { Motion } from "./motion.ts";

/** The local player at the moment that a frame shows. Without a body they are at the centre of the map. */
export interface Viewer extends Point {
  readonly player: PlayerId;
  /** Zero for none, as is `target`. */
  readonly body: EntityId;
  readonly target: EntityId;
  /** One bit for each faction that their body attacks. */
  readonly enemies: number;
}

export function findViewer(frame: Frame, player: PlayerId, cast: readonly Role[], land: Land): Viewer {
  const { current } = frame;
  const handle = current.column("players", "body")[player - 1];
  const row = handle & HANDLE_ROW_MASK;
  if (!handle || current.column("entities", "handle")[row] !== handle) {
    return { player, body: 0, target: 0, enemies: 0, x: land.width / 2, y: land.height / 2 };
  }
  const motion = new Motion(frame, land.location);
  const pose = restingPose(linear("#ffffff"));
  motion.place(row, cast[motion.now.type[row]], pose);
  const { id, target } = current.entityAt(row);
  const enemies = packValue(current.pack, "factions", "enemies", motion.now.faction[row]);
  return { player, body: id, target, enemies, x: pose.x, y: pose.y };
}

export function isEnemy({ enemies }: Viewer, faction: number): boolean {
  return ((enemies >> faction) & 1) === 1;
}
