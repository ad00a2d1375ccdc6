import { expect, test } from "vitest";
import { Notices } from "../../../client/hud/notices.ts";
import { offeredActions } from "../../../client/hud/offers.ts";
import { read } from "../../../client/hud/reading.ts";
import { fillIn } from "../../../client/hud/variables.ts";
import { Stage } from "../../support/room.ts";

test("the HUD follows the pack's variables, cooldowns and signals", async () => {
  const stage = new Stage();
  const { game, room } = await stage.playAlone();
  const notices = new Notices(game);
  expect(offeredActions(read(game))).toMatchObject([{ label: "Nova", key: "space", waiting: 0 }]);

  game.submit({ kind: "act", action: "nova" });
  stage.run(500);
  expect(offeredActions(read(game))[0].waiting).toBeGreaterThan(0.5);

  while (read(game).variables("room.wave") === 0) stage.run(100);
  notices.take(game.drainEvents(), 0);
  const { variables } = read(game);
  expect(fillIn(notices.banner(variables, 1000)!.title, variables)).toBe("Wave 1");
  expect(notices.banner(variables, 10_000)).toBeUndefined();

  room.match.command({ kind: "setVariable", variable: "phase", value: 3 });
  stage.run(500);
  expect(notices.banner(read(game).variables, 10_000)?.title).toBe("Defeat");
  expect(offeredActions(read(game)).map(({ action }) => action.id)).toEqual(["restart"]);
});
