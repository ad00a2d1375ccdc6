import type { Kernel } from "../../host/kernel/kernel.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { Replicator } from "../../host/replication/replicator.ts";
import { between, seededRandom } from "../../host/scenes/random.ts";
import { WALKER_SPEED } from "../../host/scenes/terrain-pack.ts";
import { AUTHORITY, packCommand, type Command } from "../../host/simulation/commands.ts";
import { Simulation } from "../../host/simulation/simulation.ts";
import { populatedPack } from "./populated.ts";

export const THRONG = 1000;
const SIDE = 128;
const MOST_HEALTH = 255;
/** They start this near the middle, and turn back beyond it, so that all stay in view. */
const SPREAD = 28;

const YAML = `
game: { id: throng, tickRate: 30, mode: replicated }
locations: { land: { map: land.txt } }
types:
  walker: { body: { speed: ${WALKER_SPEED}, solid: false }, health: ${MOST_HEALTH} }
functions:
  hurt: { damage: amount }
  mend: { heal: amount }
`;

/** A thousand walkers in the real kernel, who each take a random heading and a random health for every update. */
export class Throng {
  readonly pack: CompiledPack;
  readonly simulation: Simulation;
  /** The peer sends state and no events, so this one is told of none, and `eventful` of all. */
  readonly replicator: Replicator;
  readonly eventful: Replicator;
  private readonly random = seededRandom(8);

  constructor(kernel: Kernel) {
    const placed = Array.from({ length: THRONG }, () => {
      const [angle, distance] = [this.random() * 2 * Math.PI, Math.sqrt(this.random()) * SPREAD];
      return { type: "walker", x: SIDE / 2 + Math.cos(angle) * distance, y: SIDE / 2 + Math.sin(angle) * distance };
    });
    this.pack = populatedPack(YAML, Array<string>(SIDE).fill(".".repeat(SIDE)), placed);
    this.simulation = new Simulation(kernel, this.pack);
    this.replicator = new Replicator(this.simulation, this.pack);
    this.eventful = new Replicator(this.simulation, this.pack);
    this.step([{ kind: "keepRunning", running: true }]);
  }

  /** Runs the ticks of one update. */
  advance(): void {
    const entities = this.simulation.snapshot().entities();
    this.step(entities.flatMap((entity) => [this.turn(entity), this.changeHealth(entity)]));
    for (let tick = 1; tick < this.replicator.every; tick++) this.step([]);
  }

  private turn({ id, x, y, facing }: { id: number; x: number; y: number; facing: number }): Command {
    const isOutside = Math.hypot(x - SIDE / 2, y - SIDE / 2) > SPREAD;
    const inwards = Math.atan2(SIDE / 2 - y, SIDE / 2 - x) + (this.random() - 0.5) * Math.PI;
    const angle = isOutside ? inwards : facing + (between(this.random, 2, 254) / 256) * 2 * Math.PI;
    return { kind: "move", entities: [id], x: x + Math.cos(angle) * 8, y: y + Math.sin(angle) * 8 };
  }

  private changeHealth({ id, health }: { id: number; health: number }): Command {
    const next = ((health + between(this.random, 0, MOST_HEALTH - 2)) % MOST_HEALTH) + 1;
    return { kind: "call", function: next < health ? "hurt" : "mend", target: id, amount: Math.abs(next - health) };
  }

  private step(commands: readonly Command[]): void {
    this.simulation.step(commands.map((command) => packCommand(this.pack, AUTHORITY, command)));
    this.eventful.noteTick();
  }
}
