import type { Viewpoint } from "../bots/conditions.ts";
import { diceFor } from "../bots/dice.ts";
import { NOBODY, World, worldOf } from "../bots/world.ts";
import { Faults } from "../game/faults.ts";
import { suggest } from "../pack/source/suggest.ts";
import type { Match } from "../room/match.ts";
import type { Seat } from "../room/seats.ts";
import { packCommand, type EntityId, type Intent, type PlayerId } from "../simulation/commands.ts";
import type { EventKind, GameEvent } from "../simulation/events.ts";
import type { Snapshot } from "../simulation/snapshot.ts";
import type { Reader } from "../story/views.ts";
import { StepFailure } from "./context.ts";
import { EventLog } from "./event-log.ts";

/** The refusals of players' that a step is ready for. No reasons means any. */
export interface Excuse {
  readonly players: readonly PlayerId[];
  readonly reasons: readonly string[];
}

/** Where a condition can name what a step has made, as it does a placement. */
class NamingWorld extends World {
  constructor(
    snapshot: Snapshot,
    private readonly aliases: ReadonlyMap<number, string>,
    private readonly named: ReadonlyMap<string, EntityId>,
  ) {
    super(snapshot);
  }

  override rowOfPlacement(placement: number): number {
    const name = this.aliases.get(placement);
    if (name === undefined) return super.rowOfPlacement(placement);
    return this.snapshot.rowOf(this.named.get(name) ?? 0) ?? NOBODY;
  }
}

/** A playthrough in progress: a match, and the players that the steps speak for. */
export class Play {
  readonly log: EventLog;
  /** The entities that steps have named with `as`. */
  readonly named = new Map<string, EntityId>();
  /** Who last had each player id. */
  readonly people = new Map<PlayerId, string>();
  private readonly players = new Map<string, PlayerId>();

  constructor(
    /** Another takes its place after a save and a load. */
    public match: Match,
    watched: ReadonlySet<EventKind>,
    /** The names that `as` can give, by the rows that conditions know them as. */
    private readonly aliases: ReadonlyMap<number, string> = new Map(),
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
    this.speakFor(name, this.match.join(name).player);
  }

  /** For a player who has a seat already. */
  speakFor(name: string, player: PlayerId): void {
    for (const [id, known] of this.people) if (known === name) this.people.delete(id);
    this.players.set(name, player);
    this.people.set(player, name);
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

  send(player: PlayerId, ...intents: Intent[]): void {
    for (const intent of intents) this.seatOf(player).queue(packCommand(this.match.pack, player, intent));
  }

  readerOf(player: PlayerId): Reader {
    return { pack: this.match.pack, snapshot: this.state, player };
  }

  /** What conditions see. With no player in the game, they see it as the first bot does. */
  viewOf(name: string | undefined): Viewpoint {
    const { state } = this;
    const isUnmanned = name === undefined && this.players.size === 0;
    const player = isUnmanned ? (state.players().find(({ present }) => present)?.id ?? 1) : this.player(name);
    const world = this.aliases.size === 0 ? worldOf(state) : new NamingWorld(state, this.aliases, this.named);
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
