import { expect, test } from "vitest";
import { MAX_BOTS, readRoute, writeRoute } from "../../../client/app/route.ts";

test.each([
  ["", undefined],
  ["?quality=low", undefined],
  ["?game=a", { game: "a", bots: 0 }],
  ["?game=a&bots=3", { game: "a", bots: 3 }],
  ["?game=a&bots=-1", { game: "a", bots: 0 }],
  ["?game=a&bots=many", { game: "a", bots: 0 }],
  ["?game=a&bots=1e9", { game: "a", bots: MAX_BOTS }],
  ["?game=a&room=b", { room: "b" }],
  ["?room=b&token=north", { room: "b", token: "north" }],
  ["?room=b&spectate", { room: "b", spectate: true }],
  ["?room=b&spectate=true&token=north", { room: "b", spectate: true }],
])("%j leads to %j", (search, destination) => {
  expect(readRoute(search)).toEqual(destination);
});

test("going somewhere else keeps the other parameters", () => {
  expect(writeRoute("?game=a&bots=2&quality=low", { room: "b&c" })).toBe("quality=low&room=b%26c");
  expect(writeRoute("?room=b&token=north&spectate&quality=low", undefined)).toBe("quality=low");
});
