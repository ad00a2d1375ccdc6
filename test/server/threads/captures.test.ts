import pino from "pino";
import { expect, test } from "vitest";
import { LocalRoom } from "../../../server/threads/local-room.ts";
import { ManualClock } from "../../support/clock.ts";
import { kernel } from "../../support/room.ts";
import { hamletWith } from "../../support/scripted.ts";

/** A persistent room in which something like a script sends a command after each tick that `sendsAfter` picks. */
function roomWith(sendsAfter: (tick: number) => boolean) {
  const [clock, captured] = [new ManualClock(), [] as number[]];
  const order = { id: "hamlet", pack: hamletWith({}), world: { tick: 0, records: [] } };
  const unexpected = (what: unknown) => expect.unreachable(String(what));
  const listener = { turnedAway: unexpected, refused: unexpected, failed: unexpected };
  const room = new LocalRoom(
    order,
    { kernel, log: pino({ enabled: false }) },
    { ...listener, captured: ({ tick }) => void captured.push(tick) },
    clock,
  );
  room.room.match.addSource({
    name: "the test",
    ticked: (turn) => {
      if (sendsAfter(room.tick)) turn.submit({ kind: "keepRunning", location: "green", running: true });
    },
  });
  room.start();
  return { room, clock, captured };
}

test("a world is stored at ticks when no command of a script is waiting", () => {
  const { clock, captured } = roomWith((tick) => tick % 3 !== 0);
  clock.advance(5500);
  expect(captured.map((tick) => tick % 3)).toEqual([0, 0, 0, 0, 0, 0]);
});

test("a room that closes first applies what its scripts have sent", () => {
  const { room, clock, captured } = roomWith((tick) => tick < 5);
  while (room.tick < 3) clock.advance(1);
  room.close("shutting down", false);
  expect(captured).toEqual([0, 5]);
});

test("a script that never rests delays storing by three ticks, and no more", () => {
  const [calm, busy] = [roomWith(() => false), roomWith(() => true)];
  for (const { clock } of [calm, busy]) clock.advance(1500);
  expect(busy.captured).toEqual([0, calm.captured[1]! + 3]);
  busy.room.close("shutting down", false);
  expect(busy.captured.at(-1)).toBe(calm.room.tick + 3);
});
