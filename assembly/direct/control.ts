// Spends each player's inputs. A tick of movement takes one input, or one tick of coasting, whether the controls or an
// order decide where it goes, so that no mixture of the two is faster. This file owns `lastInput` and `silentTicks`.
import { isPlaying, playAnimation, startAnimation } from "../characters/animation";
import { stop } from "../characters/orders";
import { pushProp } from "../collision/capsules";
import { pullTrigger } from "../combat/strikes";
import { Command, command } from "../commands/bundle";
import { isPresent } from "../commands/intents";
import { records, scratch } from "../memory/scratch";
import { isWalking, setRoute } from "../navigation/routes";
import { forgetNeighbours } from "../space/neighbour-grid";
import { Reasons } from "../state/events";
import { slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Animation, BRIDGED_TICKS, Entities, Order, Players, Presence, Route } from "../state/tables";
import { endTalk } from "../story/dialogue";
import { capsuleOf, HAS_CAPSULES, isCrouched } from "./body";
import { Button, Input, INPUT_WORDS } from "./input";
import { applyInput, isFrozen } from "./motion";
import { allowStep, clearSteps, feelWall, headForGrid } from "./steered";

const MOST_INPUTS = 2;
const CAPACITY = HAS_CAPSULES ? Players.table.capacity : 0;
const inputs = records<Input>(CAPACITY * MOST_INPUTS);
const inputCounts = scratch<u8>(CAPACITY);
const idle = changetype<Input>(memory.data(offsetof<Input>(), 4));

export function declareInput(): void {
  command("input", INPUT_WORDS, takeInput);
}

function takeInput(given: Command): i32 {
  if (!isPresent(given.player)) return Reasons.notPresent;
  if (!HAS_CAPSULES) return Reasons.notDirect;
  const player = given.player - 1;
  if (inputCounts[player] == MOST_INPUTS) return Reasons.tooManyInputs;
  const input = inputs[player * MOST_INPUTS + inputCounts[player]];
  if (given.count != INPUT_WORDS || !input.read(given.words)) return Reasons.malformed;
  inputCounts[player]++;
  const slot = slotOf(Players.body[player]);
  if (input.moves && capsuleOf(slot) != NONE && !isFrozen(player, slot)) takeOver(player, slot);
  return Reasons.none;
}

/** Moving by hand ends an order, and walks away from a conversation. */
function takeOver(player: i32, slot: i32): void {
  if (Entities.order[slot] != <u8>Order.None) stop(slot);
  setRoute(slot, Route.None);
  Entities.marchTo[slot] = 0;
  endTalk(player);
}

export function moveCapsules(): void {
  if (!HAS_CAPSULES) return;
  clearSteps();
  for (let player = 0; player < Players.table.rows; player++) {
    if (Players.presence[player] == <u8>Presence.Present) spendInputs(player);
    inputCounts[player] = 0;
  }
  forgetNeighbours();
}

function spendInputs(player: i32): void {
  const body = slotOf(Players.body[player]);
  const slot = capsuleOf(body) == NONE ? NONE : body;
  const count = <i32>inputCounts[player];
  for (let index = 0; index < count; index++) {
    const input = inputs[player * MOST_INPUTS + index];
    Players.lastInput[player] = <u16>input.sequence;
    if (slot != NONE) spend(player, slot, input);
  }
  if (count > 0) Players.silentTicks[player] = 0;
  else if (<i32>Players.silentTicks[player] < BRIDGED_TICKS) Players.silentTicks[player]++;
  else if (slot != NONE) coast(player, slot);
  if (slot != NONE && Entities.route[slot] == <u8>Route.Wanted) headForGrid(slot);
}

/** It keeps looking the same way, and stays crouched. */
function coast(player: i32, slot: i32): void {
  idle.yaw = Entities.facing[slot];
  idle.pitch = Players.pitch[player];
  idle.buttons = isCrouched(slot) && !isWalking(Entities.route[slot]) ? Button.Crouch : 0;
  spend(player, slot, idle);
}

function spend(player: i32, slot: i32, input: Input): void {
  const heeds = !isFrozen(player, slot);
  if (isWalking(Entities.route[slot])) {
    allowStep(player, slot, input);
  } else {
    applyInput(player, slot, input, 0);
    if (heeds && input.moves) pushProp();
    feelWall(slot);
    animate(slot, heeds && (input.forward | input.strafe) != 0);
  }
  if (heeds && input.buttons & Button.Fire) fire(player, slot, input);
}

/** Even a body that an order steers turns to where its player aims. */
function fire(player: i32, slot: i32, input: Input): void {
  Entities.facing[slot] = <u16>input.yaw;
  Players.pitch[player] = <i16>input.pitch;
  pullTrigger(player, slot, input.seenTick);
}

function animate(slot: i32, walks: bool): void {
  if (walks && !isPlaying(slot, Animation.Attack)) playAnimation(slot, Animation.Walk);
  else if (!walks && isPlaying(slot, Animation.Walk)) startAnimation(slot, Animation.Idle);
}
