// Conversations, one for each player. A line's effects run as it is reached, so a saved position repeats nothing.
import { face, stop } from "../characters/orders";
import { canAfford, pay } from "../commands/prices";
import { Choices, Dialogues, Lines } from "../pack/story-tables";
import { Settings, Types } from "../pack/tables";
import { holds } from "../rules/machine";
import { trigger } from "../rules/triggers";
import { emitFor, Events, Reasons } from "../state/events";
import { handleOf, isAlive, slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Players, Presence, Room } from "../state/tables";

/** Of a second. */
const GRACE_TENTHS = 7;

/** `partner` may be `NONE`. A player who is dead, away or watching a cutscene does not talk. */
export function talk(player: i32, dialogue: i32, partner: i32): void {
  if (!canTalk(player)) return;
  const body = slotOf(Players.body[player]);
  endTalk(player);
  Players.partner[player] = partner == body ? 0 : handleOf(partner);
  Players.talkedAt[player] = Room.tick[0];
  if (body != NONE) stop(body);
  const turns = partner != body && body != NONE && isAlive(partner) && Types.step[Entities.type[partner]] != 0;
  if (turns) face(partner, Entities.x[body], Entities.y[body]);
  runForTalk(Dialogues.start[dialogue], player);
}

export function say(player: i32, line: i32): void {
  if (!canTalk(player)) return;
  Players.line[player] = <u16>(line + 1);
  Players.offered[player] = 0;
  emitFor(Events.said, player, line);
  runForTalk(Lines.rule[line], player);
}

/** An order that comes this early was given before its player could see the conversation, and must not end it. */
export function hasJustBegunTalking(player: i32): bool {
  const tenths = (<i64>(Room.tick[0] - Players.talkedAt[player]) * 10) / Settings.ticksPerSecond[0];
  return Players.line[player] != 0 && tenths < GRACE_TENTHS;
}

export function endTalk(player: i32): void {
  Players.line[player] = 0;
  Players.partner[player] = 0;
  Players.offered[player] = 0;
}

/** `choice` is one of the line's, from one up, or zero to go on from a line that offers none. Gives a reason. */
export function answer(player: i32, line: u32, choice: u32): i32 {
  if (line + 1 != <u32>Players.line[player] || Players.line[player] == 0) return Reasons.notSaid;
  const open = openChoices(player, line);
  if (choice == 0) return open == 0 ? moveOn(player, Lines.next[line]) : Reasons.notOffered;
  if (choice > <u32>Lines.choiceCount[line] || !(((open & Players.offered[player]) >> (choice - 1)) & 1))
    return Reasons.notOffered;
  const row = <i32>Lines.firstChoice[line] + choice - 1;
  if (!canAfford(player, <i32>Choices.offer[row] - 1)) return Reasons.tooDear;
  pay(player, <i32>Choices.offer[row] - 1);
  Room.choicesTaken[row] = 1;
  emitFor(Events.chose, player, row);
  return moveOn(player, Choices.rule[row]);
}

/** Ends the conversations that are over, and notes what each of the others offers now. */
export function offerChoices(): void {
  for (let player = 0; player < Players.table.rows && Lines.table.rows > 0; player++) {
    if (Players.line[player] == 0 || !canTalk(player)) endTalk(player);
    else Players.offered[player] = <u16>openChoices(player, Players.line[player] - 1);
  }
}

function canTalk(player: i32): bool {
  if (player == NONE || Players.presence[player] != <u8>Presence.Present || Players.watching[player]) return false;
  return Players.body[player] == 0 || isAlive(slotOf(Players.body[player]));
}

/** The conversation is over unless the rule says another line. */
function moveOn(player: i32, rule: i32): i32 {
  Players.line[player] = 0;
  runForTalk(rule, player);
  return Reasons.none;
}

/** In a conversation's rules `self` is the partner, or else the player's body, and `other` is the body. */
function selfOf(player: i32): i32 {
  const partner = slotOf(Players.partner[player]);
  const isHere = partner != NONE && Entities.location[partner] == Players.location[player];
  return isHere ? partner : slotOf(Players.body[player]);
}

function runForTalk(code: i32, player: i32): void {
  trigger(code, selfOf(player), slotOf(Players.body[player])).player = player + 1;
}

function openChoices(player: i32, line: i32): u32 {
  let open: u32 = 0;
  for (let index = 0; index < <i32>Lines.choiceCount[line]; index++) {
    const choice = <i32>Lines.firstChoice[line] + index;
    if (Choices.once[choice] && Room.choicesTaken[choice]) continue;
    if (holds(Choices.allowed[choice], player, selfOf(player), slotOf(Players.body[player]))) open |= 1 << index;
  }
  return open;
}
