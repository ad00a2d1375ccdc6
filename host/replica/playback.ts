import type { Frame } from "../game/game.ts";
import { REAL_TIME, tickLengthMs, type RoomPace } from "../net/protocol.ts";
import type { PackedState } from "../net/state.ts";
import { ticksPerSecond } from "../pack/compiled.ts";
import { EventQueue, PREDICTED_KINDS } from "../prediction/event-queue.ts";
import { Predictor } from "../prediction/predictor.ts";
import type { PackedCommand, PlayerId } from "../simulation/commands.ts";
import type { GameEvent } from "../simulation/events.ts";
import type { Simulation } from "../simulation/simulation.ts";
import type { Snapshot } from "../simulation/snapshot.ts";
import { Playhead } from "./playhead.ts";
import type { Replica } from "./replica.ts";

/** A frame spends at most half of its time on confirmed ticks, within these bounds, and always runs one that is due. */
const MIN_BUDGET_MS = 8;
const MAX_BUDGET_MS = 250;
/** Latency beyond this becomes input delay. */
export const MAX_LEAD_MS = 500;
/** The share of its time that a client gives to simulating, if every tick brings a rollback. */
const SIMULATING_SHARE = 0.5;

export interface PlaybackOptions {
  /** Zero for a spectator, who has nothing to predict. */
  readonly player: PlayerId;
  /** Without prediction, how far past the latest tick that has come a command is scheduled. */
  readonly delayTicks: number;
  readonly predict: boolean;
}

export interface PredictionStatus {
  /** How far the picture is ahead of the last confirmed tick. */
  readonly leadTicks: number;
  /** The most that it may be: 500 ms, or less if this machine cannot afford that. */
  readonly maxLeadTicks: number;
  /** How many ticks after the next one a command that was given now would show. */
  readonly inputDelayTicks: number;
  /** How many guesses have been wrong. */
  readonly rollbacks: number;
  /** The commands that the room has yet to apply. */
  readonly pendingCommands: number;
  /** How often a body under direct control was not where it had been predicted. */
  readonly corrections?: number;
}

/** Runs a replica in step with the frames that show it, and a prediction for the frames that are ahead of it. */
export class Playback {
  /** What a recent tick cost. */
  tickMs = 0;
  /** While a pilot predicts the player's body, the rest is drawn as confirmed: nobody can guess others' inputs. */
  piloted = false;
  private shown: Frame;
  /** The states, confirmed or predicted, that a frame may still need. */
  private readonly states = new Map<number, Snapshot>();
  private events = new EventQueue();
  private updatedAt: number;
  private rollbacks = 0;
  private readonly playhead: Playhead;
  private readonly predictor: Predictor;

  constructor(
    readonly replica: Replica,
    private readonly now: () => number,
    private readonly options: PlaybackOptions,
  ) {
    this.playhead = new Playhead(this.tickLengthAt(REAL_TIME));
    this.predictor = new Predictor(options.player);
    this.shown = this.stillFrame();
    this.updatedAt = now();
  }

  get frame(): Frame {
    return this.shown;
  }

  get prediction(): PredictionStatus {
    const { tick } = this.shown.current;
    return {
      leadTicks: Math.max(0, tick - this.replica.simulation.tick),
      maxLeadTicks: this.maxLeadTicks(),
      inputDelayTicks: this.wantedTick() - tick - 1,
      rollbacks: this.rollbacks,
      pendingCommands: this.predictor.pendingCount,
    };
  }

  /** Notes one of the player's own commands, and gives the tick to ask the room for. */
  schedule(command: PackedCommand, sequence: number): number {
    const tick = this.wantedTick();
    this.predictor.add(command, sequence, tick);
    return tick;
  }

  setRoundTrip(ms: number): void {
    this.playhead.measured(ms);
  }

  /** Goes to a state, silently. The player's commands before `appliedSequence` are in it, or were dropped. */
  restore(state: PackedState, appliedSequence: number): void {
    this.replica.restore(state);
    // The prediction may have run a damaged state, and that can leave damage outside the state.
    this.predictor.abandon();
    this.predictor.restart(appliedSequence);
    this.states.clear();
    const ahead = this.shown.current.tick - this.replica.simulation.tick;
    // After a repair the picture stays where it is, and its next frame is a correction like any other.
    if (ahead > 0 && ahead <= this.maxLeadTicks()) return;
    this.playhead.moveTo(this.replica.simulation.tick);
    this.shown = this.stillFrame();
    // What has been given out early belongs to ticks that are now behind, or to another game.
    if (ahead > 0) this.events = new EventQueue();
  }

  /** Call it when the room has dropped every waiting command, as it does when it loads a save. */
  forgetCommands(): void {
    this.predictor.restart(Infinity);
    this.events = new EventQueue();
  }

  receive(tick: Parameters<Replica["receive"]>[0]): void {
    this.replica.receive(tick);
    this.playhead.arrived(tick.tick, this.now());
  }

  setPace(pace: RoomPace): void {
    this.playhead.reschedule(this.tickLengthAt(pace));
  }

  update(): Frame {
    const now = this.now();
    const frameMs = now - this.updatedAt;
    this.updatedAt = now;
    const position = this.playhead.advance(now, frameMs, this.replica.latestTick, this.maxLeadTicks());
    const wanted = Math.ceil(position);
    const budgetMs = Math.min(Math.max(frameMs / 2, MIN_BUDGET_MS), MAX_BUDGET_MS);
    this.confirmTo(wanted, now + budgetMs);
    const { simulation, latestTick, needsState } = this.replica;
    if (wanted > latestTick && (needsState || simulation.tick === latestTick)) this.predictTo(wanted);
    this.shown = this.frameAt(position);
    for (const tick of this.states.keys()) if (tick < this.shown.previous.tick) this.states.delete(tick);
    return this.shown;
  }

  drainEvents(): GameEvent[] {
    return this.events.drain();
  }

  private wantedTick(): number {
    const unpredicted = this.replica.latestTick + this.options.delayTicks;
    const open = this.predicts() ? (this.playhead.firstOpenTick(this.now()) ?? unpredicted) : unpredicted;
    return Math.max(open, this.shown.current.tick + 1, this.predictor.lastWantedTick);
  }

  private predicts(): boolean {
    return this.options.predict && this.options.player !== 0 && !this.piloted;
  }

  /** Each confirmed tick costs itself and, after a wrong guess, the whole lead again. */
  private maxLeadTicks(): number {
    if (!this.predicts()) return 0;
    const affordable = (this.playhead.tickMs * SIMULATING_SHARE) / this.tickMs - 1;
    return Math.max(0, Math.floor(Math.min(MAX_LEAD_MS / this.playhead.tickMs + 1e-9, affordable)));
  }

  /** Only the ticks that a frame needs cost a snapshot. */
  private confirmTo(wanted: number, deadline: number): void {
    const { replica } = this;
    const last = Math.min(wanted, replica.latestTick);
    for (let late = false; !late && !replica.needsState && replica.simulation.tick < last;) {
      late = this.now() + this.tickMs >= deadline;
      if (late || replica.simulation.tick + 1 === wanted) this.keep(replica.simulation);
      if (!this.confirmTick()) return;
      if (late || this.isNeeded(replica.simulation.tick, wanted)) this.keep(replica.simulation);
    }
  }

  private confirmTick(): boolean {
    const startedAt = this.now();
    const ran = this.replica.step();
    if (!ran) return false;
    this.tickMs += (this.now() - startedAt - this.tickMs) / (this.tickMs === 0 ? 1 : 8);
    const { tick } = this.replica.simulation;
    this.events.addConfirmed(ran.events);
    this.events.expire(tick - Math.ceil(MAX_LEAD_MS / this.playhead.tickMs));
    if (this.predictor.confirm(ran.bundle)) {
      this.rollbacks++;
      for (const kept of this.states.keys()) if (kept >= tick) this.states.delete(kept);
    }
    return true;
  }

  private predictTo(wanted: number): void {
    const { simulation, needsState } = this.replica;
    if (!this.predictor.isAhead) {
      // While a repair is on its way, a prediction from before the fault goes on, and no new one starts from it.
      if (needsState) return;
      if (this.isNeeded(simulation.tick, wanted)) this.keep(simulation);
      this.events.rewind();
    }
    try {
      this.predictor.runTo(wanted, simulation, (predicted) => {
        this.events.addPredicted(predicted.events(PREDICTED_KINDS));
        if (this.isNeeded(predicted.tick, wanted)) this.states.set(predicted.tick, predicted.snapshot());
      });
    } catch {
      // Only a damaged state does this, and the replica reports that when it comes to the same tick.
      this.predictor.abandon();
    }
  }

  private isNeeded(tick: number, wanted: number): boolean {
    return tick >= wanted - 1 || tick === this.shown.current.tick;
  }

  /** A state that is already there was predicted rightly, and keeping it spares the picture a correction. */
  private keep(simulation: Simulation): void {
    if (!this.states.has(simulation.tick)) this.states.set(simulation.tick, simulation.snapshot());
  }

  /** The latest that has been simulated up to a moment. If that is behind the picture, the picture holds still. */
  private frameAt(position: number): Frame {
    const shown = this.shown.current;
    const tick = Math.max(...[...this.states.keys()].filter((kept) => kept < position + 1));
    const current = tick >= shown.tick ? this.states.get(tick) : undefined;
    if (!current) return { previous: this.shown.previous, current: shown, blend: this.shown.blend };
    const previous = this.states.get(tick - 1) ?? (tick === shown.tick ? this.shown.previous : shown);
    const corrected = this.states.get(shown.tick) ?? shown;
    const frame = { previous, current, blend: Math.min(Math.max(position - tick + 1, 0), 1) };
    return corrected === shown ? frame : { ...frame, correction: { shown, corrected } };
  }

  private stillFrame(): Frame {
    const current = this.replica.simulation.snapshot();
    return { previous: current, current, blend: 1 };
  }

  private tickLengthAt(pace: RoomPace): number {
    return tickLengthMs(ticksPerSecond(this.replica.simulation.pack), pace);
  }
}
