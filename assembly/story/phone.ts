// The story's chat. All players get the same messages, and each has read their own share.
import { Messages, speakers } from "../pack/story-tables";
import { triggerFor } from "../rules/triggers";
import { emitFor, Events } from "../state/events";
import { Players, Room } from "../state/tables";

/** A message is sent at most once. */
export function sendMessage(message: i32, player: i32): void {
  if (Room.messages[message] != 0) return;
  Room.lastMessage[0] = min(Room.lastMessage[0] + 1, 1 << 30);
  Room.messages[message] = Room.lastMessage[0];
  emitFor(Events.message, player, message);
  triggerFor(Messages.rule[message], player);
}

/** Whether it answers a message that has come, and that nobody has answered. */
export function isOpenReply(reply: i32): bool {
  const asked = <i32>Messages.answers[reply];
  if (asked == 0 || Room.messages[asked - 1] == 0) return false;
  for (let other = asked; other < Messages.table.rows && <i32>Messages.answers[other] == asked; other++) {
    if (Room.messages[other] != 0) return false;
  }
  return true;
}

export function readChat(player: i32, speaker: i32): void {
  Players.readUpTo[player * speakers.rows + speaker] = Room.lastMessage[0];
}
