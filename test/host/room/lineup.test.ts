import { expect, test } from "vitest";
import { Lineup } from "../../../host/room/lineup.ts";
import { COMMAND_KINDS } from "../../../host/simulation/commands.ts";
import { meleePack } from "../../support/melee.ts";

test("a leaver's waiting commands apply at once, before they go", () => {
  const lineup = new Lineup(meleePack);
  const seat = lineup.join("Ada");
  seat.queue({ kind: COMMAND_KINDS.indexOf("stop"), words: [] }, 30);
  lineup.leave(seat);
  expect(lineup.seats.closeTick(1).map(({ kind }) => COMMAND_KINDS[kind])).toEqual(["join", "stop", "leave"]);
  expect(lineup.seats.all()).toEqual([]);
});
