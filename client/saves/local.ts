import { MAX_ORDERED_ENTITIES, type EntityId, type PlayerId } from "../../host/simulation/commands.ts";
import type { Point } from "../../host/simulation/queries.ts";
import type { Groups } from "../input/selection.ts";
import type { CameraPose } from "../scene/camera.ts";

const MAX_PLAYER = 1024;

/** What a save keeps beside the game's state. */
export interface LocalState {
  /** Whom the save goes on as. */
  readonly player?: PlayerId;
  readonly camera?: CameraPose;
  /** How the camera was left in other locations, by their ids. */
  readonly cameras?: Readonly<Record<string, CameraPose>>;
  /** The quest that the player chose to track. Empty if they chose none. */
  readonly tracked?: string;
  /** What a panning camera looks at. */
  readonly spot?: Point;
  readonly selection?: readonly EntityId[];
  readonly groups?: Groups;
}

/** No checksum covers it, so what is missing or malformed is left out. */
export function readLocal(value: unknown): LocalState {
  const { player, camera, cameras, tracked, spot, selection, groups } = Object(value) as Record<string, unknown>;
  const poses = Object.entries(Object(cameras) as object).flatMap(([location, value]) => {
    const pose = readPose(value);
    return pose ? [[location, pose] as const] : [];
  });
  const { x, y } = Object(spot) as Point;
  const isPlayer = typeof player === "number" && Number.isInteger(player) && player >= 1 && player <= MAX_PLAYER;
  const kept = Object.entries(Object(groups) as Groups).filter(([digit, ids]) => /^\d$/.test(digit) && areIds(ids));
  return {
    player: isPlayer ? player : undefined,
    camera: readPose(camera),
    cameras: poses.length > 0 ? Object.fromEntries(poses) : undefined,
    tracked: typeof tracked === "string" ? tracked : undefined,
    spot: [x, y].every(Number.isFinite) ? { x, y } : undefined,
    selection: areIds(selection) ? selection : undefined,
    groups: kept.length > 0 ? Object.fromEntries(kept) : undefined,
  };
}

function readPose(value: unknown): CameraPose | undefined {
  const { yaw, pitch, distance } = Object(value) as CameraPose;
  return [yaw, pitch, distance].every(Number.isFinite) ? { yaw, pitch, distance } : undefined;
}

function areIds(value: unknown): value is EntityId[] {
  return Array.isArray(value) && value.length <= MAX_ORDERED_ENTITIES && value.every(Number.isInteger);
}
