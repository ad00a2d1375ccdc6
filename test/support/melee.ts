// A small game that uses every system of the kernel, and seeded commands for it.
import { between, seededRandom } from "../../host/scenes/random.ts";
import { packCommand } from "../../host/simulation/commands.ts";
import { compiled } from "./yaml-pack.ts";

const YAML = `
game: { id: melee, modes: [dry, wet], capacity: { entities: 120, players: 4, legs: 40, fields: 2, edits: 24 }, pathBudget: 3000 }
player: { type: knight, start: gate }
roomVariables: { fallen: 0 }
factions: { keep: { enemies: [wild] }, wild: { enemies: [keep] } }
locations:
  yard: { map: yard.txt, modes: { wet: wet.txt } }
  cave: { map: wet.txt }
markers:
  gate: { location: yard, at: [3, 3], radius: 2 }
  well: { location: yard, at: [20.5, 12.5] }
  depths: { location: cave, at: [4, 12], radius: 1 }
placements:
  den: { type: den, location: yard, at: [21.5, 2.5] }
  stairs: { type: stairs, location: yard, at: [2.5, 13.5] }
types:
  knight:
    body: { radius: 0.4, speed: 4 }
    health: 60
    faction: keep
    respawn: 1s
    sight: { range: 2, every: 200ms }
    attack: { range: 0.8, impactAt: 100ms, cooldown: 300ms, combo: [{ damage: 4 }, { damage: 4 }, { damage: 9, area: 1.5 }] }
    on: { sight: attack }
  wolf:
    body: { radius: 0.3, speed: 3 }
    health: 12
    faction: wild
    attack: { damage: 2, impactAt: 200ms }
    timers: { prowl: { every: 2s, do: { if: self.idle, do: { chance: 50%, wander: 6, else: { walkTo: well } } } } }
    on: { sight: chase, killed: { set: room.fallen += 1 }, damaged: { chance: 20%, flee: 4 } }
  ogre:
    body: { radius: 0.9, speed: 2, mass: 5 }
    health: 50
    faction: wild
    attack: { range: 5, damage: 6, projectile: rock, area: 1, cooldown: 2s }
    on: { sight: chase, killed: [{ block: [2, 2] }, { become: wolf }] }
  rock: { body: { radius: 0.2, speed: 9 }, projectile: true, on: { touchWorld: { open: [2, 2] } } }
  den:
    body: { radius: 0.6 }
    timers: { breed: { every: 1s, do: { if: count(wolf) < 40, chance: 85%, spawn: wolf, scatter: 2, else: { chance: 20%, spawn: ogre } } } }
  stairs:
    body: { radius: 0.5, solid: false }
    on: { used: { at: { marker: depths }, teleport: other } }
actions:
  shout:
    cooldown: 1s
    do: [{ target: { each: 4, where: target.isEnemy }, do: [{ damage: 3 }, { push: 2 }] }, { boost: speed, by: 50%, for: 1s }]
`;

const YARD = `
........................
........................
........................
........#.......##......
........#.......##......
........#...............
........#####...........
........................
..............#.........
....###.......#.........
....#.#.......#####..###
....###.......#.........
..............#.........
........................
..............#.........
..............#.........
`;

export const meleePack = compiled(
  new Map([
    ["melee.yaml", YAML],
    ["yard.txt", YARD],
    ["wet.txt", YARD.replaceAll("......\n", "33....\n")],
  ]),
);

/** The bundles of four players who do things at random, while the ground changes under them. */
export function meleeBundles(seed, ticks) {
  const random = seededRandom(seed);
  const point = () => ({ x: between(random, 0, 24 * 4) / 4, y: between(random, 0, 16 * 4) / 4 });
  const cells = () => ({
    x: between(random, 0, 23),
    y: between(random, 0, 15),
    width: between(random, 1, 3),
    height: 1,
  });
  const commands = [
    ...Array(6).fill(() => ({ kind: "move", ...point() })),
    ...Array(3).fill(() => ({ kind: "act", action: "shout" })),
    () => ({ kind: "chase", target: between(random, 1, 60) }),
    () => ({ kind: "use", target: 2 }),
    () => ({ kind: "stop" }),
    () => ({ kind: "face", ...point() }),
    () => ({ kind: "spawn", type: "knight", location: "yard", ...point() }),
    () => ({ kind: "remove", target: between(random, 3, 60) }),
    () => ({ kind: "setCells", location: "yard", ...cells(), blocked: random() < 0.5 }),
    () => ({ kind: "setMode", location: "yard", mode: between(random, 0, 1) }),
    () => ({ kind: random() < 0.3 ? "leave" : "join", name: "Again", resume: random() < 0.5 }),
  ];
  const joins = [1, 2, 3, 4].map((player) =>
    packCommand(meleePack, player, { kind: "join", name: `Knight ${player}` }),
  );
  const act = () => packCommand(meleePack, between(random, 1, 4), commands[between(random, 0, commands.length - 1)]());
  return Array.from({ length: ticks }, (_, tick) => (tick === 0 ? joins : random() < 0.4 ? [act()] : []));
}
