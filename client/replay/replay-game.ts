import type { Frame, Game, GameStatus, Pace, RosterEntry } from "../../host/game/game.ts";
import type { ChatLine } from "../../host/net/session.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import type { Projector } from "./projector.ts";
import type { Sandbox } from "./sandbox.ts";

const NO_NETWORK = {
  connection: "connected",
  mode: "lockstep",
  desyncs: 0,
  desyncReports: [],
  reconnects: 0,
  roundTripMs: 0,
  bytesReceived: 0,
  bytesSent: 0,
  spectators: 0,
  prediction: { leadTicks: 0, maxLeadTicks: 0, inputDelayTicks: 0, rollbacks: 0, pendingCommands: 0 },
} as const;

/** A replay as a game that is being watched, so that the play screen can show it. */
export class ReplayGame implements Game {
  readonly playerId = 0;
  readonly spectator = true;
  readonly token = "";
  readonly lost = [];
  /** A menu holds the replay still without changing whether it is playing. */
  private held = false;
  private updatedAtMs = performance.now();

  constructor(
    readonly projector: Projector,
    private readonly sandbox: Sandbox,
  ) {}

  /** It changes where the recording loaded another. */
  get pack(): CompiledPack {
    return this.projector.shown.pack;
  }

  get pace(): Pace {
    const { projector } = this;
    const set: Pace["set"] = ({ paused = this.held, speed = projector.speed }) => {
      [this.held, projector.speed] = [paused, speed];
    };
    return { paused: this.held || !projector.playing, speed: projector.speed, set };
  }

  get status(): GameStatus {
    const { snapshot, hash, tickMs } = this.projector.shown;
    return { ...NO_NETWORK, tickMs, ended: this.sandbox.ended, confirmedTick: snapshot.tick, confirmedHash: hash };
  }

  snapshot(): Snapshot {
    return this.projector.shown.snapshot;
  }

  update(): Frame {
    const elapsedMs = performance.now() - this.updatedAtMs;
    this.updatedAtMs += elapsedMs;
    return this.projector.advance(this.held ? 0 : elapsedMs / 1000);
  }

  drainEvents(): GameEvent[] {
    return this.projector.drainEvents();
  }

  drainChat(): ChatLine[] {
    return [];
  }

  roster(): RosterEntry[] {
    const players = this.snapshot().players();
    return players.flatMap(({ id, name, bot, present }) =>
      present ? [{ player: id, name, bot: bot !== undefined, connected: true }] : [],
    );
  }

  async save(): Promise<Uint8Array> {
    return (await this.handOver()).save;
  }

  /** All that a live game needs to go on from here. */
  handOver(): Promise<{ save: Uint8Array; pack: Uint8Array }> {
    return this.sandbox.call("save", this.projector.position);
  }

  leave(): void {
    this.sandbox.end("the replay was closed");
  }

  readonly submit = refuse;
  readonly load = refuse;
  readonly say = refuse;
}

function refuse(): never {
  throw new Error("a replay cannot be changed; take it over first");
}
