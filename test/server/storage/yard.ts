import { expect, onTestFinished } from "vitest";
import { PersistentMatch } from "../../../host/persistence/match.ts";
import type { Seat } from "../../../host/room/seats.ts";
import { packCommand, type Intent } from "../../../host/simulation/commands.ts";
import type { Snapshot } from "../../../host/simulation/snapshot.ts";
import { Holder, type HolderOptions } from "../../../server/storage/holder.ts";
import type { Keeper } from "../../../server/storage/keeper.ts";
import { addRoom } from "../../../server/storage/rooms.ts";
import type { Storage } from "../../../server/storage/storage.ts";
import { checkedKernel as kernel } from "../../support/kernel.ts";
import { compiled, fieldFiles } from "../../support/yaml-pack.ts";
import { eventually, recordingLog } from "./backings.ts";

const GAME = `
game: { id: yard, capacity: { players: 4, entities: 2048 } }
locations: { field: { map: field.txt } }
markers: { home: { at: [2.5, 2.5] } }
player: { type: hand, start: home, on: { create: { give: coin, count: 5 } } }
items: { coin: { name: Coin } }
placements: { chest: { type: chest, at: [4, 4] } }
types: { hand: { body: { speed: 4 } }, chest: { variables: { held: 0 } }, hut: {} }
actions:
  put: { cost: { item.coin: 1 }, do: { set: entity(chest).held += 1 } }
  build: { place: hut }`;

const pack = compiled(fieldFiles("", { "base.yaml": GAME }));

/** It looks every 50 ms, yet no lease runs out unless a test makes it. */
export async function startHolder(storage: Storage, options: Partial<HolderOptions> = {}): Promise<Holder> {
  const usual = { url: "http://first.test", log: recordingLog().log, leaseMs: 600_000, lookMs: 50 };
  const holder = await Holder.start(storage, { ...usual, ...options });
  onTestFinished(() => holder.stop());
  return holder;
}

export function addYard(storage: Storage, id: string, standing = true): Promise<void> {
  return addRoom(storage, { id, game: "yard", name: id, unlisted: false, standing });
}

/** As if a lease's length had gone by, in which every process was in touch with the database but renewed nothing. */
export async function outlastLeases({ db }: Storage): Promise<void> {
  await db.updateTable("rooms").set({ lease_until: 1 }).where("holder", "is not", null).execute();
  await db.updateTable("processes").set({ steady_since: 0 }).execute();
}

/** A real match and its keeper. It ticks only when a test says so. */
export class Yard {
  readonly evictions: string[] = [];
  isLost = false;
  match!: PersistentMatch;
  keeper!: Keeper;
  private readonly seats = new Map<string, Seat>();

  static async take(holder: Holder, id: string): Promise<Yard> {
    const yard = new Yard();
    const taken = await holder.take(id, {
      kernel,
      pack,
      status: () => ({ players: yard.seats.size, tick: yard.match?.simulation.tick ?? 0 }),
      evict: (identity, reason) => yard.evict(identity, reason),
      rename: (from, to) => yard.match.rename(from, to),
      lost: () => void (yard.isLost = true),
    });
    if (!taken) throw new Error(`the room "${id}" is not free`);
    yard.match = new PersistentMatch({ kernel, pack, world: taken.world, outboxEvents: ["acted"] });
    yard.keeper = taken.keeper;
    return yard;
  }

  get state(): Snapshot {
    return this.match.simulation.snapshot();
  }

  get chest(): number | undefined {
    return this.state.entity("chest")?.variables.held;
  }

  player(identity: string): number {
    return this.seats.get(identity)!.player;
  }

  coins(identity: string): number {
    return this.state.player(this.player(identity))?.items.coin ?? 0;
  }

  x(identity: string): number | undefined {
    return this.state.entity(this.state.player(this.player(identity))!.body)?.x;
  }

  async join(identity: string, name = "Somebody"): Promise<this> {
    const visitor = await this.keeper.checkOut(identity);
    const seat = this.match.reserve(name, undefined, identity);
    this.match.enter(seat, visitor);
    this.seats.set(identity, seat);
    return this.run();
  }

  send(identity: string, intent: Intent): this {
    const seat = this.seats.get(identity)!;
    seat.queue(packCommand(pack, seat.player, intent));
    return this.run();
  }

  act(identity: string, action: string): this {
    return this.send(identity, { kind: "act", action, x: 12, y: 12 });
  }

  run(ticks = 1): this {
    for (let tick = 0; tick < ticks; tick++) this.match.step();
    return this;
  }

  capture(): this {
    this.keeper.take(this.match.capture());
    return this;
  }

  async store(): Promise<this> {
    this.capture();
    await eventually(() => expect(this.keeper.flushLagMs).toBe(0));
    return this;
  }

  close(closing?: Parameters<Keeper["close"]>[0]): Promise<boolean> {
    this.keeper.take(this.match.capture(true));
    return this.keeper.close(closing);
  }

  private evict(identity: string, reason: string): void {
    const seat = this.seats.get(identity);
    if (!seat) return;
    this.evictions.push(reason);
    this.seats.delete(identity);
    this.match.leave(seat);
    this.run(3).capture();
  }
}
