import { expect, test } from "vitest";
import { Lookout } from "../../../client/play/lookout.ts";
import { Match } from "../../../host/room/match.ts";
import { horde, kernel } from "../../support/room.ts";

test("a spectator follows whoever comes first, steps round the players, and moves on when one leaves", () => {
  const [match, lookout] = [new Match({ kernel, pack: horde }), new Lookout()];
  const followed = (step: -1 | 0 | 1): number => {
    match.step();
    lookout.update(match.simulation.snapshot());
    lookout.follow(match.simulation.snapshot(), step);
    return lookout.player;
  };
  expect(followed(1)).toBe(0);
  const seats = ["Ada", "Bo", "Cy"].map((name) => match.join(name));
  expect([followed(0), followed(-1), followed(1), followed(1)]).toEqual([1, 3, 1, 2]);
  match.leave(seats[1]);
  expect(followed(0)).toBe(3);
});
