import { idsOf, ONE, packValue, WAITS_FOR_RETRY, type CompiledPack } from "../pack/compiled.ts";
import type { BotRule } from "../pack/rules/bot.ts";
import { CERTAIN, type Code } from "../pack/rules/code.ts";
import { canAfford, describeActions, type Choice } from "../simulation/actions.ts";
import type { Intent, PlayerId } from "../simulation/commands.ts";
import type { Point } from "../simulation/queries.ts";
import type { Snapshot } from "../simulation/snapshot.ts";
import { cooldownTicks, evaluatorOf, isAlive, locationOf, type Viewpoint } from "./conditions.ts";
import { diceFor, type Dice } from "./dice.ts";
import { handiwork, isEquipped, suits, type Chore } from "./handiwork.ts";
import { sieveOf } from "./sieve.ts";
import { NOBODY, worldOf } from "./world.ts";

const ANYTHING: Code = ["list"];

/** What an intent is aimed at. Positions are in cells. */
interface Aim extends Point {
  readonly entity?: number;
  readonly radius?: number;
}

/**
 * What a bot does at a snapshot's tick. Call it every tick: each bot decides once in its period, at a tick that
 * depends on its player. A player who is not a bot is played as the pack's first. A caller who sees only some ticks
 * says how many this one stands for.
 */
export function botIntents(pack: CompiledPack, snapshot: Snapshot, player: PlayerId, ticks = 1): Intent[] {
  const row = player - 1;
  const bot = pack.bots.at(Math.max(0, snapshot.column("players", "bot")[row] - 1));
  if (!bot || (snapshot.tick + player) % bot.periodTicks >= ticks || !snapshot.column("players", "presence")[row])
    return [];
  const world = worldOf(snapshot);
  const self = world.rowOfHandle(snapshot.column("players", "body")[row]);
  const waits = packValue(pack, "types", "respawns", world.entities.type[self]) === WAITS_FOR_RETRY;
  if (self !== NOBODY && waits && !isAlive(world, self)) return [{ kind: "retry" }];
  if (snapshot.column("players", "watching")[row]) return [{ kind: "skip" }];
  const view = { world, player, self, target: self, dice: diceFor(snapshot.seed, snapshot.tick, player) };
  const reader = { pack, snapshot, player };
  for (const rule of bot.rules) {
    const chore: Chore = { rule, reader, view, nearest: (...where) => search(rule, view, ...where) };
    const aim = isPossible(rule, view) && isEquipped(chore) && holds(rule, view) ? aimOf(chore) : undefined;
    if (aim) return intentsOf(chore, aim);
  }
  return [];
}

/** Passes over a rule whose intent the kernel would refuse. */
function isPossible({ action }: BotRule, { world, player, self }: Viewpoint): boolean {
  if (action === undefined) return isAlive(world, self);
  const { pack } = world.snapshot;
  const row = idsOf(pack, "actions").indexOf(action);
  const needsBody = packValue(pack, "settings", "playerType", 0) && !packValue(pack, "actions", "whileDead", row);
  if (needsBody && !isAlive(world, self)) return false;
  return cooldownTicks(world, player, row) === 0 && affordable(action, world.snapshot, player).length > 0;
}

function affordable(action: string, snapshot: Snapshot, player: PlayerId): Choice[] {
  const choices = describeActions(snapshot.pack).find(({ id }) => id === action)?.choices ?? [];
  return choices.filter((choice) => canAfford(snapshot, player, choice));
}

function anyAffordable(action: string, { world, player, dice }: Viewpoint): string | undefined {
  const choices = affordable(action, world.snapshot, player);
  return choices[choices.length > 1 ? dice(choices.length) : 0].type;
}

function holds({ chance, condition, placement }: BotRule, view: Viewpoint): boolean {
  if (chance < CERTAIN && view.dice(CERTAIN) >= chance) return false;
  view.target = placement === undefined ? view.self : view.world.rowOfPlacement(placement);
  return !condition || evaluatorOf(condition)(view) !== 0;
}

function aimOf(chore: Chore): Aim | undefined {
  const { rule, view } = chore;
  if (rule.marker !== undefined) return spotOf(rule.marker, view);
  const isSuitable = (row: number): boolean => suits(chore, row);
  const { nearest } = rule;
  const row = nearest ? search(rule, view, view.self, nearest.radius, isSuitable, nearest.atLeast) : view.target;
  if (row === NOBODY) return rule.nearest || rule.placement !== undefined ? undefined : { x: 0, y: 0 };
  if (!nearest && !isSuitable(row)) return undefined;
  const { id, x, y, location } = view.world.entities;
  return location[row] === locationOf(view) ? { entity: id[row], x: x[row] / ONE, y: y[row] / ONE } : undefined;
}

function search(
  rule: BotRule,
  view: Viewpoint,
  centre: number,
  radius: number,
  isSuitable: (row: number) => boolean,
  atLeast = 1,
): number {
  if (view.self === NOBODY) return NOBODY;
  const { world, self } = view;
  const filter = rule.nearest?.filter ?? ANYTHING;
  const evaluate = filter[0] === "list" ? () => 1 : evaluatorOf(filter);
  const passes = (row: number): boolean => {
    view.target = row;
    return evaluate(view) !== 0 && isSuitable(row);
  };
  const sieve = sieveOf(filter, world.enemies[world.entities.faction[self]]);
  return world.nearest(centre, radius, { atLeast, sieve, passes });
}

/** One of a marker's spots in the bot's location. */
function spotOf(marker: number, view: Viewpoint): Aim | undefined {
  const { pack } = view.world.snapshot;
  const first = packValue(pack, "markers", "firstSpot", marker);
  const spots = Array.from({ length: packValue(pack, "markers", "spotCount", marker) }, (_, index) => first + index);
  const here = spots.filter((spot) => packValue(pack, "spots", "location", spot) === locationOf(view));
  if (here.length === 0) return undefined;
  const spot = here[view.dice(here.length)];
  const [x, y, radius] = ["x", "y", "radius"].map((column) => packValue(pack, "spots", column, spot) / ONE);
  return { x, y, radius };
}

function intentsOf(chore: Chore, aim: Aim): Intent[] {
  const [{ order, action, distance }, { view }] = [chore.rule, chore];
  const point = (): Point => scatter(aim, distance / ONE + (aim.radius ?? 0), view.dice);
  if (action !== undefined)
    return [{ kind: "act", action, ...point(), target: aim.entity, type: anyAffordable(action, view) }];
  if (order === "move" || order === "face") return [{ kind: order, ...point() }];
  if (order === "flee") return [{ kind: "move", ...awayFrom(aim, distance / ONE, view) }];
  if (order === "chase") return [{ kind: order, target: aim.entity ?? 0 }];
  if (order === "stop") return [{ kind: order }];
  const isAimed = order === "place" || (order === "throw" && aim.entity !== view.world.entities.id[view.self]);
  return handiwork(chore, aim.entity ?? 0, isAimed ? point() : undefined) ?? [];
}

/** Uses no trigonometry, whose last digits differ between JavaScript engines. */
function scatter({ x, y }: Point, radius: number, dice: Dice): Point {
  for (;;) {
    const [dx, dy] = [dice(2 * ONE + 1) / ONE - 1, dice(2 * ONE + 1) / ONE - 1];
    if (dx * dx + dy * dy <= 1) return { x: x + dx * radius, y: y + dy * radius };
  }
}

function awayFrom(aim: Point, distance: number, { world, self }: Viewpoint): Point {
  const [x, y] = [world.entities.x[self] / ONE, world.entities.y[self] / ONE];
  const [dx, dy] = [x - aim.x, y - aim.y];
  const length = Math.sqrt(dx * dx + dy * dy);
  return length === 0 ? { x: x + distance, y } : { x: x + (dx / length) * distance, y: y + (dy / length) * distance };
}
