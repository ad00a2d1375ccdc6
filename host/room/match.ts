import { botIntents } from "../bots/bots.ts";
import type { Kernel } from "../kernel/kernel.ts";
import { idsOf, type CompiledPack } from "../pack/compiled.ts";
import { Recorder, type ReplaySink } from "../replay/recorder.ts";
import { carryOver, type Adoptions } from "../save/carry.ts";
import { decodeSave, encodeSave, SaveError, type PendingCommand, type Save } from "../save/save-file.ts";
import { loadGame, newGame, saveGame } from "../save/save.ts";
import {
  AUTHORITY,
  CommandError,
  intentFault,
  repackCommand,
  type Bundle,
  type PlayerId,
} from "../simulation/commands.ts";
import type { Simulation } from "../simulation/simulation.ts";
import type { Snapshot } from "../simulation/snapshot.ts";
import { checkPending, recast, seatSavedPlayers } from "./cast.ts";
import { RoomError } from "./errors.ts";
import { glance } from "./glance.ts";
import { Journal } from "./journal.ts";
import { Lineup } from "./lineup.ts";
import { MAX_WAITING_WORDS, type Seat } from "./seats.ts";
import { Sources, type CommandSource, type Turn } from "./sources.ts";

export interface MatchOptions {
  readonly kernel: Kernel;
  readonly pack: CompiledPack;
  readonly seed?: number;
  /** Takes the match's replay as it goes. */
  readonly record?: ReplaySink;
  /** Starts from a save, in which the first person to come goes on as `player`. A bad one throws a `SaveError`. */
  readonly from?: { readonly save: Uint8Array; readonly player?: PlayerId };
}

/** The authority's side of a game, with no clock and no network: the seats, the bots and the true state. */
export class Match extends Lineup {
  /** It and the journal are replaced when the pack is. */
  simulation: Simulation;
  journal: Journal;
  readonly sources = new Sources();
  /** What the latest save to be loaded had that no longer exists, in words for the player. */
  lost: readonly string[] = [];
  private recorder?: Recorder;
  /** The seat from a save that the next person to come gets. */
  private inherited?: Seat;

  constructor({ kernel, pack, seed, record, from }: MatchOptions) {
    super(pack);
    this.simulation = newGame(kernel, pack, seed);
    this.journal = new Journal(this.simulation);
    if (from) this.takeOver(decodeSave(from.save), from.player);
    if (record) this.record(record);
  }

  /** Takes each of the pack's kinds of bot in turn. */
  addBots(count: number): void {
    const kinds = idsOf(this.pack, "bots");
    if (count > 0 && kinds.length === 0) throw new RoomError("the pack declares no bots");
    if (count > this.seats.free) throw new RoomError(`${count} bots do not fit in ${this.seats.free} free seats`);
    for (let bot = 0; bot < count; bot++) this.join(`Bot ${bot + 1}`, kinds[bot % kinds.length]);
  }

  override reserve(name: string, bot?: string): Seat {
    const { inherited } = this;
    if (bot || !inherited) return super.reserve(name, bot);
    this.inherited = undefined;
    return inherited;
  }

  /** Closes the next tick and runs it. After it has thrown, only the journal can be trusted. */
  step(): Bundle {
    this.askBots();
    const bundle = this.seats.closeTick(this.simulation.tick + 1);
    this.sources.run("ticking", this.turn());
    this.journal.note(bundle);
    try {
      this.simulation.step(bundle);
    } catch (error) {
      this.recorder?.failedTick(bundle);
      throw error;
    }
    this.recorder?.tick(this.simulation, bundle);
    this.sources.run("ticked", this.turn());
    return bundle;
  }

  addSource(source: CommandSource): void {
    this.sources.add(source);
  }

  /** Goes on with another version of the pack. Waiting intents are dropped. If it throws, nothing has changed. */
  reload(pack: CompiledPack, adoptions?: Adoptions): void {
    const old = this.pack;
    if (pack.id !== old.id) throw new RoomError(`the game's id has changed from "${old.id}", which needs a restart`);
    const highest = this.seats.all().at(-1)?.player ?? 0;
    if (highest > pack.capacities.players) {
      throw new RoomError(`player ${highest} is in the game, so game.capacity.players cannot be less than that`);
    }
    ({ simulation: this.simulation, lost: this.lost } = carryOver(this.simulation, old, pack, adoptions));
    this.pack = pack;
    this.seats.capacity = pack.capacities.players;
    this.journal = new Journal(this.simulation);
    this.recorder?.beginEpoch(this.simulation, pack);
    for (const seat of [this.seats.authority, ...this.seats.all()]) {
      const kept = seat.pending.filter((command) => seat === this.seats.authority || intentFault(command));
      seat.discard();
      for (const command of kept.flatMap((command) => repackCommand(old, pack, command) ?? [])) seat.queue(command);
      if (seat.bot && !seat.leaving && !idsOf(pack, "bots").includes(seat.bot)) this.leave(seat);
    }
  }

  /** Starts a replay at the present state. */
  record(sink: ReplaySink): void {
    this.recorder = new Recorder(sink, this.simulation, this.pack);
  }

  endRecording(reason: string): void {
    this.recorder?.end(reason);
    this.recorder = undefined;
  }

  /** It changes nothing. `local` is kept beside the state. */
  save(local?: unknown): Uint8Array {
    return encodeSave({ ...saveGame(this.simulation, this.pack, this.seats.pending()), local });
  }

  /** Goes on from a save, with its bots and with the people who are here now. Throws a `SaveError` for a bad one. */
  load(save: Uint8Array): void {
    for (const seat of this.resume(decodeSave(save))) if (!seat.bot && !seat.leaving) this.leave(seat);
  }

  /** Goes on from a save with all of its players, and gives the seats that it opened. Throws a `SaveError`. */
  resume(save: Save): Seat[] {
    const isOwn = save.kernel === this.simulation.kernel.fingerprint && save.pack === this.pack.fingerprint;
    if (isOwn) checkPending(save, this.seats.capacity);
    this.lost = loadGame(this.simulation, this.pack, save).lost;
    this.journal.restart();
    this.recorder?.beginEpoch(this.simulation, this.pack);
    const pending = isOwn ? save.pending : [];
    this.seats.authority.discard();
    for (const seat of this.seats.all()) {
      if (seat.bot || seat.leaving) this.seats.remove(seat);
      else if (seat.entered) this.reseat(seat, pending);
    }
    return seatSavedPlayers(this.seats, this.simulation, pending);
  }

  private reseat(seat: Seat, pending: readonly PendingCommand[]): void {
    const saved = this.simulation.snapshot().player(seat.player);
    seat.discard();
    if (saved?.present && saved.bot === undefined) return seat.inherit(pending);
    if (saved?.present) this.queue(seat, { kind: "leave" });
    this.queue(seat, { kind: "join", name: seat.name, resume: saved !== undefined });
  }

  /** By default as the save's first person. If it has only bots, whoever comes is a new player, if one fits. */
  private takeOver(save: Save, player?: PlayerId): void {
    const staying = this.resume(save).filter((seat) => !seat.leaving);
    const people = staying.filter((seat) => !seat.bot);
    const chosen = player ?? (people.at(0) ?? (this.seats.free === 0 ? staying.at(0) : undefined))?.player;
    const standIn = idsOf(this.pack, "bots").at(0);
    for (const seat of people.filter((seat) => seat.player !== chosen)) {
      if (standIn) seat.bot = standIn;
      else this.leave(seat);
    }
    if (chosen !== undefined) this.inherited = this.seatFor(chosen);
    recast(this.simulation, this.seats.all());
    this.journal.restart();
  }

  private seatFor(player: PlayerId): Seat {
    const saved = this.simulation.snapshot().player(player);
    const open = this.seats.all().find((seat) => seat.player === player);
    const name = (open ?? saved)?.name;
    if (name === undefined) throw new SaveError(`it has no player ${player}`);
    if (open && !open.bot && !open.leaving) return open;
    const seat = Object.assign(this.seats.open({ name }, player), { entered: true });
    if (!saved?.present) this.queue(seat, { kind: "join", name, resume: saved !== undefined });
    return seat;
  }

  private turn(): Turn {
    const { pack, simulation, seats } = this;
    let state: Snapshot | undefined;
    return {
      pack,
      snapshot: () => (state ??= glance(simulation)),
      events: (kinds) => simulation.events(kinds),
      submit: (command, player = AUTHORITY) => {
        const seat = player === AUTHORITY ? seats.authority : seats.all().find((open) => open.player === player);
        if (!seat || seat.leaving) throw new CommandError(`there is no player ${player}`);
        if (seat.waitingWords > MAX_WAITING_WORDS) throw new CommandError("too many commands are waiting");
        this.queue(seat, command);
      },
    };
  }

  private askBots(): void {
    const state = glance(this.simulation);
    for (const seat of this.seats.all()) {
      // A bot that has something waiting, such as its own joining, would decide from a state that is about to change.
      if (!seat.bot || seat.waitingWords > 0) continue;
      for (const intent of botIntents(this.pack, state, seat.player)) this.queue(seat, intent);
    }
  }
}
