import type { BuildingIntent } from "../building/intents.ts";
import { InterpolationBuffer, type Update } from "../interpolation/buffer.ts";
import { FormatError } from "../net/codec.ts";
import { tickLengthMs, type FromRoom } from "../net/protocol.ts";
import type { SessionMessage } from "../net/session.ts";
import { ticksPerSecond, viewOf } from "../pack/compiled.ts";
import { Pilot } from "../prediction/pilot.ts";
import { Mirror } from "../replication/mirror.ts";
import type { ActIntent, Intent } from "../simulation/commands.ts";
import type { GameEvent } from "../simulation/events.ts";
import type { Queries } from "../simulation/queries.ts";
import { Simulation } from "../simulation/simulation.ts";
import type { Snapshot } from "../simulation/snapshot.ts";
import type { Controls, Frame, Game, GameStatus } from "./game.ts";
import { JoinedGame } from "./joined.ts";

/** A place in a room that sends only what the player can see. No tick runs here. */
export class ReplicatedGame extends JoinedGame implements Game {
  private mirror = new Mirror(this.options.kernel, this.pack);
  private pilot = this.newPilot();
  private readonly buffer = new InterpolationBuffer(() => this.options.clock.now());
  /** It holds the view for queries and for prediction, and is started only when one of those needs it. */
  private simulation?: Simulation;
  private simulationIsStale = true;
  private appliedSequence = 0;
  private updateMs = 0;

  get ready(): boolean {
    return this.knowsRoundTrip && !this.buffer.isEmpty;
  }

  get status(): GameStatus {
    const pendingCommands = Math.max(0, this.session.outbox.nextSequence - this.appliedSequence);
    const { corrections } = this.pilot;
    return {
      ...this.sessionStatus,
      confirmedTick: this.buffer.latestTick,
      confirmedHash: "",
      desyncs: 0,
      desyncReports: [],
      tickMs: this.updateMs / viewOf(this.pack).every,
      prediction: { leadTicks: 0, maxLeadTicks: 0, inputDelayTicks: 0, rollbacks: 0, pendingCommands, corrections },
    };
  }

  snapshot(): Snapshot {
    return this.buffer.snapshot;
  }

  submit(intent: Intent): void {
    this.session.submit(this.commandFor(intent), () => 0);
  }

  control(controls: Controls): void {
    this.pilot.control(controls);
  }

  refusal(intent: ActIntent | BuildingIntent): string | undefined {
    return this.queries().refusal(this.playerId, intent);
  }

  queries(): Queries {
    return this.newest().queries;
  }

  /** Not before the first baseline. */
  update(): Frame {
    const frame = this.buffer.advance();
    return this.session.ended === undefined ? this.pilot.update(frame) : this.pilot.withOwn(frame);
  }

  drainEvents(): GameEvent[] {
    return this.buffer.drainEvents();
  }

  override receive(message: SessionMessage): void {
    super.receive(message);
    switch (message.type) {
      case "baseline":
        return this.begin(message);
      case "update":
        return this.follow(message);
      case "pace":
        return this.setPace();
      case "roundTrip":
        return this.pilot.setRoundTrip(message.ms);
      default:
        return;
    }
  }

  private begin({ view, appliedSequence }: FromRoom<"baseline">): void {
    if (this.startsAfresh()) {
      [this.mirror, this.simulation] = [new Mirror(this.options.kernel, this.pack), undefined];
      this.pilot = this.newPilot();
      this.pilot.setRoundTrip(this.session.roundTripMs);
      this.setPace();
    }
    this.buffer.restart(this.read(view, appliedSequence, true), viewOf(this.pack).every);
    this.pilot.restart();
    this.pilot.arrived(this.buffer.latestTick);
  }

  private follow({ changes, appliedSequence }: FromRoom<"update">): void {
    const { clock } = this.options;
    const startedAt = clock.now();
    this.buffer.add(this.read(changes, appliedSequence, false));
    this.updateMs += (clock.now() - startedAt - this.updateMs) / (this.updateMs === 0 ? 1 : 8);
    this.pilot.arrived(this.buffer.latestTick);
  }

  private read(bytes: Uint8Array, appliedSequence: number, isBaseline: boolean): Update {
    const { baseline, events } = this.mirror.apply(bytes);
    if (baseline !== isBaseline) throw new FormatError("it mistakes a baseline for an update");
    [this.appliedSequence, this.simulationIsStale] = [appliedSequence, true];
    return { exact: this.mirror.snapshot(), drawn: this.mirror.drawn(), events };
  }

  private setPace(): void {
    this.buffer.setTickLength(tickLengthMs(ticksPerSecond(this.pack), this.roomPace));
    this.pilot.setPace(this.roomPace);
  }

  private newPilot(): Pilot {
    const { pack, playerId: player, session } = this;
    const { clock, predict = true } = this.options;
    return new Pilot({ pack, player, session, clock, predict, authority: () => this.newest() });
  }

  private newest(): Simulation {
    this.simulation ??= new Simulation(this.options.kernel, this.pack);
    if (this.simulationIsStale) this.simulation.rewind(this.mirror.checkpoint());
    this.simulationIsStale = false;
    return this.simulation;
  }
}
