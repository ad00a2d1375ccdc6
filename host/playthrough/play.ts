import type { Viewpoint } from "../bots/conditions.ts";
import { diceFor } from "../bots/dice.ts";
import { worldOf } from "../bots/world.ts";
import { Faults } from "../game/faults.ts";
import { suggest } from "../pack/source/suggest.ts";
import type { Match } from "../room/match.ts";
import type { Seat } from "../room/seats.ts";
import { packCommand, type Intent, type PlayerId } from "../simulation/commands.ts";
import type { EventKind, GameEvent } from "../simulation/events.ts";
import type { Snapshot } from "../simulation/snapshot.ts";
import { StepFailure } from "./context.ts";
import { EventLog } from "./event-log.ts";

/** The refusals of players' that a step is ready for. No reasons means any. */
export interface Excuse {
  readonly players: readonly PlayerId[];
  readonly reasons: readonly string[];
}

/** A playthrough in progress: a match, and the players that the steps speak for. */
export class Play {
  readonly log: EventLog;
  private readonly players = new Map<string, PlayerId>();

  constructor(
    /** Another takes its place after a save and a load. */
    public match: Match,
    watched: ReadonlySet<EventKind>,
  ) {
    this.log = new EventLog([...watched]);
  }

  get state(): Snapshot {
    return this.match.simulation.snapshot();
  }

  get everybody(): PlayerId[] {
    return [...this.players.values()];
  }

  join(name: string): void {
    if (this.players.has(name)) throw new StepFailure(`"${name}" is in the game already`);
    this.players.set(name, this.match.join(name).player);
  }

  leave(name: string): void {
    this.match.leave(this.seatOf(this.player(name)));
    this.players.delete(name);
  }

  /** With no name, the one who has been in the game longest. */
  player(name: string | undefined): PlayerId {
    const names = [...this.players.keys()];
    const player = this.players.get(name ?? names[0]);
    if (player !== undefined) return player;
    throw new StepFailure(
      name === undefined ? "no player is in the game" : `"${name}" is not in the game${suggest(name, names)}`,
    );
  }

  send(player: PlayerId, intent: Intent): void {
    this.seatOf(player).queue(packCommand(this.match.pack, player, intent));
  }

  /** What conditions see. With no player in the game, they see it as the first bot does. */
  viewOf(name: string | undefined): Viewpoint {
    const { state } = this;
    const isUnmanned = name === undefined && this.players.size === 0;
    const player = isUnmanned ? (state.players().find(({ present }) => present)?.id ?? 1) : this.player(name);
    const world = worldOf(state);
    const self = world.rowOfHandle(state.column("players", "body")[player - 1]);
    return { world, player, self, target: self, dice: diceFor(state.seed, state.tick, player) };
  }

  /** Runs one tick, and gives the refusals that were excused. Any other fails the step, as does a failed rule. */
  tick(excuse?: Excuse): GameEvent[] {
    const before = this.log.isWatching ? this.state : undefined;
    this.match.step();
    const { simulation, sources } = this.match;
    if (before) this.log.take(simulation, before);
    const failedRules = new Faults().take(simulation.events(["ruleFailed"]), () => this.state);
    const fault = failedRules.at(0)?.message ?? sources.drainFaults().at(0);
    if (fault !== undefined) throw new StepFailure(fault);
    return simulation.events(["refused"]).filter((refusal) => this.isExcused(refusal, excuse));
  }

  /** Bots and scripts answer for their own commands. */
  private isExcused({ player, name: reason }: GameEvent, excuse: Excuse | undefined): boolean {
    const name = [...this.players].find(([, id]) => id === player)?.[0];
    if (name === undefined) return false;
    const reasons = excuse?.players.includes(player) ? excuse.reasons : undefined;
    if (reasons?.length === 0 || reasons?.includes(reason)) return true;
    const expected = reasons ? `, and not because ${reasons.join(" or ")}` : "";
    throw new StepFailure(`an intent of "${name}" was refused because ${reason}${expected}`);
  }

  private seatOf(player: PlayerId): Seat {
    const seat = this.match.seats.all().find((candidate) => candidate.player === player);
    if (!seat) throw new StepFailure(`player ${player} has lost their seat`);
    return seat;
  }
}
