import { Crowd, init, type CrowdAgent } from "recast-navigation";
import { generateSoloNavMesh } from "recast-navigation/generators";
import { distantGoal, type Field } from "../../host/scenes/field.ts";
import { seededRandom } from "../../host/scenes/random.ts";
import { TICKS_PER_SECOND, WALKER_RADIUS, WALKER_SPEED } from "../../host/scenes/terrain-pack.ts";
import type { Cell, Point } from "../../host/simulation/queries.ts";

/** DT_CROWD_SEPARATION alone: no avoidance, and no improving of paths. */
const SEPARATION_ONLY = 4;
const VOXEL = 0.2;

/** Detour Crowd in its cheapest mode: each agent asks for a velocity, and is only kept apart from the others. */
export class PeerCrowd {
  private readonly random = seededRandom(2);
  private readonly goals: Cell[];
  private last: Point[] = [];

  private constructor(
    private readonly field: Field,
    private readonly crowd: Crowd,
    private readonly agents: readonly CrowdAgent[],
  ) {
    this.goals = field.starts.map(([x, y]) => distantGoal(field, { x, y }, this.random));
  }

  static async on(field: Field): Promise<PeerCrowd> {
    await init();
    const { positions, indices } = floorOf(field);
    const built = generateSoloNavMesh(positions, indices, {
      cs: VOXEL,
      ch: VOXEL,
      walkableRadius: WALKER_RADIUS / VOXEL,
    });
    if (!built.success) throw new Error(`Recast could not build the field: ${built.error}`);
    const crowd = new Crowd(built.navMesh, { maxAgents: field.starts.length, maxAgentRadius: WALKER_RADIUS });
    const body = { radius: WALKER_RADIUS, maxSpeed: WALKER_SPEED, updateFlags: SEPARATION_ONLY, separationWeight: 2 };
    const agents = field.starts.map(([x, y]) => crowd.addAgent({ x: x + 0.5, y: 0, z: y + 0.5 }, body));
    return new PeerCrowd(field, crowd, agents);
  }

  /** Points each agent at its goal. It has no path, so one that a box has stopped gets a new goal. This is not timed. */
  steer(): void {
    const now = this.walkers();
    now.forEach((at, index) => {
      const last = this.last.at(index);
      if (last && Math.hypot(at.x - last.x, at.y - last.y) < WALKER_SPEED * 0.7) {
        this.goals[index] = distantGoal(this.field, at, this.random);
      }
      const [dx, dy] = [this.goals[index][0] + 0.5 - at.x, this.goals[index][1] + 0.5 - at.y];
      const speed = WALKER_SPEED / Math.hypot(dx, dy);
      this.agents[index].requestMoveVelocity({ x: dx * speed, y: 0, z: dy * speed });
    });
    this.last = now;
  }

  /** Straight into wasm, past the wrapper's own work for each agent. */
  step(): void {
    this.crowd.raw.update(1 / TICKS_PER_SECOND, undefined as never);
  }

  walkers(): Point[] {
    return this.agents.map((agent) => agent.position()).map(({ x, z }) => ({ x, y: z }));
  }
}

/** Two triangles for each open stretch of each row. */
function floorOf({ width, height, costs }: Field): { positions: number[]; indices: number[] } {
  const [positions, indices]: number[][] = [[], []];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const left = x;
      while (x < width && costs[y * width + x] !== 0) x++;
      if (x === left) continue;
      const first = positions.length / 3;
      positions.push(left, 0, y, left, 0, y + 1, x, 0, y + 1, x, 0, y);
      indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
    }
  }
  return { positions, indices };
}
