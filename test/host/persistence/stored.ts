import type { CompiledPack } from "../../../host/pack/compiled.ts";
import { Ledger } from "../../../host/persistence/ledger.ts";
import { PersistentMatch } from "../../../host/persistence/match.ts";
import type { Character, Fields, World } from "../../../host/persistence/records.ts";
import type { Seat } from "../../../host/room/seats.ts";
import { packCommand, type Intent } from "../../../host/simulation/commands.ts";
import { kernel } from "../../support/room.ts";

/** A room with a database in memory, which holds only JSON. */
export class Stored {
  readonly records = new Map<string, Fields>();
  readonly characters = new Map<string, Character>();
  readonly seats = new Map<string, Seat>();
  tick = 0;
  match!: PersistentMatch;
  ledger!: Ledger;

  constructor(pack: CompiledPack) {
    this.open(pack);
  }

  get state() {
    return this.match.simulation.snapshot();
  }

  /** As after a crash: what was not flushed is gone. */
  open(pack = this.match.pack) {
    const world: World = { tick: this.tick, records: Array.from(this.records, ([key, fields]) => ({ key, fields })) };
    this.match = new PersistentMatch({ kernel, pack, world, outboxEvents: ["acted"] });
    this.ledger = new Ledger(kernel, pack, world);
    this.seats.clear();
    return this;
  }

  join(identity: string) {
    const seat = this.match.reserve(identity, undefined, identity);
    this.match.enter(seat, { identity, character: this.characters.get(identity) });
    this.seats.set(identity, seat);
    return this;
  }

  leave(identity: string) {
    this.match.leave(this.seats.get(identity)!);
    this.seats.delete(identity);
    return this;
  }

  send(identity: string, intent: Intent) {
    const seat = this.seats.get(identity)!;
    seat.queue(packCommand(this.match.pack, seat.player, intent));
    return this;
  }

  run(ticks = 1) {
    for (let tick = 0; tick < ticks; tick++) this.match.step();
    return this;
  }

  flush({ stored = true, answered = true, closing = false } = {}) {
    this.ledger.take(structuredClone(this.match.capture(closing)));
    const changes = this.ledger.changes();
    const { tick, put, drop, characters } = JSON.parse(JSON.stringify(changes)) as typeof changes;
    if (!stored) return changes;
    this.tick = tick;
    for (const { key, fields } of put) this.records.set(key, fields);
    for (const key of drop) this.records.delete(key);
    for (const { identity, character } of characters) if (character) this.characters.set(identity, character);
    if (answered) this.ledger.committed(changes);
    return changes;
  }

  restart(pack?: CompiledPack) {
    this.flush({ closing: true });
    return this.open(pack);
  }
}
