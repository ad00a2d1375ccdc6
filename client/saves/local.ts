import type { PlayerId } from "../../host/simulation/commands.ts";
import type { CameraPose } from "../scene/camera.ts";

const MAX_PLAYER = 1024;

/** What a save keeps beside the game's state. */
export interface LocalState {
  /** Whom the save goes on as. */
  readonly player?: PlayerId;
  readonly camera?: CameraPose;
}

/** No checksum covers it, so what is missing or malformed is left out. */
export function readLocal(value: unknown): LocalState {
  const { player, camera } = Object(value) as Record<string, unknown>;
  const { yaw, pitch, distance } = Object(camera) as CameraPose;
  const isPlayer = typeof player === "number" && Number.isInteger(player) && player >= 1 && player <= MAX_PLAYER;
  return {
    player: isPlayer ? player : undefined,
    camera: [yaw, pitch, distance].every(Number.isFinite) ? { yaw, pitch, distance } : undefined,
  };
}
