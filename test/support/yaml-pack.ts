import { compilePack } from "../../host/pack/compile.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { formatProblem, PackError } from "../../host/pack/errors.ts";
import { packCommand, AUTHORITY, type Command } from "../../host/simulation/commands.ts";
import type { EventKind, GameEvent } from "../../host/simulation/events.ts";
import { Simulation } from "../../host/simulation/simulation.ts";
import type { EntityView, Snapshot } from "../../host/simulation/snapshot.ts";
import { botIntents } from "../../host/bots/bots.ts";
import { installedKernel } from "../../server/installation.ts";

type Files = Readonly<Record<string, string | Uint8Array>>;

/** An open field of 32 by 32 cells with one inert type, which `rules.yaml` adds to. */
export function fieldFiles(yaml: string, more: Files = {}): Map<string, string | Uint8Array> {
  const base = "game: { id: test }\nlocations: { field: { map: field.txt } }\ntypes: { stone: {} }\n";
  const field = `${".".repeat(32)}\n`.repeat(32);
  return new Map(Object.entries({ "base.yaml": base, "field.txt": field, "rules.yaml": yaml, ...more }));
}

export function compiled(files: ReadonlyMap<string, string | Uint8Array>): CompiledPack {
  const { pack, errors } = compilePack(files);
  if (!pack) throw new PackError(errors);
  return pack;
}

export function fieldPack(yaml: string, more?: Files): CompiledPack {
  return compiled(fieldFiles(yaml, more));
}

export function mistakes(yaml: string, more?: Files): string[] {
  return compilePack(fieldFiles(yaml, more)).errors.map(formatProblem);
}

/** A game on the real kernel, which keeps its events and plays its bots. */
export class Playthrough {
  readonly log: GameEvent[] = [];
  private readonly bots: number[] = [];
  private queued: [player: number, command: Command][] = [];

  private constructor(
    readonly pack: CompiledPack,
    readonly simulation: Simulation,
  ) {}

  static async start(pack: CompiledPack, seed = 1): Promise<Playthrough> {
    return new Playthrough(pack, new Simulation(await installedKernel(), pack, seed));
  }

  get state(): Snapshot {
    return this.simulation.snapshot();
  }

  /** Queues a command for the next tick. */
  send(command: Command, player = AUTHORITY): this {
    this.queued.push([player, command]);
    return this;
  }

  join(player = 1): this {
    return this.send({ kind: "join", name: `Player ${player}` }, player);
  }

  /** Seats bots as the first players. */
  addBots(count: number): this {
    for (let player = 1; player <= count; player++) this.join(player).bots.push(player);
    return this;
  }

  run(ticks = 1): this {
    for (let tick = 0; tick < ticks; tick++) {
      for (const bot of this.bots) for (const intent of botIntents(this.pack, this.state, bot)) this.send(intent, bot);
      this.simulation.step(this.queued.map(([player, command]) => packCommand(this.pack, player, command)));
      this.queued = [];
      for (const event of this.simulation.events()) this.log.push(event);
    }
    return this;
  }

  runUntil(done: (state: Snapshot) => boolean, mostTicks: number): this {
    for (let tick = 0; !done(this.state); tick++) {
      if (tick === mostTicks) throw new Error(`it did not happen within ${mostTicks} ticks`);
      this.run();
    }
    return this;
  }

  events(kind: EventKind, name?: string): GameEvent[] {
    return this.log.filter((event) => event.kind === kind && (name === undefined || event.name === name));
  }

  /** The values that the rules' `event` operations sent. */
  signals(name?: string): number[] {
    return this.events("signal", name).map(({ value }) => value);
  }

  entity(id: string | number): EntityView {
    const entity = this.state.entity(id);
    if (!entity) throw new Error(`there is no entity ${id}`);
    return entity;
  }

  body(player = 1): EntityView {
    return this.entity(this.state.player(player)?.body ?? 0);
  }
}

/** Starts the field with one player in it, so that it runs. */
export async function playField(yaml: string, more?: Files): Promise<Playthrough> {
  return (await Playthrough.start(fieldPack(yaml, more))).join().run();
}
