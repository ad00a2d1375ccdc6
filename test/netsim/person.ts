import { joinGame } from "../../host/game/join.ts";
import { kernel } from "../support/kernel.ts";
import { Line } from "./line.ts";
import { Machine } from "./machine.ts";
import { Page, type AnyGame } from "./page.ts";
import type { World } from "./world.ts";

const RETRY_MS = 500;

export interface Role {
  readonly spectate?: boolean;
  /** Suffers nothing but delay and jitter. */
  readonly steady?: boolean;
  readonly corruptible?: boolean;
  /** Never gives up their seat. */
  readonly stays?: boolean;
}

/** Somebody who wants to be in the room, and opens a page again whenever theirs is gone. */
export class Person {
  readonly line: Line;
  readonly machine: Machine;
  /** Absent while they are joining. */
  page?: Page;
  /** Why their last attempt to join failed. */
  refusal?: string;
  private token?: string;

  constructor(
    private readonly world: World,
    readonly name: string,
    readonly role: Role,
  ) {
    this.line = new Line(world);
    this.machine = new Machine(world.clock);
  }

  /** Opens a page after a while, with the token that they have. */
  open(afterMs: number): void {
    this.world.clock.after(afterMs, () => {
      const { name, token, machine: clock, role } = this;
      joinGame({ kernel, connect: () => this.line.connect(), clock, name, token, spectate: role.spectate }).then(
        (game) => this.play(game as AnyGame),
        (error: Error) => this.retry(error.message),
      );
    });
  }

  /** Gives up on the present page, and opens another. */
  reopen(why: Page["retired"], afterMs: number): void {
    this.page!.retired = why;
    this.page = undefined;
    this.open(afterMs);
  }

  private retry(reason: string): void {
    this.refusal = reason;
    this.world.note("joins that failed", `${this.name}: ${reason}`);
    this.open(RETRY_MS);
  }

  private play(game: AnyGame): void {
    const page = (this.page = new Page(this.world, this.name, this.role, game));
    const reportsBefore = this.world.reports.length;
    this.token = game.token;
    this.world.pages.push(page);
    this.world.note(game.spectator ? "spectators joined" : "players joined", `${this.name} as ${game.playerId}`);
    this.machine.animate(() => {
      if (game.session.ended === undefined) page.draw();
      else if (!page.retired && this.lostSeat(game, reportsBefore)) this.reopen("expired", RETRY_MS);
      return game.session.ended === undefined;
    });
  }

  /** The only fair end for a game: its seat was away for longer than the room holds one. */
  private lostSeat({ playerId }: AnyGame, reportsBefore: number): boolean {
    const reports = this.world.reports.slice(reportsBefore);
    return this.world.seatsExpire && reports.some((report) => report.kind === "left" && report.player === playerId);
  }
}
