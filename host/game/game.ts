import type { BuildingIntent } from "../building/intents.ts";
import type { DesyncReport } from "../net/desync.ts";
import type { Mode } from "../net/protocol.ts";
import type { ChatLine, ConnectionState } from "../net/session.ts";
import type { CompiledPack } from "../pack/compiled.ts";
import type { PredictionStatus } from "../replica/playback.ts";
import type { ActIntent, Intent, PlayerId } from "../simulation/commands.ts";
import type { GameEvent } from "../simulation/events.ts";
import type { Queries } from "../simulation/queries.ts";
import type { Snapshot } from "../simulation/snapshot.ts";

/** A game that has been joined, whether its room is in this page's worker or on a server. */
export interface Game {
  /** It becomes another object when the room reloads its pack. */
  readonly pack: CompiledPack;
  /** Zero for a spectator. It stays the same across reconnections, unless a persistent room is opened again. */
  readonly playerId: PlayerId;
  readonly spectator: boolean;
  /** Give it to `joinGame` to return to this seat, as after a reload. Empty for a spectator and in single player. */
  readonly token: string;
  /** The latest state. It is the same object until the state changes. */
  snapshot(): Snapshot;
  /**
   * Asks the room for something. While the connection is down, it waits.
   * Throws a `CommandError` if the intent is malformed, if too many are waiting, or for a spectator.
   */
  submit(intent: Intent): void;
  /** Why an action would be refused just now, if it would. Absent where nobody can act, as in a replay. */
  refusal?(intent: ActIntent | BuildingIntent): string | undefined;
  /**
   * Steers a body whose type has `direct`, and does nothing for any other. Call it each frame, before `update`. The
   * controls hold until the next call, and a press counts however short it is. Absent where nobody can act.
   */
  control?(controls: Controls): void;
  /** Rays and other questions about space, answered here from the latest state. Ask for it afresh each frame. */
  queries?(): Queries;
  /** Runs the ticks that are due. Call it once a frame. */
  update(): Frame;
  /** The events since the last call, each once. */
  drainEvents(): GameEvent[];
  /** The state and the commands still waiting, as the bytes of a save. */
  save(): Promise<Uint8Array>;
  /** Goes on from a save. Only a room's owner may, as in single player. A bad save changes nothing. */
  load(save: Uint8Array): Promise<{ readonly lost: readonly string[] }>;
  /** What the latest save to be loaded, or the one that the game started from, had that no longer exists. */
  readonly lost: readonly string[];
  /** Present for a room's owner. */
  readonly pace?: Pace;
  readonly status: GameStatus;
  /** Sends a line of chat, which comes back through `drainChat`. A long one is cut short. */
  say(text: string): void;
  /** The chat since the last call. It is plain text, and must be shown as such. */
  drainChat(): ChatLine[];
  /** The players who are in the game, in order of id. */
  roster(): RosterEntry[];
  /** Gives up the seat. To keep it, as for a reload, do not call this. */
  leave(): void;
}

export interface RosterEntry {
  readonly player: PlayerId;
  readonly name: string;
  readonly bot: boolean;
  /** False while the seat is held for a player who has dropped. */
  readonly connected: boolean;
  /** The round trip to the room. Absent for a bot, and while there is no connection. */
  readonly pingMs?: number;
}

/** What to draw: the moment `blend` (0 to 1) of the way from one tick's state to the next. */
export interface Frame {
  readonly previous: Snapshot;
  readonly current: Snapshot;
  readonly blend: number;
  /** When a guess has proved wrong: one tick as the last frame showed it, and as it is now known to be. */
  readonly correction?: { readonly shown: Snapshot; readonly corrected: Snapshot };
  /** Where to draw the player's own body and camera. Present once `control` is called, while that body is `direct`. */
  readonly own?: OwnBody;
}

/** What the player is holding just now. */
export interface Controls {
  /** From -1 to 1: along the yaw, and to the right of it. */
  readonly forward: number;
  readonly strafe: number;
  /** Radians: from +x towards +y, and up from level. */
  readonly yaw: number;
  readonly pitch: number;
  readonly jump?: boolean;
  readonly crouch?: boolean;
  readonly fire?: boolean;
}

/** A predicted body, between two ticks and with its corrections eased. In cells. */
export interface OwnBody {
  readonly x: number;
  readonly y: number;
  /** Of its feet. */
  readonly z: number;
  /** How far above `z` its eyes are. */
  readonly eyes: number;
  readonly crouched: boolean;
  readonly grounded: boolean;
  /** Over the ground, in cells a second. */
  readonly speed: number;
}

export interface Pace {
  readonly paused: boolean;
  /** From 0.25 to 8 times real time. */
  readonly speed: number;
  set(pace: { paused?: boolean; speed?: number }): void;
}

export interface GameStatus {
  /** Why the game is over for this player, once it is. */
  readonly ended?: string;
  /** The last tick whose hash agreed with the room's, and that hash. */
  readonly confirmedTick: number;
  readonly confirmedHash: string;
  readonly desyncs: number;
  /** The latest few, oldest first. A report comes a little after its repair. */
  readonly desyncReports: readonly DesyncReport[];
  readonly connection: ConnectionState;
  readonly mode: Mode;
  readonly reconnects: number;
  readonly roundTripMs: number;
  /** Payload, since joining. */
  readonly bytesReceived: number;
  readonly bytesSent: number;
  readonly spectators: number;
  readonly prediction: PredictionStatus;
  /** What a recent tick cost here. */
  readonly tickMs: number;
}
