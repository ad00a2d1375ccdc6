import { randomInt } from "node:crypto";
import type { Logger } from "pino";
import type { Kernel } from "../../host/kernel/kernel.ts";
import type { Plugin } from "../../host/library/plugin.ts";
import type { Clock } from "../../host/net/clock.ts";
import { FormatError } from "../../host/net/codec.ts";
import { locationIds, type CompiledPack } from "../../host/pack/compiled.ts";
import type { Identity } from "../../host/persistence/records.ts";
import type { Guest } from "../../host/room/connection.ts";
import { RoomError } from "../../host/room/errors.ts";
import { Room, type Person, type RoomReport } from "../../host/room/room.ts";
import type { PlayerId } from "../../host/simulation/commands.ts";
import type { PlayStatistics } from "../hosting/hosted-room.ts";
import { recordRoom } from "../hosting/recordings.ts";
import { logReport } from "../hosting/reports.ts";
import { newToken } from "../hosting/tokens.ts";
import { addPlugins } from "../plugins/rooms.ts";
import { startWithScripts } from "../scripts/rooms.ts";
import { Captures } from "./captures.ts";
import type { Arrival, Caller, RoomListener, RoomOrder, RoomSettings, RunningRoom } from "./runner.ts";
import { TickTimes } from "./tick-times.ts";

export interface LocalOptions extends RoomSettings {
  readonly kernel: Kernel;
  readonly log: Logger;
  /** For each room. */
  readonly plugins?: readonly Plugin[];
  /** Hears of each room just before its first tick. A function that it returns is called when the room has closed. */
  readonly opened?: (room: Room, id: string) => (() => void) | void;
}

/** A room in this thread, with its bots, plugins and recording. Whatever it throws stops it and nothing else. */
export class LocalRoom implements RunningRoom {
  readonly room: Room;
  private readonly log: Logger;
  private readonly times = new TickTimes();
  private readonly captures?: Captures;
  private readonly endings: (() => void)[] = [];
  private desyncs = 0;

  constructor(
    private readonly order: RoomOrder,
    private readonly options: LocalOptions,
    private readonly listener: Omit<RoomListener, "lost">,
    outerClock: Clock,
  ) {
    const [{ kernel, mode, graceMs, seats, bots = 0, location }, { id, ...game }] = [options, order];
    const clock: Clock = {
      now: () => outerClock.now(),
      after: (delayMs, callback) => outerClock.after(delayMs, () => this.contained(callback)),
    };
    const hooks = { report: (report: RoomReport) => this.hear(report), ticked: (ms: number) => this.times.add(ms) };
    this.log = options.log.child({ room: id });
    this.room = new Room({
      kernel,
      clock,
      mode,
      graceMs,
      seats,
      newToken,
      seed: randomInt(2 ** 32),
      ...game,
      ...hooks,
    });
    if (bots > 0) this.room.match.addBots(bots);
    if (location !== undefined && locationIds(game.pack).includes(location)) {
      this.room.match.command({ kind: "keepRunning", location, running: true });
    }
    if (game.world) this.captures = new Captures(this.room, clock, (capture) => listener.captured(capture));
  }

  get pack(): CompiledPack {
    return this.room.pack;
  }

  get packBytes(): Uint8Array {
    return this.room.packBytes;
  }

  get tick(): number {
    return this.room.tick;
  }

  get playerCount(): number {
    return this.room.playerCount;
  }

  get ended(): string | undefined {
    return this.room.ended;
  }

  statistics(): PlayStatistics {
    const { awake, asleep } = this.ended === undefined ? this.room.census() : { awake: 0, asleep: 0 };
    return { ...this.times.summary(), entitiesAwake: awake, entitiesAsleep: asleep, desyncs: this.desyncs };
  }

  start(): void {
    const [{ recordings, log, plugins, opened }, { id }] = [this.options, this.order];
    if (recordings !== undefined) this.endings.push(recordRoom(this.room, id, recordings, log));
    this.endings.push(addPlugins(this.room, plugins, this.log));
    const ending = opened?.(this.room, id);
    if (typeof ending === "function") this.endings.push(ending);
    startWithScripts(this.room, this.log, (refusal) => this.listener.refused(refusal));
    this.captures?.soon();
  }

  admit({ connection }: Pick<Caller, "connection">, { hello, visitor, seated }: Arrival): Guest {
    let guest: Guest | undefined;
    try {
      if (visitor && seated && !this.room.hasSeat(visitor.identity)) connection.drop("your last visit is being stored");
      else this.contained(() => (guest = this.room.admit(connection, hello, visitor)), [RoomError]);
    } finally {
      if (visitor && !seated && !guest) this.listener.turnedAway(visitor.identity);
    }
    return {
      message: (message) => this.contained(() => guest?.message(message), [RoomError, FormatError]),
      closed: (reason, mayReturn) => this.contained(() => guest?.closed(reason, mayReturn)),
    };
  }

  people(): Person[] {
    return this.ended === undefined ? this.room.people() : [];
  }

  evict(who: PlayerId | Identity, reason: string): void {
    const person = this.people().find(({ player, identity }) => player === who || identity === who);
    if (person) this.contained(() => this.room.evict(person.player, reason));
  }

  rename(from: Identity, to: Identity): void {
    if (this.ended !== undefined) throw new RoomError(this.ended);
    this.room.rename(from, to);
    this.captures?.now();
  }

  close(reason: string, retry: boolean): void {
    this.captures?.settle();
    const wasRunning = this.ended === undefined;
    this.room.close(reason, { retry });
    if (wasRunning) this.contained(() => this.captures?.now());
    this.end();
  }

  private end(): void {
    this.captures?.stop();
    for (const ending of this.endings.splice(0)) ending();
  }

  private hear(report: RoomReport): void {
    logReport(this.log, report);
    if (report.kind === "desync") this.desyncs++;
    if (report.kind === "departed") this.captures?.soon();
    if (report.kind !== "failed") return;
    this.end();
    this.listener.failed(this.ended ?? "");
  }

  /** `refusals` are the kinds of error that blame a client. */
  private contained(work: () => unknown, refusals: readonly (typeof RoomError)[] = []): void {
    try {
      work();
    } catch (error) {
      if (refusals.some((kind) => error instanceof kind)) throw error;
      this.room.fail(error);
    }
  }
}
