import type { BuildingIntent } from "../building/intents.ts";
import type { FromRoom } from "../net/protocol.ts";
import type { Session, SessionMessage } from "../net/session.ts";
import { ticksPerSecond } from "../pack/compiled.ts";
import { Pilot } from "../prediction/pilot.ts";
import { Peer } from "../relay/peer.ts";
import { Diagnosis } from "../replica/diagnosis.ts";
import { Playback } from "../replica/playback.ts";
import { Replica, type Desync } from "../replica/replica.ts";
import type { ActIntent, Intent } from "../simulation/commands.ts";
import type { GameEvent } from "../simulation/events.ts";
import type { Queries } from "../simulation/queries.ts";
import { formatHash, Simulation } from "../simulation/simulation.ts";
import type { Snapshot } from "../simulation/snapshot.ts";
import type { Controls, Frame, Game, GameStatus } from "./game.ts";
import { JoinedGame, type GameOptions } from "./joined.ts";

/** A place in a room that sends every tick's commands, whether or not it simulates, and the replica that runs them. */
export class LockstepGame extends JoinedGame implements Game {
  replica: Replica;
  private playback: Playback;
  private pilot: Pilot;
  private readonly diagnosis: Diagnosis;
  /** Present in a relay room. */
  private readonly peer?: Peer;
  private epoch = 0;

  constructor(session: Session, welcome: FromRoom<"welcome">, options: GameOptions) {
    super(session, welcome, options);
    this.peer = welcome.mode === "relay" ? new Peer(session, options.clock, ticksPerSecond(this.pack)) : undefined;
    this.playback = this.newPlayback();
    this.replica = this.playback.replica;
    this.pilot = this.newPilot();
    this.diagnosis = new Diagnosis((report) => session.outbox.send({ type: "report", ...report }));
  }

  get ready(): boolean {
    return this.knowsRoundTrip && !this.replica.needsState;
  }

  get status(): GameStatus {
    const { confirmed, desyncs } = this.replica;
    return {
      ...this.sessionStatus,
      confirmedTick: confirmed.tick,
      confirmedHash: formatHash(confirmed.hash),
      desyncs,
      desyncReports: this.diagnosis.reports,
      tickMs: this.playback.tickMs,
      prediction: { ...this.playback.prediction, corrections: this.pilot.corrections },
    };
  }

  snapshot(): Snapshot {
    return this.playback.frame.current;
  }

  submit(intent: Intent): void {
    const command = this.commandFor(intent);
    this.session.submit(command, (sequence) => this.playback.schedule(command, sequence));
  }

  refusal(intent: ActIntent | BuildingIntent): string | undefined {
    return this.replica.simulation.queries.refusal(this.playerId, intent);
  }

  control(controls: Controls): void {
    this.pilot.control(controls);
  }

  queries(): Queries {
    return this.replica.simulation.queries;
  }

  update(): Frame {
    if (this.session.ended !== undefined) return this.pilot.withOwn(this.playback.frame);
    try {
      this.pilot.update(this.playback.update());
      this.playback.piloted = this.pilot.active;
    } catch (error) {
      this.replica.fail(error);
    }
    // Asked here and not as ticks arrive, so that a hidden page costs its room no checkpoints.
    if (this.replica.needsState) this.session.resync();
    return this.pilot.withOwn(this.playback.frame);
  }

  drainEvents(): GameEvent[] {
    return this.playback.drainEvents();
  }

  override ended(reason: string): void {
    this.peer?.forget();
    super.ended(reason);
  }

  override receive(message: SessionMessage): void {
    super.receive(message);
    switch (message.type) {
      case "tick":
        this.pilot.arrived(message.tick);
        return this.playback.receive(message);
      case "state":
        return this.restore(message);
      case "pace":
        this.pilot.setPace(message);
        return this.playback.setPace(message);
      case "roundTrip":
        this.pilot.setRoundTrip(message.ms);
        return this.playback.setRoundTrip(message.ms);
      case "welcome":
      case "pack":
        return this.diagnosis.abandon();
      case "evidence":
        return this.diagnosis.compare(message.tick, message.state, this.replica.simulation);
      case "verdicts":
        return this.judge(message);
      case "wantDigest":
        return this.peer?.sendDigest(message.tick);
      case "wantUpload":
        return this.peer?.upload(message.tick);
      default:
        return;
    }
  }

  private newPlayback(): Playback {
    const { peer, welcome, options } = this;
    const replica: Replica = new Replica(new Simulation(options.kernel, this.pack), {
      desynced: (desync) => this.repair(desync),
      ran: peer && ((tick, hash) => peer.ran(tick, hash, replica.simulation)),
    });
    const predict = (options.predict ?? true) && !welcome.owner;
    return new Playback(replica, () => options.clock.now(), { ...welcome, predict });
  }

  private newPilot(): Pilot {
    const { pack, playerId: player, session } = this;
    const { clock, predict = true } = this.options;
    const authority = (): Simulation | undefined => (this.replica.needsState ? undefined : this.replica.simulation);
    return new Pilot({ pack, player, session, clock, predict, authority });
  }

  private restart(): void {
    this.playback = this.newPlayback();
    this.replica = this.playback.replica;
    this.pilot = this.newPilot();
    for (const follower of [this.playback, this.pilot]) {
      follower.setPace(this.roomPace);
      follower.setRoundTrip(this.session.roundTripMs);
    }
  }

  private restore({ epoch, state, since, appliedSequence }: FromRoom<"state">): void {
    if (this.startsAfresh()) this.restart();
    if (epoch !== this.epoch) this.playback.forgetCommands();
    this.epoch = epoch;
    if (this.peer) {
      // A relay room repairs a desync with the state at that very tick, if its peers still have it.
      if (since.length > 0) this.diagnosis.compare(since[0].tick - 1, state, this.replica.simulation);
      this.diagnosis.abandon();
      this.peer.forget();
    }
    const whole = { ...state, since };
    this.playback.restore(whole, appliedSequence);
    this.pilot.restart();
  }

  private judge({ firstTick, hashes }: FromRoom<"verdicts">): void {
    hashes.forEach((hash, index) => this.replica.judge(firstTick + index, hash, (tick) => this.peer?.stateAt(tick)));
  }

  private repair(desync: Desync): void {
    const roomWillHear = !this.session.awaitingState;
    this.diagnosis.open(desync);
    this.session.resync(desync.tick);
    if (!roomWillHear) this.diagnosis.abandon();
  }
}
