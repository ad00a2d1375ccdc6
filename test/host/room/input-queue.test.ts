import fc from "fast-check";
import { expect, test } from "vitest";
import { isInput, MAX_CREDITS, MAX_WAITING_INPUTS } from "../../../host/room/input-queue.ts";
import { Seats, type Seat } from "../../../host/room/seats.ts";
import { BRIDGED_TICKS } from "../../../host/simulation/capsule.ts";
import { COMMAND_KINDS } from "../../../host/simulation/commands.ts";

const [INPUT, STOP] = [COMMAND_KINDS.indexOf("input"), COMMAND_KINDS.indexOf("stop")];

/** One seat, whose commands each carry their own sequence number. */
class Sender {
  readonly seats = new Seats(1);
  readonly seat: Seat = this.seats.open({ name: "" });
  private tick = 0;

  send(count: number, kind = INPUT, tick = 0): this {
    for (let sent = 0; sent < count; sent++) {
      this.seat.queue({ kind, words: [this.seat.nextSequence++, 0, 0, 0, 0, 0, 0] }, tick);
    }
    return this;
  }

  close(): number[] {
    return this.seats.closeTick(++this.tick).map(({ words }) => words[0]);
  }

  /** Sends so many inputs before each tick, and gives what each applied. */
  play(counts: readonly number[]): number[][] {
    return counts.map((count) => this.send(count).close());
  }
}

const times = (count: number, value: number): number[] => Array<number>(count).fill(value);

test("however inputs are sent, a body takes at most two steps a tick, and seven more than ticks in any stretch", () => {
  const runs = fc.array(fc.tuple(fc.integer({ min: 1, max: 12 }), fc.constantFrom(0, 0, 1, 2, 5, 100)));
  const check = (sends: [number, number][]): void => {
    let [silent, surplus] = [0, 0];
    for (const { length } of new Sender().play(sends.flatMap(([ticks, count]) => times(ticks, count)))) {
      silent = length > 0 ? 0 : silent + 1;
      surplus = Math.max(0, surplus + (silent > BRIDGED_TICKS ? 1 : length) - 1);
      expect(length).toBeLessThanOrEqual(2);
      expect(surplus).toBeLessThan(MAX_CREDITS);
    }
  };
  fc.assert(fc.property(runs, check), { seed: 8, numRuns: 100 });
});

test("inputs that come in clumps, with gaps that a body waits out, are all applied", () => {
  const clumps = times(40, 0).flatMap(() => [...times(BRIDGED_TICKS, 0), BRIDGED_TICKS + 1]);
  const applied = new Sender().play([...clumps, 0, 0, 0]).flat();
  expect(applied).toEqual(Array.from({ length: 200 }, (_, sequence) => sequence));
});

test("after a stall the oldest inputs are dropped, and the delay is gone within eight ticks", () => {
  const applied = new Sender().play([1, ...times(30, 0), 31, ...times(MAX_CREDITS, 1)]);
  expect(applied[31]).toEqual([24, 25]);
  expect(applied.at(-1)).toEqual([39]);
});

test("a coasted tick spends its credit, so silence earns only the ticks that the body waited", () => {
  const sender = new Sender();
  sender.play([...times(20, 2), ...times(50, 0)]);
  expect(sender.play([20, 0, 0]).flat()).toHaveLength(BRIDGED_TICKS + 1);
});

test("a flood of inputs for later ticks keeps only the newest, and other commands are never dropped", () => {
  const sender = new Sender().send(1, STOP, 5).send(500, INPUT, 5).send(1, STOP, 5);
  expect(sender.seat.waitingWords).toBe((MAX_WAITING_INPUTS + 2) * 10);
  expect(sender.seat.appliedSequence).toBe(0);
  expect(sender.play(times(8, 0)).slice(4)).toEqual([
    [0, 493, 494],
    [495, 496],
    [497, 498],
    [499, 500, 501],
  ]);
  expect(sender.seat.appliedSequence).toBe(502);
});

test("inputs are not saved, and do not hold up a player who leaves", () => {
  const sender = new Sender().send(6, INPUT, 30).send(1, STOP, 30);
  expect(sender.seats.pending().map(isInput)).toEqual([false]);
  sender.seat.hurry();
  expect(sender.close()).toEqual([6]);
});
