import { Allowance } from "../net/allowance.ts";
import type { Clock } from "../net/clock.ts";
import { encode } from "../net/codec.ts";
import { roomMessage, type FromRoom, type RoomMessage } from "../net/protocol.ts";
import type { Identity } from "../persistence/records.ts";
import type { PlayerId } from "../simulation/commands.ts";
import type { Connection } from "./connection.ts";
import type { Seat } from "./seats.ts";

const CHECKPOINT_BURST = 4;
const CHAT_BURST = 5;
const DESYNC_BURST = 5;
const DESYNCS_PER_SECOND = 0.1;

/** A person in a room. With a seat, they and their allowances outlive any one connection. */
export class Occupant {
  /** Their connection, while they have one. */
  member?: Member;
  /** On a server that keeps characters. */
  identity?: Identity;
  lease = 0;
  attempt = 0;
  cancelGrace?: () => void;
  readonly chat: Allowance;
  readonly diagnoses: Allowance;
  readonly reports: Allowance;
  private checkpoints?: Allowance;

  constructor(
    private readonly clock: Clock,
    /** Lower for those who came earlier. */
    readonly arrival: number,
    readonly name: string,
    /** A spectator has no token and no seat. */
    readonly token = "",
    readonly seat?: Seat,
  ) {
    this.chat = new Allowance(clock, 1, CHAT_BURST);
    this.diagnoses = new Allowance(clock, DESYNCS_PER_SECOND, DESYNC_BURST);
    this.reports = new Allowance(clock, DESYNCS_PER_SECOND, DESYNC_BURST);
  }

  get player(): PlayerId {
    return this.seat?.player ?? 0;
  }

  takeCheckpoint(perMinute: number): boolean {
    this.checkpoints ??= new Allowance(this.clock, perMinute / 60, Math.min(CHECKPOINT_BURST, perMinute));
    return this.checkpoints.take();
  }
}

/** An occupant's present connection. */
export class Member {
  /** While it does, it gets no ticks. */
  wantsState: boolean;
  /** The tick at which it went wrong, if that is why it wants a state. Otherwise zero. */
  desyncTick = 0;
  roundTripMs = 0;
  private granted = false;
  private stateBytes = 0;

  constructor(
    readonly connection: Connection,
    readonly occupant: Occupant,
    readonly passive: boolean,
  ) {
    this.wantsState = !passive;
  }

  /** Whether it wants a state and has not had too many. */
  isDueState(): boolean {
    const { owner, guards } = this.connection;
    this.granted ||= this.wantsState && (owner || this.occupant.takeCheckpoint(guards.checkpointsPerMinute));
    return this.granted;
  }

  sendState(state: Omit<FromRoom<"state">, "type" | "appliedSequence">): void {
    this.startFrom({ type: "state", appliedSequence: this.appliedSequence, ...state });
  }

  sendBaseline(epoch: number, view: Uint8Array): void {
    this.startFrom({ type: "baseline", epoch, appliedSequence: this.appliedSequence, view });
  }

  sendUpdate(changes: Uint8Array): void {
    this.connection.send({ type: "update", appliedSequence: this.appliedSequence, changes });
  }

  /** The pack, a state and the evidence of a desync may be on their way at once. */
  checkUnread(packBytes: number): void {
    this.connection.checkUnread(packBytes + 2 * this.stateBytes);
  }

  private get appliedSequence(): number {
    return this.occupant.seat?.appliedSequence ?? 0;
  }

  private startFrom(message: FromRoom<"state" | "baseline">): void {
    const bytes = encode(roomMessage, message);
    this.wantsState = this.granted = false;
    this.desyncTick = 0;
    this.stateBytes = bytes.length;
    this.connection.send(bytes);
  }
}

/** Encodes it once. */
export function broadcast(members: Iterable<Member>, message: RoomMessage): void {
  const bytes = encode(roomMessage, message);
  for (const { connection } of members) connection.send(bytes);
}

/** Those who are keeping up with the ticks. */
export function following(members: Iterable<Member>): Member[] {
  return [...members].filter((member) => !member.wantsState);
}
