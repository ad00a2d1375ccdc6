import { describe, expect, test } from "vitest";
import type { Game } from "../../../host/game/game.ts";
import { CommandError, type Intent } from "../../../host/simulation/commands.ts";
import { decodeSave, encodeSave } from "../../../host/save/save-file.ts";
import { formatHash } from "../../../host/simulation/simulation.ts";
import { bodyOf, SharedRoom, Stage, TICK_MS, withSeats } from "../../support/room.ts";

function presentPlayers(game: Game): string[] {
  const players = game.snapshot().players();
  return players.filter(({ present }) => present).map(({ name }) => name);
}

test("a command is applied at the next tick", async () => {
  const stage = new Stage();
  const { game, room } = await stage.playAlone();
  const { x, y } = bodyOf(game.snapshot(), game.playerId);
  game.submit({ kind: "move", x: x + 5, y });
  stage.run(TICK_MS);
  expect(bodyOf(room.match.simulation.snapshot(), game.playerId).order).toBe("goTo");
});

test("a malformed or privileged intent throws, and costs no seat", async () => {
  const stage = new Stage();
  const { game } = await stage.playAlone();
  expect(() => game.submit({ kind: "move", x: NaN, y: 0 })).toThrow(CommandError);
  expect(() => game.submit({ kind: "leave" } as unknown as Intent)).toThrow(CommandError);
  game.submit({ kind: "stop" });
  stage.run(3 * TICK_MS);
  expect(game.status.ended).toBeUndefined();
});

test("the snapshot is the same object until the state changes", async () => {
  const stage = new Stage();
  const { game } = await stage.playAlone();
  const first = game.snapshot();
  expect(game.update().current).toBe(first);
  stage.run(2 * TICK_MS);
  expect(game.snapshot().revision).toBeGreaterThan(first.revision);
  expect(first.tick).toBe(1);
});

test("the owner can pause and change speed", async () => {
  const stage = new Stage();
  const { game } = await stage.playAlone();
  const ticksInASecondAt = (pace: { paused?: boolean; speed?: number }): number => {
    game.pace?.set(pace);
    stage.run(2000);
    const before = game.snapshot().tick;
    stage.run(2000);
    return (game.snapshot().tick - before) / 2;
  };
  expect(ticksInASecondAt({ paused: true })).toBe(0);
  expect(ticksInASecondAt({ speed: 8 })).toBe(0);
  expect(ticksInASecondAt({ paused: false })).toBe(80);
  expect(ticksInASecondAt({ speed: 0.25 })).toBe(2.5);
  expect(() => game.pace?.set({ speed: 9 })).toThrow("from 0.25 to 8");
  expect(game.pace).toMatchObject({ paused: false, speed: 0.25 });
});

test("the room stops when its owner leaves", async () => {
  const stage = new Stage();
  const { game, room } = await stage.playAlone({ bots: 2 });
  game.leave();
  stage.run(10 * TICK_MS);
  expect(room.match.simulation.tick).toBe(1);
});

test("more bots than seats is refused with the reason", async () => {
  await expect(new Stage().playAlone({ bots: 4, pack: withSeats(4) })).rejects.toThrow("4 bots do not fit in 3 free");
});

describe("saves", () => {
  test("a loaded game goes on as the original did, with the save's bots", async () => {
    const [first, second] = [new Stage(), new Stage()];
    const [original, copy] = [await first.playAlone({ bots: 3 }), await second.playAlone({ bots: 6 })];
    first.run(150 * TICK_MS);
    const save = await first.settle(original.game.save());
    const savedAt = original.room.match.simulation.tick;
    copy.game.submit({ kind: "move", x: 1, y: 1 });
    await second.settle(copy.game.load(save));
    expect(copy.game.snapshot().tick).toBe(savedAt);
    expect(copy.game.drainEvents()).toEqual([]);
    first.run(100 * TICK_MS);
    second.run(100 * TICK_MS);
    expect(copy.game.status).toMatchObject({
      confirmedHash: formatHash(original.room.match.simulation.hash()),
      desyncs: 0,
    });
    expect(presentPlayers(copy.game)).toEqual(["Solo", "Bot 1", "Bot 2", "Bot 3"]);
  });

  test("the people of a save leave, and the owner takes over from a bot in their seat", async () => {
    const shared = new SharedRoom();
    shared.room.match.addBots(2);
    await shared.join("Ada");
    const stage = new Stage();
    const { game } = await stage.playAlone();
    await stage.settle(game.load(shared.room.match.save()));
    stage.run(3 * TICK_MS);
    expect(presentPlayers(game)).toEqual(["Solo", "Bot 2"]);
    expect(game.snapshot().player(game.playerId)?.bot).toBeUndefined();
  });

  test("a bad save is refused with its cause, and changes nothing", async () => {
    const stage = new Stage();
    const { game, room } = await stage.playAlone({ bots: 2 });
    const good = await stage.settle(game.save());
    stage.run(10 * TICK_MS);
    game.pace?.set({ paused: true });
    const before = room.match.simulation.hash();
    const flipped = (at: number): Uint8Array => good.with(at, good[at] ^ 2);
    const cases: [Uint8Array, string][] = [
      [new Uint8Array(), "it is empty"],
      [good.subarray(0, 300), "cut short"],
      [flipped(good.indexOf("1".charCodeAt(0))), "its version is 3"],
      [flipped(60), "does not match its checksum"],
      [encodeSave({ ...decodeSave(good), game: "chess" }), 'it is from the game "chess"'],
      [encodeSave({ ...decodeSave(good), pending: [{ kind: 0, player: 1, words: [2 ** 40] }] }), "list of commands"],
    ];
    for (const [save, cause] of cases) await expect(stage.settle(game.load(save))).rejects.toThrow(cause);
    expect(room.match.simulation.hash()).toBe(before);
    expect(game.status).toMatchObject({ confirmedHash: formatHash(before), ended: undefined });
  });

  test("only an owner may save, load or pause", async () => {
    const game = await new SharedRoom().join("Ada");
    await expect(game.save()).rejects.toThrow("only the room's owner may save");
    await expect(game.load(new Uint8Array())).rejects.toThrow("only the room's owner may load");
    expect(game.pace).toBeUndefined();
  });
});
