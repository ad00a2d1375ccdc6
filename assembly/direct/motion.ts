// One tick of a capsule's movement, from its body, an input, the static geometry and the props, and nothing else. The
// tick and a client's prediction both call `applyInput`, so they agree to the bit.
import { raisedAhead } from "../characters/stats";
import { directionOf } from "../maths/angle";
import { CELL_BITS, lengthSquared, squareRoot, UNIT_BITS } from "../maths/fixed";
import { portion } from "../maths/triple";
import { along, Vector, vector, xOf, yOf } from "../maths/vector";
import { toGrid } from "../navigation/cells";
import { gridOf } from "../navigation/grids";
import { MAX_STEP, Types } from "../pack/tables";
import { isAlive } from "../state/handles";
import { Entities, Players, Stat } from "../state/tables";
import { hasJustBegunTalking } from "../story/dialogue";
import { capsule, fitsAt, loadCapsule, storeCapsule } from "./capsule";
import { Button, FULL_AXIS, Input } from "./input";
import { freeCapsule } from "./placing";
import { travel } from "./travel";

/** Below this part of its speed, friction takes no less, so that it comes to a stop. */
const STOP_DIVISOR = 3;
/** The fraction bits of how far the stick is pushed. */
const PUSH_BITS = 8;

/** Such a body heeds no input. It still slows down and falls. */
export function isFrozen(player: i32, slot: i32): bool {
  return !isAlive(slot) || Players.watching[player] != 0 || hasJustBegunTalking(player);
}

/** `ticksAhead` is how far the tick in question is from the location's clock. */
export function applyInput(player: i32, slot: i32, input: Input, ticksAhead: i32): void {
  const heeds = !isFrozen(player, slot);
  if (beginMove(player, slot)) {
    if (heeds) takePosture(player, slot, input);
    const jumps = heeds && (input.buttons & Button.Jump) != 0 && Types.jumpStep[capsule.type] != 0;
    // A jump on the tick of landing loses nothing to the ground.
    if (capsule.grounded && !jumps) rub();
    if (heeds && (input.forward | input.strafe) != 0) accelerate(slot, input, ticksAhead);
    if (capsule.grounded && jumps) jump();
    travel();
  }
  storeCapsule(player, slot);
}

/** Loads the capsule. Gives whether it is free to move. */
export function beginMove(player: i32, slot: i32): bool {
  loadCapsule(player, slot);
  return freeCapsule();
}

/** Where it looks, and whether it crouches. It stands up only where there is room. */
export function takePosture(player: i32, slot: i32, input: Input): void {
  Entities.facing[slot] = <u16>input.yaw;
  Players.pitch[player] = <i16>input.pitch;
  if (input.buttons & Button.Crouch) capsule.crouched = true;
  else if (capsule.crouched) capsule.crouched = !fitsAt(capsule.at, Types.height[capsule.type]);
}

function rub(): void {
  const velocity = capsule.velocity;
  const friction = Types.friction[capsule.type];
  if ((velocity.x | velocity.y) == 0 || friction == 0) return;
  const speed = squareRoot(lengthSquared(velocity.x, velocity.y));
  const loss = max(1, portion(max(speed, Types.step[capsule.type] / STOP_DIVISOR), friction, CELL_BITS));
  const kept = <i64>max(0, speed - loss);
  velocity.set(<i32>((velocity.x * kept) / speed), <i32>((velocity.y * kept) / speed), 0);
}

/**
 * Only the speed along the wished direction is limited. In the air that limit is low, so pushing across its path
 * turns a body, and adds to its speed.
 */
function accelerate(slot: i32, input: Input, ticksAhead: i32): void {
  const type = capsule.type;
  const velocity = capsule.velocity;
  const push = squareRoot(lengthSquared(input.forward << PUSH_BITS, input.strafe << PUSH_BITS));
  const direction = wishOf(input, push);
  const full = min(MAX_STEP, raisedAhead(slot, Stat.Speed, topSpeed(), ticksAhead));
  const wished = <i32>((<i64>full * min(push, FULL_AXIS << PUSH_BITS)) / (FULL_AXIS << PUSH_BITS));
  const limit = capsule.grounded ? wished : min(wished, Types.airStep[type]);
  const onGround = max(Types.acceleration[type], raisedAhead(slot, Stat.Speed, Types.acceleration[type], ticksAhead));
  const rate = capsule.grounded ? onGround : Types.airAcceleration[type];
  const gain = min(rate, limit - along(velocity.x, velocity.y, direction));
  if (gain <= 0) return;
  velocity.x += portion(gain, xOf(direction), UNIT_BITS);
  velocity.y += portion(gain, yOf(direction), UNIT_BITS);
}

function wishOf(input: Input, push: i32): Vector {
  const ahead = directionOf(input.yaw);
  const x = xOf(ahead) * input.forward - yOf(ahead) * input.strafe;
  const y = yOf(ahead) * input.forward + xOf(ahead) * input.strafe;
  return vector((x << PUSH_BITS) / push, (y << PUSH_BITS) / push);
}

/** Costly ground slows it as it does a walker, while its feet are on the floor. */
function topSpeed(): i32 {
  const step = capsule.crouched ? Types.crouchStep[capsule.type] : Types.step[capsule.type];
  if (capsule.at.z != 0) return step;
  return step / max(1, gridOf(capsule.location, 0).costAt(toGrid(capsule.at.x), toGrid(capsule.at.y)));
}

function jump(): void {
  capsule.velocity.z = Types.jumpStep[capsule.type];
  capsule.grounded = false;
}
