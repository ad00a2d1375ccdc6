// Resource nodes. This file owns `gathered` and `regrowAt`. The pace of gathering shares `readyAt` with attacks.
import { setPose } from "../characters/poses";
import { loweredBy } from "../characters/stats";
import { Types } from "../pack/tables";
import { holds } from "../rules/machine";
import { trigger } from "../rules/triggers";
import { nextAwakeWith } from "../state/awake";
import { emit, Reasons } from "../state/events";
import { clockOf } from "../state/handles";
import { NONE } from "../state/pool";
import { randomBelow } from "../state/random";
import { Entities, Stat } from "../state/tables";
import { changeItems } from "../story/inventory";
import { ItemEvents, ItemReasons } from "./events";
import { hasRoomForAll } from "./slots";
import { CERTAIN, Fixtures, HAS_HANDLING, Portions, Resources, Wares } from "./tables";
import { wearerOf, wieldedBy } from "./tools";

/** A row of `Resources`, or `NONE`. */
export function resourceOf(slot: i32): i32 {
  return <i32>Fixtures.resource[Entities.type[slot]] - 1;
}

function isSpent(node: i32): bool {
  return Entities.gathered[node] >= Resources.uses[resourceOf(node)];
}

/** That of the gatherer's tool, or zero if it has none of the right kind. */
function powerOf(gatherer: i32, resource: i32): i32 {
  const item = wieldedBy(wearerOf(gatherer));
  const kind = Resources.toolKind[resource];
  return item != NONE && kind != 0 && Wares.toolKind[item] == kind ? Wares.power[item] : 0;
}

/** There has to be room for what is certain. What comes by chance is dropped if it has none. */
export function faultOfGathering(player: i32, gatherer: i32, node: i32): i32 {
  const resource = resourceOf(node);
  const power = powerOf(gatherer, resource);
  if (isSpent(node)) return ItemReasons.spent;
  if (power == 0 && Resources.needsTool[resource]) return ItemReasons.needsTool;
  if (!holds(Resources.allowed[resource], player, node, gatherer)) return Reasons.notAllowed;
  const first = Resources.firstYield[resource];
  const fits = hasRoomForAll(player, first, Resources.yieldCount[resource], max(1, power), CERTAIN);
  return fits ? Reasons.none : ItemReasons.bagFull;
}

export function gather(player: i32, gatherer: i32, node: i32, clock: i32): void {
  const resource = resourceOf(node);
  const times = max(1, powerOf(gatherer, resource));
  const regrowTicks = Resources.regrowTicks[resource];
  Entities.readyAt[gatherer] = clock + loweredBy(gatherer, Stat.Haste, Resources.paceTicks[resource]);
  Entities.gathered[node]++;
  Entities.regrowAt[node] = regrowTicks == 0 ? 0 : clock + regrowTicks;
  if (isSpent(node)) setPose(node, Resources.spentPose[resource]);
  const event = emit(ItemEvents.gathered, node, gatherer);
  event.player = player + 1;
  event.name = Entities.type[node];
  for (let index = 0; index < <i32>Resources.yieldCount[resource]; index++) {
    const row = Resources.firstYield[resource] + index;
    const comes = Portions.chance[row] == CERTAIN || <i32>randomBelow(CERTAIN) < Portions.chance[row];
    if (comes) changeItems(player, Portions.item[row], Portions.count[row] * times);
  }
  trigger(Resources.rule[resource], node, gatherer).player = player + 1;
}

/** For an entity that begins a life. */
export function forgetGathering(slot: i32): void {
  if (!HAS_HANDLING) return;
  Entities.gathered[slot] = 0;
  Entities.regrowAt[slot] = 0;
}

export function regrowResources(): void {
  if (Resources.table.rows == 0) return;
  for (
    let node = nextAwakeWith(Entities.regrowAt, 0);
    node != NONE;
    node = nextAwakeWith(Entities.regrowAt, node + 1)
  ) {
    if (Entities.regrowAt[node] > clockOf(node)) continue;
    forgetGathering(node);
    if (resourceOf(node) != NONE) showState(node);
  }
}

function showState(node: i32): void {
  const spentPose = Resources.spentPose[resourceOf(node)];
  if (isSpent(node)) setPose(node, spentPose);
  else if (Entities.pose[node] == spentPose) setPose(node, Types.pose[Entities.type[node]]);
}

/** A node follows a pack that has changed its uses, or how long it takes to grow back. */
export function refitNode(slot: i32): void {
  if (resourceOf(slot) == NONE || Entities.gathered[slot] == 0) return forgetGathering(slot);
  const ticks = Resources.regrowTicks[resourceOf(slot)];
  const due = Entities.regrowAt[slot] == 0 ? i32.MAX_VALUE : Entities.regrowAt[slot];
  Entities.regrowAt[slot] = ticks == 0 ? 0 : min(due, clockOf(slot) + ticks);
  showState(slot);
}
