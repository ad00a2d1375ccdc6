import { expect, test } from "vitest";
import { findViewer } from "../../../client/crowd/viewer.ts";
import { Selection } from "../../../client/input/selection.ts";
import { homeOf } from "../../../client/play/home.ts";
import { colorOfPlayer, colorOfSide } from "../../../client/scene/sides.ts";
import type { Staging } from "../../../client/scene/stage.ts";
import { readLand } from "../../../client/terrain/land.ts";
import { idsOf } from "../../../host/pack/compiled.ts";
import { MAX_ORDERED_ENTITIES } from "../../../host/simulation/commands.ts";
import { loadPack } from "../../../server/packs/load.ts";
import { Playthrough } from "../../support/yaml-pack.ts";

const pack = await loadPack("test/support/packs/armies");
const land = readLand(pack, 0);

test("a selection holds each entity once, and no more than a command can name", () => {
  const selection = new Selection([7]);
  selection.add(Array.from({ length: 2000 }, (_, index) => index + 1));
  expect(new Set(selection.ids).size).toBe(MAX_ORDERED_ENTITIES);
  selection.toggle(7);
  expect(selection.ids).toHaveLength(MAX_ORDERED_ENTITIES - 1);
});

test("what is gone or another's drops out of a selection", async () => {
  const game = (await Playthrough.start(pack)).join(1).join(2).run();
  const [kept, removed] = game.state.ownedBy(1);
  const selection = new Selection([kept, removed, game.state.ownedBy(2)[0], 99_999]);
  selection.prune(game.send({ kind: "remove", target: removed }).run().state, 1);
  expect(selection.ids).toEqual([kept]);
});

test("a player with no body has their side's colour and enemies, and is at home among their own or at their start", async () => {
  const game = (await Playthrough.start(pack)).join(2).join(1).run();
  const [east, west] = ["east", "west"].map((faction) => idsOf(pack, "factions").indexOf(faction));
  const frame = { previous: game.state, current: game.state, blend: 0 };
  expect([1, 2].map((player) => colorOfPlayer(game.state, player))).toEqual([
    colorOfSide(pack, east),
    colorOfSide(pack, west),
  ]);
  expect(findViewer(frame, 1, { land } as Staging).enemies).toBe(1 << west);

  const [last, ...others] = game.state.ownedBy(1);
  for (const target of others) game.send({ kind: "remove", target });
  expect(game.run().entity(last)).toMatchObject(homeOf(game.state, 1, land));
  expect(homeOf(game.send({ kind: "remove", target: last }).run().state, 1, land)).toEqual({ x: 52, y: 12 });
});
