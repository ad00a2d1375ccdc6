import { describe, expect, it } from "vitest";
import { ELSEWHERE, FIRST_CONTAINER_SLOT as SHELF } from "../../../host/inventory/views.ts";
import { camp } from "./camp.ts";

const move = (from: number, to: number, count?: number) => ({ kind: "moveStack", from, to, count }) as const;

/** Player 1 has a chest open, with 10 logs, 4 planks and 2 logs in it. */
function stocked(changes?: Record<string, string>, owner = 0) {
  const game = camp(changes).give({ log: 12, plank: 4 });
  const chest = game.spawn("chest", 11.5, 10, owner);
  game.step([1, { kind: "use", target: chest }], [1, move(0, SHELF)], [1, move(2, SHELF + 1)], [1, move(1, SHELF + 2)]);
  return { game, chest };
}

describe("a container", () => {
  it("takes stacks out of the player's totals, and gives them back", () => {
    const { game } = stocked();
    expect([game.opened(), game.has()]).toEqual(["10 log, 4 plank, 2 log", {}]);
    game.give({ gem: 7, log: 9 }).send(move(0, SHELF + 1));
    expect([game.opened(), game.has()]).toEqual(["10 log, 7 gem, 2 log", { log: 9, plank: 4 }]);
    game.send(move(1, ELSEWHERE));
    expect([game.opened(), game.bag()]).toEqual(["10 log, 7 gem, 10 log", "4 plank, 1 log, -, -"]);
    game.send(move(SHELF, ELSEWHERE));
    expect([game.opened(), game.bag()]).toEqual(["-, 7 gem, 10 log", "4 plank, 10 log, 1 log, -"]);
  });

  it("shows each opener what another does, and gives a stack to only one of them", () => {
    const { game, chest } = stocked();
    game.join(2).send({ kind: "use", target: chest }, 2);
    expect(game.step([2, move(SHELF, 0)], [1, move(SHELF, 0)])).toEqual(["the slot is empty"]);
    expect([game.opened(1), game.opened(2), game.has(2)]).toEqual([
      "-, 4 plank, 2 log",
      "-, 4 plank, 2 log",
      { log: 10 },
    ]);
  });

  it.each([
    ["asks", (game) => game.send({ kind: "close" })],
    ["walks off", (game) => game.moveTo(16, 10)],
    ["dies", (game) => game.call("hurt", game.body().id, 100)],
    [
      "leaves and comes back",
      (game) => game.step([1, { kind: "leave" }], [1, { kind: "join", name: "", resume: true }]),
    ],
  ])("closes, and leaves no copy, when its opener %s", (_, act) => {
    const { game } = stocked();
    act(game);
    expect([game.opened(), Array.from(game.state.column("players", "openCount"))]).toEqual([undefined, [0, 0, 0]]);
    expect(game.send(move(SHELF, 0))).toBeDefined();
  });

  it("is closed to a stranger if it has an owner", () => {
    const { game, chest } = stocked({}, 1);
    expect(game.join(2).send({ kind: "use", target: chest }, 2)).toMatch(/somebody else/);
    expect([game.opened(1), game.opened(2)]).toEqual(["10 log, 4 plank, 2 log", undefined]);
  });

  it.each([
    ["is removed", (game, chest) => game.send({ kind: "remove", target: chest }, 0)],
    ["becomes something else", (game, chest) => game.call("petrify", chest)],
  ])("spills when it %s", (_, act) => {
    const { game, chest } = stocked();
    act(game, chest);
    expect([game.lying(), game.opened()]).toEqual([["10 log", "4 plank", "2 log"], undefined]);
    expect(game.state.column("stacks", "holder").length).toBe(0);
  });

  it("keeps what fits when it becomes a smaller one", () => {
    const { game, chest } = stocked();
    game.send(move(SHELF, 0, 5));
    game.call("shrink", chest);
    expect([game.opened(), game.lying()]).toEqual(["7 log", ["4 plank"]]);
  });

  it("gives its owner what cannot lie in the world", () => {
    const { game, chest } = stocked({ ", drop: sack": "" }, 1);
    game.send({ kind: "remove", target: chest }, 0);
    expect(game.bag()).toBe("10 log, 4 plank, 2 log, -");
  });

  it("refuses a new stack, and loses nothing, while the pool is full", () => {
    const { game } = stocked({ "player: {": "game: { capacity: { stacks: 2 } }\nplayer: {" });
    expect(game.send(move(1, SHELF + 2))).toBe("the game has no room for more stacks in containers");
    expect(game.send(move(SHELF, SHELF + 2))).toBeUndefined();
    expect([game.opened(), game.bag()]).toEqual(["-, 4 plank, 10 log", "-, 2 log, -, -"]);
  });
});
