import { randomBytes } from "node:crypto";
import type { Connection } from "../../host/library/connection.ts";
import { connect } from "../../server/library/connect.ts";
import type { Site } from "./site.ts";
import { until } from "./waiting.ts";

const ACT_EVERY_MS = 50;
/** Of each time that a trader could act. */
const TRANSFER_CHANCE = 0.03;

export interface Trader {
  readonly credential: string;
  room: string;
  /** Absent while they are on their way to a room. */
  game?: Connection;
}

/** When a room's count of moves was first seen to have each value. */
type Sightings = { readonly moves: number; readonly atMs: number }[];

/** Players of the vault, over real sockets. They put coins into chests, take them out, and carry them between rooms. */
export class Traders {
  readonly all: Trader[] = [];
  isTrading = true;
  transfers = 0;
  private readonly sightings = new Map<string, Sightings>();
  private isOver = false;

  private constructor(
    private readonly url: string,
    private readonly rooms: readonly string[],
  ) {}

  static async start(site: Site, url: string, rooms: readonly string[], count: number): Promise<Traders> {
    const traders = new Traders(url, rooms);
    const timer = setInterval(() => traders.all.forEach((trader) => traders.play(trader)), ACT_EVERY_MS);
    site.atEnd(() => {
      clearInterval(timer);
      traders.isOver = true;
      for (const { game } of traders.all) game?.leave();
    });
    for (let index = 0; index < count; index++) {
      traders.all.push({ credential: randomBytes(16).toString("hex"), room: rooms[index % rooms.length] });
    }
    await Promise.all(traders.all.map((trader) => traders.enter(trader)));
    return traders;
  }

  get areConnected(): boolean {
    return this.all.every(({ game }) => game?.status.state === "connected");
  }

  /** The latest count that anybody has seen. */
  moves(room: string): number {
    return this.sightings.get(room)?.at(-1)?.moves ?? 0;
  }

  /** How long before `nowMs` the first move that a count lacks was seen. */
  lostMs(room: string, moves: number, nowMs: number): number {
    return Math.max(0, nowMs - (this.sightings.get(room)?.find((seen) => seen.moves > moves)?.atMs ?? nowMs));
  }

  /** For when the rooms have gone back to what was stored. */
  forgetSightings(): void {
    this.sightings.clear();
  }

  /** Waits until everybody has seen their room go on. */
  async untilTrading(): Promise<void> {
    const count = ({ game }: Trader): number => game?.snapshot().variable("moves") ?? NaN;
    await Promise.all(
      this.all.map(async (trader) => {
        await until("a trader is connected", () => trader.game?.status.state === "connected");
        const before = count(trader);
        await until(
          "a trader sees coins move",
          () => trader.game?.status.state === "connected" && count(trader) !== before,
        );
      }),
    );
  }

  /** Stops them, and waits until what they asked for has been done. */
  async rest(): Promise<void> {
    this.isTrading = false;
    await until("the traders are all in a room", () => this.areConnected);
    const ticks = this.all.map(({ game }) => game!.snapshot().tick);
    await until("their last moves are made", () =>
      this.all.every(({ game }, at) => game!.snapshot().tick > ticks[at] + 10),
    );
  }

  private play(trader: Trader): void {
    const { game, room } = trader;
    if (game?.status.state !== "connected") return;
    const moves = game.update().current.variable("moves") ?? 0;
    const seen = this.sightings.get(room) ?? [];
    if (moves > this.moves(room)) this.sightings.set(room, seen).get(room)!.push({ moves, atMs: performance.now() });
    game.drainEvents();
    if (!this.isTrading) return;
    if (this.rooms.length > 1 && Math.random() < TRANSFER_CHANCE) void this.transfer(trader, game);
    else game.submit({ kind: "act", action: Math.random() < 0.5 ? "put" : "take" });
  }

  /** Half leave first, and the rest have to be fetched out of the room that they are still playing in. */
  private async transfer(trader: Trader, from: Connection): Promise<void> {
    trader.game = undefined;
    trader.room = this.rooms[(this.rooms.indexOf(trader.room) + 1) % this.rooms.length];
    from.submit({ kind: "act", action: "put" });
    if (Math.random() < 0.5) from.leave();
    // A crash in between must not leave the old window to come back and send the new one away.
    const watch = setInterval(() => from.status.state === "reconnecting" && from.leave(), 10);
    await this.enter(trader).finally(() => clearInterval(watch));
    from.leave();
    this.transfers++;
  }

  private async enter(trader: Trader): Promise<void> {
    const { room, credential } = trader;
    await until("a trader has joined", async () => {
      if (this.isOver) return true;
      trader.game = await connect(this.url, { room, credential, predict: false });
      if (this.isOver) trader.game.leave();
      return true;
    });
  }
}
