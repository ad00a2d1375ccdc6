import type { Clock } from "../net/clock.ts";
import type { Member } from "./member.ts";

export const BEAT_MS = 1000;

/** Pings one client, measures its round trip, and drops it when it stops answering. */
export class Heartbeat {
  private sentAt?: number;
  /** Beats and not time, so that a room which has stalled does not blame its clients. */
  private missedBeats = 0;

  constructor(
    private readonly member: Member,
    private readonly clock: Clock,
  ) {}

  beat(): void {
    const { connection, occupant } = this.member;
    const { heartbeatTimeoutMs } = connection.guards;
    if (this.sentAt === undefined) {
      this.sentAt = this.clock.now();
      connection.send({ type: "ping", receivedSequence: occupant.seat?.nextSequence ?? 0 });
    } else if (++this.missedBeats * BEAT_MS > heartbeatTimeoutMs) {
      connection.drop(`a ping went unanswered for ${heartbeatTimeoutMs / 1000} seconds`);
    }
  }

  pong(): void {
    if (this.sentAt === undefined) return;
    const ms = Math.round(this.clock.now() - this.sentAt);
    this.sentAt = undefined;
    this.missedBeats = 0;
    this.member.roundTripMs = ms;
    this.member.connection.send({ type: "roundTrip", ms });
  }
}
