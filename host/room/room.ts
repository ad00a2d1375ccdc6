import { FAULT_KINDS, Faults } from "../game/faults.ts";
import type { Clock } from "../net/clock.ts";
import { encode, FormatError } from "../net/codec.ts";
import { isSpeed, MAX_SPEED, MIN_SPEED, REAL_TIME, roomMessage, tickLengthMs } from "../net/protocol.ts";
import type { ClientMessage, FromClient, RoomPace } from "../net/protocol.ts";
import { packState } from "../net/state.ts";
import { ticksPerSecond } from "../pack/compiled.ts";
import { encodePack } from "../pack/encoding.ts";
import { intentFault, type PlayerId } from "../simulation/commands.ts";
import type { Connection, Session } from "./connection.ts";
import { Match, RoomError, type MatchOptions } from "./match.ts";
import { SaveError } from "./save.ts";
import { MAX_AHEAD_TICKS, MAX_WAITING_WORDS, type Seat } from "./seats.ts";
import { startTicker } from "./ticker.ts";

/** A client that asks for the state more often than this waits for it. */
export const RESYNC_INTERVAL_MS = 1000;

export interface RoomOptions extends MatchOptions {
  readonly clock: Clock;
  /** How far past the latest tick that it has heard of a client schedules its commands. Two by default. */
  readonly delayTicks?: number;
  readonly report?: (report: RoomReport) => void;
}

/** What a room's host may want to log or store. */
export type RoomReport =
  | { readonly kind: "joined"; readonly player: PlayerId; readonly name: string }
  | { readonly kind: "left"; readonly player: PlayerId; readonly reason: string }
  /** A rule has failed or a pool is full, for the first time. The room goes on. */
  | { readonly kind: "fault"; readonly tick: number; readonly message: string }
  /** The room has stopped. `reproduceFailure` takes the file. */
  | { readonly kind: "failed"; readonly error: unknown; readonly file: Uint8Array };

interface Member {
  readonly connection: Connection;
  readonly seat: Seat;
  /** Whether it gets a state in place of the next tick. */
  wantsState: boolean;
  stateSentAt: number;
  stateBytes: number;
}

/** Runs a match on a clock for its clients. It closes every tick on time and waits for nobody. */
export class Room {
  readonly match: Match;
  /** The pack as clients download it. */
  readonly packBytes: Uint8Array;
  /** Why it has stopped, once it has. */
  ended?: string;
  private readonly members = new Set<Member>();
  private readonly faults = new Faults();
  private pace = REAL_TIME;
  private epoch = 0;
  private stopTicker?: () => void;

  constructor(private readonly options: RoomOptions) {
    this.match = new Match(options);
    this.packBytes = encodePack(options.pack);
  }

  start(): void {
    this.setPace(this.pace);
  }

  /** Stops for good, and tells every client why. */
  close(reason: string): void {
    this.ended ??= reason;
    this.stopTicker?.();
    for (const { connection } of this.members) connection.close(reason);
  }

  /** Seats a client. It gets the pack now, and the state after the tick in which it joins. */
  admit(connection: Connection, hello: FromClient<"hello">): Session {
    const { kernel, pack, delayTicks = 2, report } = this.options;
    if (this.ended) throw new RoomError(this.ended);
    if (hello.kernelFingerprint !== kernel.fingerprint) {
      throw new RoomError("the room runs another version of the engine; reload the page to get it");
    }
    const seat = this.match.join(hello.name);
    const { player, name } = seat;
    const member = { connection, seat, wantsState: true, stateSentAt: -Infinity, stateBytes: 0 };
    this.members.add(member);
    const welcome = { player, owner: connection.owner, delayTicks, packFingerprint: pack.fingerprint };
    connection.send({ type: "welcome", ...welcome, pack: this.packBytes });
    connection.send({ type: "pace", ...this.pace });
    // No tick is coming, and the newcomer must not wait for one.
    if (this.pace.paused) this.sendState([member]);
    report?.({ kind: "joined", player, name });
    return { message: (message) => this.receive(member, message), closed: (reason) => this.dismiss(member, reason) };
  }

  private dismiss(member: Member, reason: string): void {
    this.members.delete(member);
    this.match.leave(member.seat);
    this.options.report?.({ kind: "left", player: member.seat.player, reason });
  }

  private receive(member: Member, message: ClientMessage): void {
    if (message.type === "hello") throw new FormatError("it is a second hello");
    if (message.type === "command") return this.schedule(member.seat, message);
    if (message.type === "resync") return this.resync(member);
    if (!member.connection.owner) throw new RoomError(`only the room's owner may send "${message.type}"`);
    if (message.type === "pace") return this.setPace(message);
    if (message.type === "save") return member.connection.send({ type: "done", result: this.match.save() });
    this.load(member.connection, message.save);
  }

  private schedule(seat: Seat, command: FromClient<"command">): void {
    const fault = intentFault(command);
    if (fault) throw new FormatError(fault);
    if (command.sequence < seat.nextSequence) return;
    if (command.sequence > seat.nextSequence) throw new FormatError(`command ${seat.nextSequence} is missing`);
    seat.nextSequence++;
    if (command.epoch !== this.epoch) return;
    seat.queue(command, Math.min(command.wantedTick, this.match.simulation.tick + 1 + MAX_AHEAD_TICKS));
    if (seat.waitingWords > MAX_WAITING_WORDS) {
      throw new RoomError(`a player may have at most ${MAX_WAITING_WORDS} words of commands waiting`);
    }
  }

  private resync(member: Member): void {
    member.wantsState = true;
    if (this.pace.paused && this.mayHaveState(member)) this.sendState([member]);
  }

  private setPace({ paused, speedPercent }: RoomPace): void {
    if (!isSpeed(speedPercent / 100)) throw new FormatError(`the speed must be from ${MIN_SPEED} to ${MAX_SPEED}`);
    this.pace = { paused, speedPercent };
    this.stopTicker?.();
    const periodMs = tickLengthMs(ticksPerSecond(this.match.pack), this.pace);
    this.stopTicker = paused ? undefined : startTicker(this.options.clock, periodMs, () => this.tick());
    for (const { connection } of this.members) connection.send({ type: "pace", ...this.pace });
  }

  private load(connection: Connection, save: Uint8Array): void {
    try {
      this.match.load(save);
    } catch (error) {
      if (!(error instanceof SaveError)) return this.fail(error);
      return connection.send({ type: "failed", reason: error.message });
    }
    this.epoch++;
    this.sendState([...this.members]);
    connection.send({ type: "done", result: new Uint8Array() });
  }

  private tick(): void {
    const { simulation } = this.match;
    try {
      const bundle = this.match.step();
      this.broadcast(encode(roomMessage, { type: "tick", tick: simulation.tick, hash: simulation.hash(), bundle }));
      this.reportFaults();
    } catch (error) {
      this.fail(error);
    }
  }

  private reportFaults(): void {
    const { report } = this.options;
    if (!report) return;
    const { simulation } = this.match;
    for (const { firstTick, message } of this.faults.take(simulation.events(FAULT_KINDS), () =>
      simulation.snapshot(),
    )) {
      report({ kind: "fault", tick: firstTick, message });
    }
  }

  private broadcast(tick: Uint8Array): void {
    const waiting: Member[] = [];
    for (const member of this.members) {
      member.connection.checkUnread(this.packBytes.length + member.stateBytes);
      if (!member.wantsState) member.connection.send(tick);
      else if (this.mayHaveState(member)) waiting.push(member);
    }
    if (waiting.length > 0) this.sendState(waiting);
  }

  private mayHaveState(member: Member): boolean {
    return this.options.clock.now() - member.stateSentAt >= RESYNC_INTERVAL_MS;
  }

  private sendState(members: readonly Member[]): void {
    const { simulation } = this.match;
    const state = packState(simulation.checkpoint(), simulation.hash());
    const bytes = encode(roomMessage, { type: "state", epoch: this.epoch, state });
    for (const member of members) {
      member.wantsState = false;
      member.stateSentAt = this.options.clock.now();
      member.stateBytes = bytes.length;
      member.connection.send(bytes);
    }
  }

  private fail(error: unknown): void {
    const reason = error instanceof Error ? error.message : String(error);
    this.close(`the room has stopped after a fault: ${reason}`);
    this.options.report?.({ kind: "failed", error, file: this.match.journal.failure(this.match.pack, reason) });
  }
}
