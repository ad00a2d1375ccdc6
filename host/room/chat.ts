import { Allowance } from "../net/allowance.ts";
import type { Clock } from "../net/clock.ts";
import { plainText } from "../net/plain-text.ts";
import { MAX_CHAT_BYTES } from "../net/protocol.ts";
import { broadcast, type Member } from "./member.ts";

const ROOM_LINES_PER_SECOND = 10;
const ROOM_BURST = 20;

/** Passes on what people say. A line that is over a rate is not sent, and its writer is told. */
export class Chat {
  private readonly lines: Allowance;

  constructor(
    private readonly members: ReadonlySet<Member>,
    clock: Clock,
  ) {
    this.lines = new Allowance(clock, ROOM_LINES_PER_SECOND, ROOM_BURST);
  }

  say(member: Member, said: string): void {
    const { player, name, chat } = member.occupant;
    const text = plainText(said, MAX_CHAT_BYTES);
    if (text === "") return;
    if (!chat.take()) return notify(member, "Not sent: you can say one line a second.");
    if (!this.lines.take()) return notify(member, `Not sent: the room takes ${ROOM_LINES_PER_SECOND} lines a second.`);
    // Only the room has no name.
    broadcast(this.members, { type: "chat", player, name: name || (player ? `Player ${player}` : "Spectator"), text });
  }
}

function notify({ connection }: Member, text: string): void {
  connection.send({ type: "chat", player: 0, name: "", text });
}
