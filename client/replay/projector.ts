import type { Frame } from "../../host/game/game.ts";
import type { TableLayout } from "../../host/kernel/layout.ts";
import { ticksPerSecond, type CompiledPack } from "../../host/pack/compiled.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import { Snapshot } from "../../host/simulation/snapshot.ts";
import { LenientView, revivedTables, type Contents, type View } from "./views.ts";

/** Playing falls no further behind than this. A machine that cannot keep up plays more slowly. */
const MOST_OWED_SECONDS = 0.25;

interface Still extends Pick<View, "position" | "hash" | "tickMs" | "events"> {
  readonly pack: CompiledPack;
  readonly snapshot: Snapshot;
  readonly sought: boolean;
}

/** Decides which position of a replay is on screen. It asks for one view at a time, a little before it is due. */
export class Projector {
  playing = true;
  speed = 1;
  shown: Still;
  /** Why it could not go where it was last sent. */
  fault?: string;
  private previous: Still;
  private ahead?: Still;
  private sought?: number;
  private asking = false;
  /** How far the picture is past `previous`. */
  private progressTicks = 0;
  private events: GameEvent[] = [];
  private revision = 0;
  private setting!: { pack: CompiledPack; tables: TableLayout[] };

  constructor(
    readonly contents: Contents,
    first: View,
    private readonly view: (from: number, to: number) => Promise<View>,
  ) {
    this.shown = this.previous = this.develop(first, true);
  }

  /** Where it is, or is on its way to. */
  get position(): number {
    return this.sought ?? this.shown.position;
  }

  /** Of several seeks in quick succession, those that have not begun are dropped. */
  seek(position: number): void {
    this.sought = Math.min(Math.max(Math.round(position), 0), this.contents.length);
    this.ahead = this.fault = undefined;
    this.askAhead(0);
  }

  step(ticks: number): void {
    this.playing = false;
    this.seek(this.position + ticks);
  }

  toggle(): void {
    this.playing = !this.playing;
    if (this.playing && this.position === this.contents.length) this.seek(0);
  }

  advance(elapsedSeconds: number): Frame {
    const rate = this.playing ? this.speed * ticksPerSecond(this.shown.pack) : 0;
    this.progressTicks = Math.min(this.progressTicks + elapsedSeconds * rate, this.span + rate * MOST_OWED_SECONDS);
    const isDue = rate > 0 && elapsedSeconds > 0 && this.progressTicks >= this.span;
    if (this.ahead && (this.ahead.sought || isDue)) this.show(this.ahead);
    if (this.sought === undefined && this.shown.position === this.contents.length) this.playing = false;
    this.askAhead(this.progressTicks - this.span + elapsedSeconds * rate);
    if (!this.playing) this.progressTicks = this.span;
    const blend = this.span > 0 ? Math.min(1, this.progressTicks / this.span) : 1;
    return { previous: this.previous.snapshot, current: this.shown.snapshot, blend };
  }

  drainEvents(): GameEvent[] {
    return this.events.splice(0);
  }

  private get span(): number {
    return this.shown.position - this.previous.position;
  }

  private show(next: Still): void {
    const isPassed = (load: number): boolean => load > this.shown.position && load <= next.position;
    const cuts = next.sought || this.contents.loads.some(isPassed);
    this.progressTicks = cuts ? 0 : this.progressTicks - this.span;
    this.events = cuts ? [] : this.events.concat(next.events);
    [this.previous, this.shown] = [cuts ? next : this.shown, next];
    this.ahead = this.sought = undefined;
  }

  private askAhead(owedTicks: number): void {
    if (this.asking || this.ahead) return;
    const { position } = this.shown;
    const next = Math.min(position + Math.max(1, Math.floor(owedTicks)), this.contents.length);
    if (this.sought !== undefined) void this.ask(this.sought, this.sought);
    else if (this.playing && next > position) void this.ask(position, next);
  }

  private async ask(from: number, to: number): Promise<void> {
    const { sought } = this;
    this.asking = true;
    try {
      const still = this.develop(await this.view(from, to), sought !== undefined);
      if (sought === this.sought) [this.ahead, this.fault] = [still, undefined];
    } catch (error) {
      if (sought === this.sought)
        [this.fault, this.sought, this.playing] = [(error as Error).message, undefined, false];
    }
    this.asking = false;
    if (this.sought !== undefined) this.askAhead(0);
  }

  private develop({ position, hash, tickMs, events, checkpoint, setting }: View, sought: boolean): Still {
    if (setting) this.setting = { pack: setting.pack, tables: revivedTables(setting.tables) };
    const { pack, tables } = this.setting;
    const snapshot = new Snapshot(pack, ++this.revision, new LenientView(tables, checkpoint));
    return { position, hash, tickMs, events, pack, snapshot, sought };
  }
}
