import { ticksPerSecond, viewOf, type CompiledPack, type ViewSettings } from "../pack/compiled.ts";
import type { PlayerId } from "../simulation/commands.ts";
import type { Simulation } from "../simulation/simulation.ts";
import { Attachments } from "./feeds/attachments.ts";
import { Traffic } from "./feeds/positions.ts";
import { Viewer, type Stage } from "./viewer.ts";
import { World } from "./world/world.ts";

export type { Viewer };

export type Source = Pick<Simulation, "kernel" | "tables" | "memory" | "tick" | "eventWords">;

/** The budget for positions in a pack that sets none. */
const DEFAULT_BYTES_A_SECOND = 48_000;
/** The pools that have feeds of their own. The rows of any other follow the entities that they name. */
const KNOWN_POOLS = ["entities", "players", "edits"];

/** Turns one simulation into a stream of updates for each player, which holds only what that player may know. */
export class Replicator {
  readonly view: Required<ViewSettings>;
  private readonly stage: Stage;
  private preparedAt?: number;

  constructor(
    private readonly simulation: Source,
    private readonly pack: CompiledPack,
    { radius, every, bytes }: ViewSettings = viewOf(pack),
  ) {
    this.view = { radius, every, bytes: bytes ?? Math.round((DEFAULT_BYTES_A_SECOND * every) / ticksPerSecond(pack)) };
    const world = new World(simulation, simulation.kernel.schema, pack, this.view);
    const pools = world.tables.filter(
      ({ sheet: { table } }) => table.section === "pool" && !KNOWN_POOLS.includes(table.name),
    );
    this.stage = {
      world,
      traffic: new Traffic(world.tables[0].sheet),
      pools: pools.map((shared) => new Attachments(world, shared)),
      viewers: new Set(),
      preparedTick: () => this.preparedTick(),
    };
  }

  /** The ticks from one update to the next. */
  get every(): number {
    return this.view.every;
  }

  /** Player zero is a spectator. Close the viewer when its client goes. */
  open(player: PlayerId): Viewer {
    if (!Number.isInteger(player) || player < 0 || player > this.pack.capacities.players) {
      throw new RangeError(`there is no player ${player}; this pack allows ${this.pack.capacities.players}`);
    }
    return new Viewer(this.stage, player);
  }

  /** Call it after every step, to keep that tick's events. */
  noteTick(): void {
    const { world, viewers } = this.stage;
    let oldest = world.events.end;
    for (const viewer of viewers) oldest = Math.min(oldest, viewer.nextEvent);
    if (viewers.size > 0) world.events.add(this.simulation.eventWords(), this.simulation.tick);
    world.events.forget(oldest);
  }

  /** Starts a round of updates. The state must not change until they have been taken. */
  prepare(): void {
    this.stage.world.survey();
    for (const pool of this.stage.pools) pool.follow();
    this.preparedAt = this.simulation.tick;
  }

  private preparedTick(): number {
    if (this.preparedAt !== this.simulation.tick)
      throw new Error("an update needs a call of prepare since the last step");
    return this.preparedAt;
  }
}
