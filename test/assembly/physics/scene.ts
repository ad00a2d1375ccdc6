import { BOX, propPack, type Prop, type PropScene } from "../../../bench/scenes/props.ts";
import { rigidOf } from "../../../host/building/bodies.ts";
import type { Command } from "../../../host/simulation/commands.ts";
import { Playthrough } from "../../support/yaml-pack.ts";

export const TYPES = {
  box: BOX,
  post: { box: [0.2, 0.2, 0.2], mass: 5, frozen: true },
  ball: { sphere: 0.1, mass: 2, bounce: 0 },
  rod: { box: [0.1, 2, 0.1], mass: 5 },
  wall: { box: [2, 2, 0.1], mass: 40 },
  roof: { box: [2.2, 0.1, 2.2], mass: 40 },
};

/** Runs the first tick, in which a player joins and asks for some things. */
export async function play(props: readonly Prop[], intents: Command[] = [], more: Partial<PropScene> = {}) {
  const settings = { capacity: { entities: props.length + 1, contacts: props.length * 8, joints: 8 }, ...more.game };
  const pack = propPack({ props, ...more, game: settings, types: { ...TYPES, ...more.types } });
  const game = (await Playthrough.start(pack)).join();
  for (const intent of intents) game.send(intent, 1);
  const refused = game.run().events("refused");
  if (refused.length > 0) throw new Error(`refused: ${refused[0].name}`);
  return game;
}

export function stack(count: number, x = 10, y = 10, z = 0): Prop[] {
  return Array.from({ length: count }, (_, level) => ["box", x, y, z + level]);
}

export function stateOf(game: Playthrough, id: number) {
  return rigidOf(game.state, id)?.state;
}

export function settle(game: Playthrough, mostTicks: number): Playthrough {
  return game.runUntil((state) => !Array.from(state.column("entities", "rigid")).includes(1), mostTicks);
}

export function distance(one: { x: number; y: number; z: number }, other: typeof one): number {
  return Math.hypot(one.x - other.x, one.y - other.y, one.z - other.z);
}
