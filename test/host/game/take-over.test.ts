import { expect, test } from "vitest";
import { hostLocalRoom } from "../../../host/game/local.ts";
import { concatenate } from "../../../host/pack/encoding.ts";
import { Replay } from "../../../host/replay/replay.ts";
import { Match } from "../../../host/room/match.ts";
import { decodeSave, encodeSave } from "../../../host/save/save-file.ts";
import { bodyOf, horde, kernel, Stage, TICK_MS } from "../../support/room.ts";

function party(ticks: number, record?: (bytes: Uint8Array) => void): Match {
  const match = new Match({ kernel, pack: horde, record });
  match.join("Ada");
  match.addBots(2);
  for (let tick = 0; tick < ticks; tick++) match.step();
  return match;
}

test("the owner takes over a bot's body, a bot stands in for the other person, and the page hears what was lost", async () => {
  const [match, stage] = [party(5), new Stage()];
  const { state, ...rest } = decodeSave(match.save());
  const save = encodeSave({ ...rest, pack: "older", state: { ...state, locations: [...state.locations, "attic"] } });
  const [near, transport] = stage.link();
  hostLocalRoom({ kernel, pack: horde, transport, clock: stage.clock, from: { save, player: 3 } });
  const game = await stage.joinOver(near, "Solo");
  stage.run(3 * TICK_MS);
  expect([game.playerId, game.lost]).toEqual([3, ['the location "attic" no longer exists']]);
  expect(game.roster().map(({ bot }) => bot)).toEqual([true, true, false]);
  expect(bodyOf(game.snapshot(), 3).id).toBe(bodyOf(match.simulation.snapshot(), 3).id);
});

test("a save keeps the commands that were waiting, and taking it leaves the match alone", () => {
  const [saved, copy] = [party(0), new Match({ kernel, pack: horde })];
  copy.resume(decodeSave(saved.save()));
  for (let tick = 0; tick < 20; tick++) for (const match of [saved, copy]) match.step();
  const hash = party(20).simulation.hash();
  expect([saved.simulation.hash(), copy.simulation.hash()]).toEqual([hash, hash]);
});

test("a load begins an epoch of the recording, and a save does not", () => {
  const chunks: Uint8Array[] = [];
  const match = party(3, (bytes) => chunks.push(bytes));
  const save = match.save();
  match.step();
  match.load(save);
  expect(new Replay(concatenate(chunks)).epochs).toMatchObject([{ position: 0 }, { tick: 3, position: 4 }]);
});
