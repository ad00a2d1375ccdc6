// A walled lot with two builders in it, on the checked kernel.
import { expect } from "vitest";
import { jointsOf, rigidOf, type RigidView } from "../../../host/building/bodies.ts";
import type { BuildingIntent } from "../../../host/building/intents.ts";
import type { CompiledPack } from "../../../host/pack/compiled.ts";
import type { CapsuleMotion } from "../../../host/simulation/capsule.ts";
import { AUTHORITY, packCommand, type Command } from "../../../host/simulation/commands.ts";
import type { EventKind, GameEvent } from "../../../host/simulation/events.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import type { EntityView, Snapshot } from "../../../host/simulation/snapshot.ts";
import { checkedKernel } from "../../support/kernel.ts";
import { compiled } from "../../support/yaml-pack.ts";

export const RATE = 30;
export const EYES = 1.5;

/** A wall, 3 high, crosses the lot from x = 20 to 21. Nothing may be done south of y = 28, or built north of y = 4. */
const BASE = `
game: { id: lot, tickRate: ${RATE}, capacity: { entities: 48, players: 4, joints: 6 } }
player: { type: builder, start: start }
locations: { lot: { map: lot.txt, solids: [{ box: [20, 0, 0, 1, 32, 3] }] } }
markers: { start: { at: [1.5, 5.5] } }
zones:
  town: { area: [0, 28, 32, 4], allow: { building: false, grabbing: false } }
  road: { area: [0, 0, 32, 4], allow: { building: false } }
inventory: { slots: 6, hotbar: 6, drop: box }
items:
  gun: { name: Gun, tool: { does: physgun }, stack: 1 }
  torch: { name: Torch, tool: { does: weld }, stack: 1 }
  pin: { name: Pin, tool: { does: hinge }, stack: 1 }
  cord: { name: Cord, tool: { does: rope }, stack: 1 }
  kit: { name: Kit, place: box, stack: 5 }
  locker: { name: Locker, place: locker, stack: 1 }
  post: { name: Post, place: post }
  grit: { name: Grit, stack: 1 }
types:
  builder:
    body: { radius: 0.375, speed: 6, height: 1.75 }
    direct: { eyes: ${EYES} }
    health: 100
    respawn: 1s
  box:
    rigid: { box: [1, 1, 1], mass: 20 }
    on:
      placed: { event: placed, value: other.health }
      grabbed: { event: grabbed, value: other.health }
      attached: { event: attached, value: self.joints }
      bumped: { event: bumped, value: amount }
  locker: { extends: box, container: { slots: 2 } }
  anvil: { extends: box, rigid: { mass: 400 } }
  boulder: { rigid: { sphere: 0.5, mass: 700 } }
  post: { footprint: [1, 1] }
functions:
  kill: { damage: 1000 }
`;

export const Slot = { gun: 0, torch: 1, pin: 2, cord: 3, kit: 4 } as const;

const packs = new Map<string, CompiledPack>();

export function lotPack(more = ""): CompiledPack {
  const files = { "game.yaml": BASE, "lot.txt": `${".".repeat(32)}\n`.repeat(32), "more.yaml": more || "{}" };
  const pack = packs.get(more) ?? compiled(new Map(Object.entries(files)));
  packs.set(more, pack);
  return pack;
}

export class Lot {
  readonly simulation: Simulation;
  readonly log: GameEvent[] = [];

  /** Player 1 stands at (4, 16) and player 2 at (4, 20). Both look east, with the physgun in hand and 5 kits. */
  constructor(readonly pack = lotPack()) {
    this.simulation = new Simulation(checkedKernel, pack);
    this.enter(1).put({ x: 4, y: 16 }).enter(2).put({ x: 4, y: 20 }, 2);
  }

  get state(): Snapshot {
    return this.simulation.snapshot();
  }

  enter(player: number): this {
    const give = (item: string): Command => ({ kind: "give", item, player, count: item === "kit" ? 5 : 1 });
    this.tick(player, { kind: "join", name: `Player ${player}` });
    return this.tick(AUTHORITY, ...Object.keys(Slot).map(give));
  }

  put(motion: Partial<CapsuleMotion>, player = 1): this {
    const body = this.simulation.readCapsule(player);
    if (!body) throw new Error(`player ${player} has no capsule`);
    this.simulation.writeCapsule(player, { ...body, ...motion });
    return this;
  }

  tick(player = AUTHORITY, ...commands: Command[]): this {
    this.simulation.step(commands.map((command) => packCommand(this.pack, player, command)));
    this.log.push(...this.simulation.events());
    return this;
  }

  order(command: Command): this {
    return this.tick(AUTHORITY, command);
  }

  wait(ticks: number): this {
    for (let tick = 0; tick < ticks; tick++) this.tick();
    return this;
  }

  select(tool: keyof typeof Slot, player = 1): this {
    return this.tick(player, { kind: "select", slot: Slot[tool] });
  }

  /** Sends an intent, and gives why it was refused. The preview has to agree, and to change nothing. */
  ask(intent: BuildingIntent, player = 1): string | undefined {
    const [before, logged] = [this.simulation.hash(), this.log.length];
    const preview = this.simulation.queries.refusal(player, intent);
    if (this.simulation.hash() !== before) throw new Error("the preview changed the state");
    const events = this.tick(player, intent).log.slice(logged);
    const refusal = events.find(({ kind }) => kind === "refused")?.name;
    if (refusal !== preview) throw new Error(`the preview gave "${preview}", and the command "${refusal}"`);
    return refusal;
  }

  must(intent: BuildingIntent, player = 1): this {
    const refusal = this.ask(intent, player);
    if (refusal) throw new Error(`${intent.kind} was refused: ${refusal}`);
    return this;
  }

  /** One that is nobody's. Gives its id. */
  spawn(type: string, x: number, y: number): number {
    return this.order({ kind: "spawn", type, x, y }).last("spawned").entity;
  }

  place(x: number, y: number, z = 0, player = 1): number {
    return this.must({ kind: "place", item: "kit", x, y, z }, player).last("placed").entity;
  }

  last(kind: EventKind): GameEvent {
    const event = this.log.findLast((one) => one.kind === kind);
    if (!event) throw new Error(`there has been no "${kind}" event`);
    return event;
  }

  signals(name: string): number[] {
    return this.log.filter((event) => event.kind === "signal" && event.name === name).map(({ value }) => value);
  }

  entity(id: number | string): EntityView & Partial<RigidView> {
    const entity = this.state.entity(id);
    if (!entity) throw new Error(`there is no entity ${id}`);
    return { ...entity, ...rigidOf(this.state, entity.id) };
  }

  body(player = 1): number {
    return this.state.player(player)?.body ?? 0;
  }

  /** In cells a second. */
  velocity(id: number): number[] {
    const row = this.state.rowOf(id) ?? -1;
    return ["velocityX", "velocityY", "velocityZ"].map((name) => this.state.column("entities", name)[row] / 65536);
  }

  partners(id: number): number[] {
    return jointsOf(this.state, id).map(({ other }) => other);
  }

  count(item: string, player = 1): number {
    return this.state.player(player)?.items[item] ?? 0;
  }
}

/** For `toMatchObject`. */
export function near(point: Readonly<Record<string, number>>, digits = 1): Record<string, unknown> {
  return Object.fromEntries(Object.entries(point).map(([key, value]) => [key, expect.closeTo(value, digits)]));
}
