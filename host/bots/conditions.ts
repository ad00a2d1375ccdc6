// Works out the expressions in a bot's rules from a snapshot, giving what the kernel would give.
import { jointsOf } from "../building/bodies.ts";
import { idsOf, ONE } from "../pack/compiled.ts";
import { FIRST_PLACEMENT, SUBJECTS, type Code } from "../pack/rules/code.ts";
import { PROGRESS_EVALUATORS } from "../progress/answers.ts";
import type { PlayerId } from "../simulation/commands.ts";
import { allowsAt, DEEDS, zonesAt } from "../simulation/zones.ts";
import type { Dice } from "./dice.ts";
import { DEATH, NOBODY, type World } from "./world.ts";

/** `self` and `target` are rows of `entities`. */
export interface Viewpoint {
  readonly world: World;
  readonly player: PlayerId;
  readonly self: number;
  readonly dice: Dice;
  target: number;
}

type Evaluator = (view: Viewpoint) => number;

const OPERATORS: Readonly<Record<string, (a: number, b: number) => number>> = {
  add: (a, b) => narrow(a + b),
  subtract: (a, b) => narrow(a - b),
  multiply: (a, b) => narrow(a * b),
  divide: (a, b) => (b === 0 ? 0 : narrow(a / b)),
  remainder: (a, b) => (a % b) | 0,
  min: Math.min,
  max: Math.max,
  equal: (a, b) => Number(a === b),
  less: (a, b) => Number(a < b),
  lessOrEqual: (a, b) => Number(a <= b),
};

const PROPERTIES: Readonly<Record<string, (view: Viewpoint, row: number, operand: number) => number>> = {
  exists: () => 1,
  alive: ({ world }, row) => Number(isAlive(world, row)),
  health: ({ world }, row) => world.entities.health[row],
  maxHealth: ({ world }, row) => world.maxHealth[world.entities.type[row]],
  idle: ({ world }, row) =>
    Number(!world.entities.order[row] && world.rowOfHandle(world.entities.target[row]) === NOBODY),
  isEnemy: ({ world, self }, row) => Number(self !== NOBODY && isEnemy(world, self, row)),
  isPlayer: ({ world }, row) => Number(world.entities.player[row] !== 0),
  isType: ({ world }, row, type) => Number(world.entities.type[row] === type),
  isFaction: ({ world }, row, faction) => Number(world.entities.faction[row] === faction),
  inZone: (
    {
      world: {
        entities: { location, x, y, z },
        snapshot,
      },
    },
    row,
    zone,
  ) => Number(zonesAt(snapshot.pack, location[row], x[row] >> 16, y[row] >> 16, z[row] / ONE).includes(zone)),
  isAllowed: ({ world }, row, deed) => Number(allowsAt(world.snapshot, DEEDS[deed], world.snapshot.entityAt(row))),
  isPose: ({ world }, row, pose) => Number(world.snapshot.column("entities", "pose")[row] === pose + 1),
  isLocation: ({ world }, row, location) => Number(world.entities.location[row] === location),
  joints: ({ world }, row) => jointsOf(world.snapshot, world.entities.id[row]).length,
  x: ({ world }, row) => world.entities.x[row],
  y: ({ world }, row) => world.entities.y[row],
  distance: ({ world, self }, row) => (self === NOBODY ? 0 : world.distance(self, row)),
  entityVariable: ({ world }, row, variable) =>
    world.entities.variables[row * count(world, "entityVariables") + variable],
};

const GLOBALS: Readonly<Record<string, (view: Viewpoint, operand: number, second: number) => number>> = {
  constant: (_, value) => value,
  amount: () => 0,
  isChosen: () => 0,
  clock: (view) => view.world.snapshot.column("locationStates", "clock")[locationOf(view)],
  playerCount: ({ world }) => world.playerCount,
  countType: (view, type) => view.world.living(type, locationOf(view)),
  roomVariable: ({ world }, variable) => world.snapshot.column("room", "variables")[variable],
  playerVariable: ({ world, player }, variable) =>
    world.snapshot.column("players", "variables")[(player - 1) * count(world, "playerVariables") + variable],
  locationVariable: (view, variable) =>
    view.world.snapshot.column("locationStates", "variables")[
      locationOf(view) * count(view.world, "locationVariables") + variable
    ],
  isMode: (view, mode) => Number(view.world.snapshot.column("locationStates", "mode")[locationOf(view)] === mode),
  itemCount: ({ world, player }, item) => itemCount(world, player, item),
  partyCount: ({ world }, item) =>
    world.snapshot.players().reduce((sum, { id, present }) => sum + (present ? itemCount(world, id, item) : 0), 0),
  isProgress: ({ world }, quest, counted) => (counted >> world.snapshot.column("room", "quests")[quest]) & 1,
  isSent: ({ world }, message) => Number(world.snapshot.column("room", "messages")[message] !== 0),
  cooldown: ({ world, player }, action) => cooldownTicks(world, player, action),
  ...PROGRESS_EVALUATORS,
};

const evaluators = new WeakMap<Code, Evaluator>();

/** An expression as a function. Dividing by zero gives zero. */
export function evaluatorOf(code: Code): Evaluator {
  const evaluator = evaluators.get(code) ?? build(code);
  evaluators.set(code, evaluator);
  return evaluator;
}

export function cooldownTicks(world: World, player: PlayerId, action: number): number {
  const readyAt = world.snapshot.column("players", "actionReadyAt")[(player - 1) * count(world, "actions") + action];
  return Math.max(0, readyAt - world.snapshot.tick);
}

export function isAlive(world: World, row: number): boolean {
  return row !== NOBODY && world.entities.animation[row] !== DEATH;
}

export function locationOf({ world, player }: Viewpoint): number {
  return world.snapshot.column("players", "location")[player - 1];
}

function build([opcode, ...operands]: Code): Evaluator {
  const [first, second] = operands as number[];
  if (Object.hasOwn(GLOBALS, opcode)) return (view) => GLOBALS[opcode](view, first, second);
  if (Object.hasOwn(PROPERTIES, opcode)) {
    const property = PROPERTIES[opcode];
    return (view) => {
      const row = subjectRow(view, first);
      return row === NOBODY ? 0 : property(view, row, second);
    };
  }
  const [a, b, c] = (operands as Code[]).map(build);
  if (opcode === "if") return (view) => (a(view) ? b(view) : c(view));
  if (opcode === "and") return (view) => (a(view) && b(view) ? 1 : 0);
  if (opcode === "or") return (view) => (a(view) || b(view) ? 1 : 0);
  if (opcode === "not") return (view) => (a(view) ? 0 : 1);
  if (opcode === "random") return (view) => between(view.dice, a(view), b(view));
  if (!Object.hasOwn(OPERATORS, opcode)) throw new Error(`a bot cannot work out the instruction "${opcode}"`);
  const operator = OPERATORS[opcode];
  return (view) => operator(a(view), b(view));
}

function subjectRow({ world, self, target }: Viewpoint, subject: number): number {
  if (subject >= FIRST_PLACEMENT) return world.rowOfPlacement(subject - FIRST_PLACEMENT);
  const name = SUBJECTS[subject];
  if (name === "target") return target;
  if (name === "other" || self === NOBODY) return NOBODY;
  if (name === "owner") return world.rowOfHandle(world.entities.owner[self]);
  return name === "pursued" ? world.rowOfHandle(world.entities.target[self]) : self;
}

/** Arithmetic stops at the ends of 32 bits. */
function narrow(value: number): number {
  return Math.min(Math.max(value, -(2 ** 31)), 2 ** 31 - 1) | 0;
}

function between(dice: Dice, one: number, other: number): number {
  return Math.min(one, other) + dice(Math.abs(other - one) + 1);
}

function count(world: World, table: string): number {
  return idsOf(world.snapshot.pack, table).length;
}

function itemCount(world: World, player: PlayerId, item: number): number {
  return world.snapshot.column("players", "items")[(player - 1) * count(world, "items") + item];
}

function isEnemy(world: World, self: number, row: number): boolean {
  const { faction } = world.entities;
  const enemies = world.enemies[faction[self]];
  return row !== self && ((enemies >> faction[row]) & 1) === 1 && world.maxHealth[world.entities.type[row]] > 0;
}
