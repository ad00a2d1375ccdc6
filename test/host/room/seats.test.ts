import fc from "fast-check";
import { expect, test } from "vitest";
import { commandWords, Seats } from "../../../host/room/seats.ts";
import { MAX_BUNDLE_WORDS, type Bundle } from "../../../host/simulation/commands.ts";

const wordsIn = (bundle: Bundle): number => bundle.reduce((sum, command) => sum + commandWords(command), 0);

test("a new seat gets the lowest free id, and a leaver's id is free only once its last command is out", () => {
  const seats = new Seats(3);
  const [first, second] = [seats.open({ name: "a" }), seats.open({ name: "b" })];
  first.leaving = true;
  first.queue({ kind: 0, words: [] });
  expect([first.player, second.player, seats.open({ name: "c" }).player, seats.free]).toEqual([1, 2, 3, 0]);
  seats.closeTick(1);
  expect(seats.open({ name: "d" }).player).toBe(1);
});

test("every command goes out once, in its seat's order, and never before its tick", () => {
  const sent = fc.array(fc.record({ seat: fc.nat(3), tick: fc.nat(10) }), { maxLength: 60 });
  const check = (commands: { seat: number; tick: number }[]): void => {
    const seats = new Seats(4);
    const opened = [0, 1, 2, 3].map(() => seats.open({ name: "" }));
    commands.forEach(({ seat, tick }, index) => opened[seat].queue({ kind: 0, words: [index] }, tick));
    const applied = Array.from({ length: 10 }, (_, at) => at + 1).flatMap((tick) =>
      seats.closeTick(tick).map(({ player, words }) => ({ player, index: words[0], tick })),
    );
    for (const { index, tick } of applied) expect(tick).toBeGreaterThanOrEqual(commands[index].tick);
    for (const { player } of opened) {
      const own = commands.flatMap(({ seat }, index) => (seat + 1 === player ? [index] : []));
      expect(applied.filter((command) => command.player === player).map(({ index }) => index)).toEqual(own);
    }
  };
  fc.assert(fc.property(sent, check), { seed: 3 });
});

test("a bundle never overflows, and those who send most are the ones who wait", () => {
  const seats = new Seats(100);
  const huge = { kind: 0, words: new Array<number>(1026).fill(1) };
  for (let loud = 0; loud < 99; loud++) {
    const seat = seats.open({ name: "loud" });
    for (let command = 0; command < 10; command++) seat.queue(huge);
  }
  const quiet = seats.open({ name: "quiet" });
  quiet.queue({ kind: 0, words: [1, 2] });
  const bundles = [1, 2, 3, 4, 5].map((tick) => seats.closeTick(tick));
  expect(Math.max(...bundles.map(wordsIn))).toBeLessThanOrEqual(MAX_BUNDLE_WORDS);
  expect(bundles[0].some(({ player }) => player === quiet.player)).toBe(true);
  expect(bundles.flat()).toHaveLength(991);
});
