import { botIntents } from "../bots/bots.ts";
import type { Kernel } from "../kernel/kernel.ts";
import { idsOf, type CompiledPack } from "../pack/compiled.ts";
import type { Bundle } from "../simulation/commands.ts";
import { Simulation } from "../simulation/simulation.ts";
import type { PlayerView } from "../simulation/snapshot.ts";
import { RoomError } from "./errors.ts";
import { Journal } from "./journal.ts";
import { Lineup } from "./lineup.ts";
import { loadSave, writeSave } from "./save.ts";
import type { Seat } from "./seats.ts";

export interface MatchOptions {
  readonly kernel: Kernel;
  readonly pack: CompiledPack;
  readonly seed?: number;
}

/** The authority's side of a game, with no clock and no network: the seats, the bots and the true state. */
export class Match extends Lineup {
  readonly simulation: Simulation;
  readonly journal: Journal;

  constructor({ kernel, pack, seed }: MatchOptions) {
    super(pack);
    this.simulation = new Simulation(kernel, pack, seed);
    this.journal = new Journal(this.simulation);
  }

  /** Takes each of the pack's kinds of bot in turn. */
  addBots(count: number): void {
    const kinds = idsOf(this.pack, "bots");
    if (count > 0 && kinds.length === 0) throw new RoomError("the pack declares no bots");
    if (count > this.seats.free) throw new RoomError(`${count} bots do not fit in ${this.seats.free} free seats`);
    for (let bot = 0; bot < count; bot++) this.join(`Bot ${bot + 1}`, kinds[bot % kinds.length]);
  }

  /** Closes the next tick and runs it. After it has thrown, only the journal can be trusted. */
  step(): Bundle {
    this.askBots();
    const bundle = this.seats.closeTick(this.simulation.tick + 1);
    this.journal.note(bundle);
    this.simulation.step(bundle);
    return bundle;
  }

  save(): Uint8Array {
    return writeSave(this.simulation, this.pack.fingerprint);
  }

  /** Goes on from a save, with its bots and with the people who are here now. Throws a `SaveError` for a bad one. */
  load(save: Uint8Array): void {
    loadSave(this.simulation, this.pack.fingerprint, save);
    this.journal.restart();
    const snapshot = this.simulation.snapshot();
    for (const seat of this.seats.all()) {
      if (seat.bot || seat.leaving) this.seats.remove(seat);
      else this.reseat(seat, snapshot.player(seat.player));
    }
    for (const { id, present, name, bot } of snapshot.players()) {
      if (!present || this.seats.has(id)) continue;
      const seat = this.seats.open({ name, bot }, id);
      seat.entered = true;
      if (!seat.bot) this.leave(seat);
    }
  }

  private reseat(seat: Seat, saved: PlayerView | undefined): void {
    seat.discard();
    if (saved?.present && saved.bot === undefined) return;
    if (saved?.present) this.queue(seat, { kind: "leave" });
    this.queue(seat, { kind: "join", name: seat.name, resume: saved !== undefined });
  }

  private askBots(): void {
    for (const seat of this.seats.all()) {
      // A bot that has something waiting, such as its own joining, would decide from a state that is about to change.
      if (!seat.bot || seat.waitingWords > 0) continue;
      for (const intent of botIntents(this.pack, this.simulation.snapshot(), seat.player)) this.queue(seat, intent);
    }
  }
}
