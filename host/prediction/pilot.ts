import type { Controls, Frame, OwnBody } from "../game/game.ts";
import type { Clock } from "../net/clock.ts";
import type { RoomPace } from "../net/protocol.ts";
import type { Session } from "../net/session.ts";
import { idsOf, ticksPerSecond, type CompiledPack } from "../pack/compiled.ts";
import { MAX_CREDITS } from "../room/input-queue.ts";
import { Buttons, type Capsule } from "../simulation/capsule.ts";
import { packCommand, type PlayerId } from "../simulation/commands.ts";
import type { Simulation } from "../simulation/simulation.ts";
import { bodyInFrame, bodyOnTrail, distanceBetween, Easing } from "./easing.ts";
import { Hands, type Sample } from "./hands.ts";
import { InputClock } from "./input-clock.ts";
import { isAtRest, Trail, type SentInput } from "./trail.ts";

/** The largest that takes two bytes on the wire. Zero is never used, since it is what a new player's state holds. */
const LAST_SEQUENCE = 2 ** 14 - 1;
/** With this many inputs past their tick and unacknowledged, the room is not getting them, and no more are made. */
const MAX_OVERDUE_INPUTS = 2 * MAX_CREDITS;

export interface PilotOptions {
  readonly pack: CompiledPack;
  readonly player: PlayerId;
  readonly session: Pick<Session, "submit" | "awaitingState" | "outbox">;
  readonly clock: Clock;
  /** Without it, the body is drawn where the frames have it. */
  readonly predict: boolean;
  /** A simulation with the newest true state, if there is one just now. It is left as it was. */
  readonly authority: () => Simulation | undefined;
}

/** Turns the controls into one input a tick, and predicts the player's own body from those not yet acknowledged. */
export class Pilot {
  /** How often the body has turned out not to be where it was predicted. */
  corrections = 0;
  private hands?: Hands;
  private readonly inputClock: InputClock;
  private readonly easing = new Easing();
  private unacknowledged: SentInput[] = [];
  private sequence?: number;
  /** The latest input's aim and buttons, which a body keeps while it coasts. */
  private lastPose?: string;
  private streaming = false;
  private trail?: Trail;
  private drawn?: { readonly body: OwnBody; readonly own: OwnBody; readonly tick: number; readonly predicted: boolean };
  private seenTick = 0;
  private readonly hasCapsules: boolean;

  constructor(private readonly options: PilotOptions) {
    this.inputClock = new InputClock(ticksPerSecond(options.pack));
    this.hasCapsules = options.player !== 0 && idsOf(options.pack, "capsules").length > 0;
  }

  /** Whether the controls are steering a body. */
  get active(): boolean {
    return this.drawn !== undefined;
  }

  control(controls: Controls): void {
    if (this.hasCapsules) (this.hands ??= new Hands()).hold(controls, this.seenTick);
  }

  /** Call it as each tick or update arrives, and not when it is drawn. */
  arrived(tick: number): void {
    if (this.hasCapsules) this.inputClock.arrived(tick, this.options.clock.now());
  }

  setRoundTrip(ms: number): void {
    this.inputClock.setRoundTrip(ms);
  }

  setPace(pace: RoomPace): void {
    this.inputClock.setPace(pace);
  }

  /** Call it with each whole state, which may be of another moment or another game. */
  restart(): void {
    this.inputClock.restart();
    this.unacknowledged = [];
    this.trail = this.lastPose = undefined;
    this.streaming = false;
    this.easing.snap();
  }

  /** Sends the inputs that are due, and gives the frame with the player's own body. */
  update(frame: Frame): Frame {
    const { previous, current, blend } = frame;
    this.seenTick = Math.round(previous.tick + (current.tick - previous.tick) * blend);
    if (!this.hands) return frame;
    this.steer(this.hands, frame);
    this.hands.see(this.seenTick);
    return this.withOwn(frame);
  }

  /** The frame with the body where it was last drawn. */
  withOwn(frame: Frame): Frame {
    return this.drawn ? { ...frame, own: this.drawn.own } : frame;
  }

  private steer(hands: Hands, frame: Frame): void {
    const { authority, clock, player } = this.options;
    const due = this.inputClock.advance(clock.now());
    const simulation = authority();
    const capsule = simulation?.readCapsule(player);
    if (this.inputClock.paused || !capsule) hands.forgetPresses();
    if (!simulation) return;
    if (!capsule) return this.letGo();
    this.acknowledge(capsule, simulation.tick);
    const sent = due.filter(({ tick, late }) => this.offer(hands, capsule, tick, late));
    const before = this.trail;
    const { horizon } = this.inputClock;
    const isFresh = before?.firstTick === simulation.tick && before.lastTick >= horizon && sent.length === 0;
    const lastTick = Math.min(horizon, simulation.tick + 3 * this.inputClock.leadTicks);
    this.trail = isFresh ? before : new Trail(simulation, player, capsule, this.unacknowledged, lastTick);
    this.draw(frame, this.trail, before);
  }

  private letGo(): void {
    this.unacknowledged = [];
    this.trail = this.drawn = this.lastPose = undefined;
    this.streaming = false;
  }

  /** Inputs apply in order, so those before the latest have been applied or dropped. */
  private acknowledge({ lastInput }: Capsule, tick: number): void {
    this.sequence ??= lastInput;
    const latest = this.unacknowledged.findIndex(({ sequence }) => sequence === lastInput);
    const oldest = tick - this.inputClock.leadTicks;
    this.unacknowledged = this.unacknowledged.slice(latest + 1).filter((input) => input.tick >= oldest);
  }

  /** Sends a tick's input, unless it would change nothing. Only a body that is under way makes up for late ticks. */
  private offer(hands: Hands, capsule: Capsule, tick: number, late: boolean): boolean {
    if (late && !this.streaming) return false;
    const sample = hands.take();
    const pose = [sample.yaw, sample.pitch, sample.buttons].join();
    const moves = sample.forward !== 0 || sample.strafe !== 0 || (sample.buttons & Buttons.jump) !== 0;
    const wanted = moves || (sample.buttons & Buttons.fire) !== 0 || pose !== this.lastPose;
    this.streaming = this.isHeard() && ((wanted && !capsule.frozen) || this.isUnderWay(capsule, tick));
    if (this.streaming) this.send(sample, tick, moves);
    if (this.streaming || capsule.frozen) this.lastPose = capsule.frozen ? undefined : pose;
    return this.streaming;
  }

  /** A body waits out a short silence, so one that is moving needs every tick's input, even an empty one. */
  private isUnderWay(capsule: Capsule, tick: number): boolean {
    const { trail, streaming } = this;
    if (capsule.steered) return streaming;
    if (!trail || trail.lastTick < tick - 1) return streaming;
    return !isAtRest(trail.at(tick - 1));
  }

  private isHeard(): boolean {
    const { awaitingState, outbox } = this.options.session;
    const overdue = this.unacknowledged.at(MAX_OVERDUE_INPUTS - 1);
    return !awaitingState && !outbox.congested && !(overdue && overdue.tick <= (this.trail?.firstTick ?? 0));
  }

  private send(sample: Sample, tick: number, moves: boolean): void {
    const { pack, player, session } = this.options;
    const sequence = (this.sequence = ((this.sequence ?? 0) % LAST_SEQUENCE) + 1);
    const command = packCommand(pack, player, { kind: "input", sequence, ...sample });
    session.submit(command, () => tick);
    this.unacknowledged.push({ sequence, tick, words: command.words, moves });
  }

  private draw(frame: Frame, trail: Trail, before?: Trail): void {
    const { drawn, easing, inputClock } = this;
    const { start } = trail;
    const predicted = this.isPredictable(frame, start);
    const body = predicted ? bodyOnTrail(trail, inputClock.moment) : bodyInFrame(frame, start);
    if (!drawn || before?.start.entity !== start.entity || before.start.location !== start.location) easing.snap();
    else if (predicted !== drawn.predicted) easing.correct(drawn.body, body, start, before.start);
    else if (predicted && trail !== before) this.compare(before, trail, drawn.tick);
    this.drawn = { body, own: easing.draw(body, inputClock.frameMs), tick: Math.ceil(inputClock.moment), predicted };
  }

  /** Only the room knows the way that an order takes, so the body is drawn like any other until the frames end it. */
  private isPredictable(frame: Frame, capsule: Capsule): boolean {
    if (!this.options.predict) return false;
    if (this.unacknowledged.some(({ moves }) => moves)) return true;
    if (capsule.steered) return false;
    return this.drawn?.predicted !== false || distanceBetween(bodyInFrame(frame, capsule), capsule) === 0;
  }

  private compare(before: Trail, trail: Trail, drawnTick: number): void {
    const tick = Math.max(drawnTick, trail.firstTick);
    if (tick > before.lastTick) return;
    const [was, is] = [before.at(tick), trail.at(tick)];
    if (distanceBetween(was, is) === 0) return;
    this.corrections++;
    this.easing.correct(was, is, trail.start, was, is);
  }
}
