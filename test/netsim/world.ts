import type { Mode } from "../../host/net/protocol.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { sealPack } from "../../host/pack/encoding.ts";
import { Room, type RoomReport } from "../../host/room/room.ts";
import type { Bundle } from "../../host/simulation/commands.ts";
import { ManualClock } from "../support/clock.ts";
import { course } from "../support/course.ts";
import { kernel } from "../support/kernel.ts";
import { meleePack } from "../support/melee.ts";
import { Dice } from "./dice.ts";
import type { Page } from "./page.ts";
import { Tally } from "./tally.ts";

/** There are seats to spare, because a join that is cut off can leave one held. */
const melee = sealPack({ ...meleePack, capacities: { ...meleePack.capacities, players: 32 } });
const SHORT_GRACE_MS = 3000;
const LONG_GRACE_MS = 600_000;

export interface Setting {
  /** By default, lockstep for an odd seed and relay for an even one. */
  readonly mode?: Mode;
  /** Whether the players run a course under direct control, as well as giving orders. */
  readonly direct?: boolean;
}

/** What one run shares: the clock, the dice, the room, and the record of what happened. */
export class World {
  readonly clock = new ManualClock();
  readonly dice: Dice;
  readonly tally = new Tally();
  readonly mode: Mode;
  readonly pack: CompiledPack;
  /** Whether an outage can cost a player their seat. */
  readonly seatsExpire: boolean;
  readonly room: Room;
  readonly reports: RoomReport[] = [];
  /** The bundle of tick `n` is at `n - 1`. */
  readonly bundles: Bundle[] = [];
  /** Every page that has joined, closed ones too. */
  readonly pages: Page[] = [];
  /** Whether the players have stopped giving commands. */
  resting = false;
  /** For a test that plants a fault in the room. */
  tamper = (bundle: Bundle): Bundle => bundle;
  private commands = 0;
  private tokens = 0;

  constructor(
    readonly seed: number,
    readonly setting: Setting,
    private readonly trace?: (line: string) => void,
  ) {
    this.dice = new Dice(seed);
    this.mode = setting.mode ?? (seed % 2 === 0 ? "relay" : "lockstep");
    const pack = (this.pack = setting.direct ? course : melee);
    this.seatsExpire = this.dice.chance(0.2);
    const graceMs = this.seatsExpire ? SHORT_GRACE_MS : LONG_GRACE_MS;
    const newToken = (): string => `token-${++this.tokens}`;
    const report = (report: RoomReport): void => this.hear(report);
    this.room = new Room({ kernel, pack, clock: this.clock, seed, mode: this.mode, graceMs, newToken, report });
    this.recordBundles();
    this.room.start();
  }

  /** Counts something, and shows it in the trace. */
  note(what: string, detail: string): void {
    this.tally.add(what);
    this.trace?.(`${String(this.clock.now()).padStart(6)} ms, tick ${this.bundles.length}: ${what}: ${detail}`);
  }

  nextSerial(): number {
    return this.commands++;
  }

  private hear(report: RoomReport): void {
    this.reports.push(report);
    const { kind, ...details } = report;
    this.note(`room: ${kind}`, kind === "failed" ? String(report.error) : JSON.stringify(details));
  }

  /** Listens inside the room, since a client that listened would change what a relay room does. */
  private recordBundles(): void {
    const { seats } = this.room.authority.lineup;
    const closeTick = seats.closeTick.bind(seats);
    seats.closeTick = (tick) => (this.bundles[tick - 1] = this.tamper(closeTick(tick)));
  }
}
