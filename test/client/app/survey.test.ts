import { expect, test } from "vitest";
import { MAX_SURVEYED_ROOMS, survey, type Survey } from "../../../client/app/survey.ts";
import { serveHttp } from "../../support/http.ts";

const answering = async (body: string, status = 200): Promise<Survey> =>
  survey(await serveHttp((_, response) => response.writeHead(status, { Location: "/" }).end(body)));

test("whatever is not a room is dropped, and the rest is made plain and small", async () => {
  const odd = { id: "a", game: "g", name: "x\u202e".repeat(99), title: {}, mods: [1, "m"], players: -1, tick: 1e99 };
  const found = await answering(JSON.stringify([null, 7, { id: 1, game: "g" }, { id: "", game: "g" }, odd, odd]));
  const plain = { id: "a", game: "g", name: "x ".repeat(30), title: "g", mods: ["m"], mode: "" };
  expect(found).toEqual({
    rooms: [{ ...plain, players: 0, maxPlayers: 0, tick: 0 }],
    pingMs: expect.any(Number) as number,
  });
});

test("a long list is cut", async () => {
  const rooms = Array.from({ length: 1000 }, (_, index) => ({ id: String(index), game: "g" }));
  expect(await answering(JSON.stringify(rooms))).toHaveProperty("rooms.length", MAX_SURVEYED_ROOMS);
});

test.each([
  ["its answer is not a list of rooms", "<html>", 200],
  ["its answer is not a list of rooms", '{"length":3}', 200],
  ["its answer is over 4 MiB", " ".repeat(5 << 20), 200],
  ["it answers with HTTP 502", "", 502],
  ["it cannot be reached", "", 302],
])("%s", async (fault, body, status) => {
  expect(await answering(body, status)).toEqual({ fault });
});

test("a server that never finishes is given up on", async () => {
  const url = await serveHttp((_, response) => void response.write("["));
  expect(await survey(url, 50)).toEqual({ fault: "it is too slow to answer" });
});
