// A small game for scripts to run in.
import { compilePack } from "../../host/pack/compile.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { PackError } from "../../host/pack/errors.ts";
import type { ModFiles } from "../../host/pack/source/files.ts";

export const HAMLET = {
  "game.yaml": `
game: { id: hamlet, modes: [day, night] }
player: { type: walker, start: gate }
roomVariables: { score: 0, beats: 0 }
locationVariables: { visits: 0 }
playerVariables: { coins: 0 }
locations: { green: { map: map.txt }, cellar: { map: map.txt } }
markers:
  gate: { location: green, at: [1.5, 1.5] }
  well: { location: green, at: [6.5, 3.5] }
  stairs: { location: cellar, at: [1.5, 1.5] }
zones:
  puddle: { location: green, area: [4, 0, 1, 5] }
types:
  walker: { body: { speed: 8 }, health: 10 }
  goat: { body: { speed: 8 }, health: 3, variables: { milk: 2 } }
  apple: { body: {}, on: { used: remove } }
  door: { poses: [shut, open], on: { used: { event: knock, value: 7 } } }
placements:
  nanny: { type: goat, location: green, at: [2.5, 3.5] }
  pippin: { type: apple, location: green, at: [2.5, 0.5] }
  hatch: { type: door, location: green, at: [0.5, 2.5] }
items: { key: { name: Key } }
quests:
  chores: { title: Chores, objectives: [{ id: milk, text: Milk }, { id: sweep, text: Sweep, hidden: true }] }
speakers: { goat: { name: Goat } }
dialogues:
  bleat: { speaker: goat, start: hello, nodes: { hello: { say: Meh., choices: [{ text: Quite. }] } } }
messages: { news: { from: goat, text: Meh. } }
hints: { walk: { text: Walk. } }
cutscenes: { dusk: { shots: [{ for: 1s, marker: well }] } }
functions:
  hurt: { damage: amount }
`,
  "map.txt": "........\n".repeat(5),
};

export function hamletWith(scripts: Readonly<Record<string, string>>, mods: readonly ModFiles[] = []): CompiledPack {
  const { pack, errors } = compilePack(new Map(Object.entries({ ...HAMLET, ...scripts })), mods);
  if (!pack) throw new PackError(errors);
  return pack;
}
