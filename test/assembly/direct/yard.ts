// A walled field with one runner in it, on the checked kernel.
import type { CompiledPack } from "../../../host/pack/compiled.ts";
import type { Capsule, CapsuleMotion } from "../../../host/simulation/capsule.ts";
import { AUTHORITY, packCommand, type Command, type InputIntent } from "../../../host/simulation/commands.ts";
import type { GameEvent } from "../../../host/simulation/events.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { checkedKernel } from "../../support/kernel.ts";
import { compiled } from "../../support/yaml-pack.ts";

export type Controls = Omit<InputIntent, "kind" | "sequence">;
export type Extent = readonly [x: number, y: number, z: number, width: number, depth: number, height: number];
export type Solid = { box: Extent } | { ramp: Extent; rises: "east" | "south" | "west" | "north" };

export interface Plan {
  readonly solids?: readonly Solid[];
  readonly walls?: readonly (readonly [x: number, y: number])[];
  readonly wallHeight?: number;
  readonly tickRate?: number;
  readonly body?: object;
  readonly direct?: object;
  /** More of the runner's type, and more of the pack. */
  readonly runner?: object;
  readonly more?: object;
}

export const SIZE = 32;
export const RADIUS = 0.375;
export const HEIGHT = 1.75;
export const CROUCHED = 1;
export const EAST: Controls = { forward: 1 };
export const WEST: Controls = { forward: 1, yaw: Math.PI };

export function yardPack({ solids, walls = [], wallHeight, tickRate = 30, ...plan }: Plan = {}): CompiledPack {
  const cells = Array.from({ length: SIZE }, () => Array<string>(SIZE).fill("."));
  for (const [x, y] of walls) cells[y][x] = "#";
  const runner = {
    body: { radius: RADIUS, speed: 6, height: HEIGHT, ...plan.body },
    direct: { step: 0.5, jump: 1.25, gravity: 20, crouchHeight: CROUCHED, eyes: 1.5, ...plan.direct },
    health: 100,
    ...plan.runner,
  };
  const base = {
    game: { id: "yard", tickRate, capacity: { entities: 32, players: 4 } },
    player: { type: "runner", start: "start" },
    locations: { yard: { map: "yard.txt", solids, wallHeight } },
    markers: { start: { at: [1.5, 1.5] } },
    types: { runner },
  };
  const map = cells.map((row) => `${row.join("")}\n`).join("");
  const files = { "game.yaml": JSON.stringify(base), "yard.txt": map };
  return compiled(new Map(Object.entries(plan.more ? { ...files, "more.yaml": JSON.stringify(plan.more) } : files)));
}

export class Yard {
  readonly pack: CompiledPack;
  readonly simulation: Simulation;
  readonly events: GameEvent[] = [];
  private sequence = 0;

  /** The runner stands at (4, 16). */
  constructor(plan: Plan = {}) {
    this.pack = yardPack(plan);
    this.simulation = new Simulation(checkedKernel, this.pack);
    this.tick([1, { kind: "join", name: "Runner" }]).put({ x: 4, y: 16 });
  }

  get body(): Capsule {
    const capsule = this.simulation.readCapsule(1);
    if (!capsule) throw new Error("the runner has no capsule");
    return capsule;
  }

  get speed(): number {
    return Math.hypot(this.body.velocityX, this.body.velocityY);
  }

  put(motion: Partial<CapsuleMotion>): this {
    this.simulation.writeCapsule(1, { ...this.body, ...motion });
    return this;
  }

  input(controls: Controls = {}): InputIntent {
    return { kind: "input", sequence: ++this.sequence & 0xffff, ...controls };
  }

  tick(...commands: (readonly [player: number, command: Command])[]): this {
    this.simulation.step(commands.map(([player, command]) => packCommand(this.pack, player, command)));
    this.events.push(...this.simulation.events());
    return this;
  }

  /** One tick, with a command of the authority's. */
  order(command: Command): this {
    return this.tick([AUTHORITY, command]);
  }

  wait(ticks: number): this {
    for (let tick = 0; tick < ticks; tick++) this.tick();
    return this;
  }

  /** Sends one input a tick, and gives the body after each. */
  hold(controls: Controls, ticks = 1): Capsule[] {
    return Array.from({ length: ticks }, () => this.tick([1, this.input(controls)]).body);
  }

  after(controls: Controls, ticks = 1): Capsule {
    return this.hold(controls, ticks)[ticks - 1];
  }

  /** Moves the body as a prediction would. */
  predict(controls: Controls, ticksAhead = 1): Capsule {
    this.simulation.moveCapsule(1, packCommand(this.pack, 1, this.input(controls)).words, ticksAhead);
    return this.body;
  }

  refusals(): string[] {
    return this.events.filter(({ kind }) => kind === "refused").map(({ name }) => String(name));
  }
}
