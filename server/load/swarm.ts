import type { Game } from "../../host/game/game.ts";
import { ticksPerSecond } from "../../host/pack/compiled.ts";
import { UserError } from "../cli/errors.ts";
import { Bot, type BotOptions } from "./bot.ts";
import { Commander } from "./commander.ts";
import { Odometer } from "./odometer.ts";

const SIMULATING_BOTS = 4;
/** Bots join in groups, so that the test does not open with a flood of handshakes. */
const JOINING_AT_ONCE = 64;
const JOIN_TIMEOUT_MS = 45_000;
/** A bot that has had no tick for this long at the end has lost its room. */
const LOST_AFTER_MS = 10_000;
const FRAME_MS = 20;

export interface SwarmOptions extends BotOptions {
  readonly count: number;
  /** Counted from when the last bot has joined. */
  readonly seconds: number;
  readonly dropEveryMs?: number;
  /** Ends the test early. */
  readonly signal?: AbortSignal;
  readonly progress?: (phase: "joining" | "playing", done: number) => void;
}

export interface SwarmResult {
  readonly joined: number;
  readonly simulating: number;
  readonly mode: string;
  readonly seconds: number;
  /** How far the game went for the bot that saw least of it, and how far a room that keeps its rate goes. */
  readonly ticks: number;
  readonly expectedTicks: number;
  readonly commands: number;
  readonly reconnects: number;
  readonly desyncs: number;
  /** The payload that a bot received, joins excluded: the mean, and the most. */
  readonly bytesPerSecondPerClient: number;
  readonly mostBytesPerSecond: number;
  /** Why, for each bot that was out of the game at the end. */
  readonly lost: readonly string[];
}

/** Bots that join a room, play for a time, and leave. */
export class Swarm {
  private readonly bots: Bot[] = [];

  constructor(private readonly options: SwarmOptions) {}

  /** Throws a `UserError` if a bot cannot join. */
  async run(): Promise<SwarmResult> {
    const { count } = this.options;
    try {
      // Those that simulate go first, since a relay room has no state without them.
      await this.join(Math.min(count, SIMULATING_BOTS));
      while (this.bots.length < count) await this.join(Math.min(count - this.bots.length, JOINING_AT_ONCE));
      return await this.play();
    } finally {
      for (const bot of this.bots) bot.session.leave();
    }
  }

  private async join(count: number): Promise<void> {
    const { clock, progress, signal } = this.options;
    const deadline = clock.now() + JOIN_TIMEOUT_MS;
    for (let added = 0; added < count; added++) this.add();
    for (let waiting = this.waiting(); waiting.length > 0; waiting = this.waiting()) {
      if (signal?.aborted) throw this.joinError("the test was stopped");
      if (clock.now() > deadline)
        throw this.joinError(`the room did not answer within ${JOIN_TIMEOUT_MS / 1000} seconds`);
      progress?.("joining", this.bots.length - waiting.length);
      await this.frame();
    }
    const refusal = this.bots.find(({ session }) => session.ended !== undefined)?.session.ended;
    if (refusal !== undefined) throw this.joinError(refusal);
  }

  private add(): void {
    const first = this.bots.at(0)?.game;
    const simulates = this.bots.length < SIMULATING_BOTS || first?.status.mode === "replicated";
    const bot = new Bot(`Load ${this.bots.length + 1}`, simulates, this.options, first?.pack);
    this.bots.push(bot);
    bot.session.start();
  }

  private waiting(): Bot[] {
    return this.bots.filter(({ joined, tick, session }) => session.ended === undefined && !(joined && tick > 0));
  }

  private joinError(reason: string): UserError {
    const joined = this.bots.filter((bot) => bot.joined).length;
    return new UserError(
      `${joined === 0 ? "no bot" : `only ${joined} of ${this.options.count} bots`} could join: ${reason}`,
    );
  }

  private async play(): Promise<SwarmResult> {
    const { clock, seconds, signal, progress, dropEveryMs = Infinity } = this.options;
    const [startedAt, game] = [clock.now(), this.bots[0].game!];
    const before = this.bots.map(({ tick, playBytes }) => ({
      playBytes,
      odometer: new Odometer(tick, startedAt, ticksPerSecond(game.pack)),
    }));
    const commander = new Commander(this.bots, game.pack, startedAt);
    // The first drops are spread over half a period, so that the bots do not all go at once.
    const dropAt = this.bots.map((_, index) => startedAt + dropEveryMs * (1 - index / this.bots.length / 2));
    do {
      const now = clock.now();
      commander.update(game.snapshot(), now);
      for (const [index, bot] of this.bots.entries()) {
        if (now < dropAt[index]) continue;
        bot.drop();
        dropAt[index] += dropEveryMs;
      }
      progress?.("playing", Math.floor((now - startedAt) / 1000));
      await this.frame();
      for (const [index, { tick }] of this.bots.entries()) before[index].odometer.read(tick, clock.now());
    } while (clock.now() - startedAt < seconds * 1000 && !signal?.aborted);
    return { ...this.measure(game, before, (clock.now() - startedAt) / 1000), commands: commander.commands };
  }

  private async frame(): Promise<void> {
    await new Promise<void>((resolve) => this.options.clock.after(FRAME_MS, resolve));
    for (const bot of this.bots) bot.update();
  }

  private measure(
    game: Game,
    before: readonly { playBytes: number; odometer: Odometer }[],
    seconds: number,
  ): Omit<SwarmResult, "commands"> {
    const { bots } = this;
    const rates = bots.map(({ playBytes }, index) => (playBytes - before[index].playBytes) / seconds);
    return {
      joined: bots.length,
      simulating: bots.filter(({ simulates }) => simulates).length,
      mode: game.status.mode,
      seconds: Math.round(seconds * 10) / 10,
      ticks: Math.min(...before.map(({ odometer }) => odometer.ticks)),
      expectedTicks: Math.floor(seconds * ticksPerSecond(game.pack)),
      reconnects: sum(bots.map(({ session }) => session.reconnects)),
      desyncs: sum(bots.map((bot) => bot.game?.status.desyncs ?? 0)),
      bytesPerSecondPerClient: Math.round(sum(rates) / bots.length),
      mostBytesPerSecond: Math.round(Math.max(...rates)),
      lost: bots.flatMap((bot) => bot.session.ended ?? this.silenceOf(bot) ?? []),
    };
  }

  private silenceOf({ tickedAt }: Bot): string | undefined {
    const silent = this.options.clock.now() - tickedAt > LOST_AFTER_MS;
    return silent ? `no tick came in the last ${LOST_AFTER_MS / 1000} seconds` : undefined;
  }
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
