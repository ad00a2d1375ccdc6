// A small world with one of everything that a player must not be told.
import type { Command } from "../../../host/simulation/commands.ts";
import { Broadcast } from "../../support/views.ts";
import { compiled, Playthrough } from "../../support/yaml-pack.ts";

export const RADIUS = 8;
export const SIDE = 64;
export const SECRETS = { room: 271828, player: 314159, entity: 161803 };

const YAML = `
game: { id: realm, tickRate: 30, modes: [day, night], capacity: { entities: 2048, players: 4, edits: 64 } }
locations: { field: { map: field.txt }, mine: { map: field.txt } }
markers: { start: { location: field, at: [10.5, 10.5] }, far: { location: field, at: [55.5, 55.5] } }
player: { type: hero, start: start }
factions: { folk: { enemies: [beasts] }, beasts: { enemies: [folk] } }
roomVariables: { wave: 1, combination: { initial: ${SECRETS.room}, visible: server } }
playerVariables:
  score: 1
  code: { initial: 5, visible: owner }
  suspicion: { initial: ${SECRETS.player}, visible: server }
items: { key: { name: Key } }
sounds: { howl: {}, horn: { everywhere: true } }
placements:
  ghost: { type: stone, location: field, at: [11.5, 12.5], modes: night }
  buried: { type: stone, location: field, at: [12.5, 10.5], hidden: true }
types:
  stone: {}
  hut: { footprint: [2, 2], health: 50 }
  hero:
    body: { speed: 6 }
    health: 100
    faction: folk
    respawn: 200ms
    attack: { damage: 10, cooldown: 200ms }
    variables: { rank: 2, ammo: { initial: 9, visible: owner } }
  wolf:
    body: { speed: 5 }
    health: 20
    faction: beasts
    corpse: 100ms
    sight: { range: 14, every: 100ms }
    attack: { damage: 30, cooldown: 200ms }
    variables: { ammo: { initial: 3, visible: owner }, bounty: { initial: ${SECRETS.entity}, visible: server } }
    on: { sight: chase }
  rover: { body: { speed: 4, solid: false }, on: { spawn: { wander: 3 }, arrived: { wander: 3 } } }
  scout: { body: { speed: 6, solid: false }, variables: { ammo: { initial: 4, visible: owner } } }
functions:
  recruit: { spawn: scout, controlled: true }
  levy: { repeat: amount, spawn: scout, scatter: 6, controlled: true }
  petrify: { become: stone }
  enrage: { become: wolf }
  slay: { damage: 1000 }
  howl: [{ sound: howl }, { event: howled, value: amount }]
  howlAfar: { at: { marker: far }, sound: howl }
  blow: { sound: horn }
`;

export function realm(more = "") {
  const field = `${".".repeat(SIDE)}\n`.repeat(SIDE);
  return compiled(new Map(Object.entries({ "game.yaml": YAML, "field.txt": field, "more.yaml": more })));
}

const plain = realm();

/** Player 1 is at the start, and so are the others until they are moved. */
export async function openRealm({ players = 1, bytes = 100_000, pack = plain } = {}): Promise<Broadcast> {
  const game = await Playthrough.start(pack);
  for (let player = 1; player <= players; player++) game.join(player);
  game.run();
  game.send({ kind: "teleport", target: game.body().id, x: 10.5, y: 10.5 }).run();
  return new Broadcast(game, { radius: RADIUS, bytes });
}

/** Runs an update in which something spawns, and gives its id. */
export function spawn(room: Broadcast, type: string, x: number, y: number, location = "field"): number {
  const id = room.game.state.column("room", "lastId")[0] + 1;
  order(room, { kind: "spawn", type, x, y, location });
  return id;
}

export function order(room: Broadcast, ...commands: Command[]): void {
  for (const command of commands) room.game.send(command);
  room.run();
}

export function teleport(room: Broadcast, target: number, x: number, y: number, location = "field"): void {
  order(room, { kind: "teleport", target, x, y, location });
}
