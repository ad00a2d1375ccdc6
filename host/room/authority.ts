import type { DesyncReport } from "../net/desync.ts";
import type { ClientMessage, FromClient } from "../net/protocol.ts";
import type { PlayerId } from "../simulation/commands.ts";
import type { Lineup } from "./lineup.ts";
import type { Member } from "./member.ts";

/** The part of a room that depends on its mode: what decides the true state, and where a checkpoint comes from. */
export interface Authority {
  readonly lineup: Lineup;
  /** The last tick that was closed. */
  readonly tick: number;
  /** The last tick whose hash is settled. */
  readonly confirmed: { readonly tick: number; readonly hash: bigint };
  readonly epoch: number;
  /** Whether it is closing no ticks for want of anybody to run them. */
  readonly waiting: boolean;
  /** Closes a tick, and sends it and any states that are due. */
  step(): void;
  /** Sends any states that are due, for a room that is paused. */
  serve(): void;
  /** Hears that a member has asked for a state. */
  asked(member: Member): void;
  /** Takes a message that the room leaves to its mode, and throws if it does not belong. */
  receive(member: Member, message: ClientMessage): void;
  /** Gives a player's intent as it is to be applied. */
  vet?(member: Member, intent: FromClient<"command">): FromClient<"command">;
  /** Hears that a member's connection has ended. */
  forget?(member: Member): void;
  /** Hears that the last seat has been given up. */
  emptied?(): void;
}

/** What a room's host may want to log or store. A spectator is player zero. */
export type RoomReport =
  | { readonly kind: "joined"; readonly player: PlayerId; readonly name: string }
  /** The connection has ended, and the seat is held. */
  | { readonly kind: "dropped"; readonly player: PlayerId; readonly reason: string }
  | { readonly kind: "returned"; readonly player: PlayerId }
  | { readonly kind: "left"; readonly player: PlayerId; readonly reason: string }
  /** A persistent room has let go of a character, and its next capture says so. */
  | { readonly kind: "departed" }
  /** A client's own account of a desync that has been repaired. */
  | { readonly kind: "desync"; readonly player: PlayerId; readonly report: DesyncReport }
  /** A rule has failed or a pool is full, for the first time. The room goes on. */
  | { readonly kind: "fault"; readonly tick: number; readonly message: string }
  /** The room has stopped. The file is a replay of the failure, which a relay room does not have. */
  | { readonly kind: "failed"; readonly error: unknown; readonly file?: Uint8Array };
