import { expect, test } from "vitest";
import { serverAddress } from "../../../host/net/address.ts";

test.each([
  ["http://127.0.0.1:8080/", "ws://127.0.0.1:8080/ws", undefined],
  ["http://[::1]:8080", "ws://[::1]:8080/ws", undefined],
  ["ws://localhost:1/ws", "ws://localhost:1/ws", undefined],
  ["https://localhost/games/?room=keep#top", "wss://localhost/games/ws", "keep"],
])("%s has its socket at %s", (url, socketUrl, room) => {
  expect(serverAddress(url)).toEqual({ socketUrl, room, baseUrl: socketUrl.replace(/^ws(.*)ws$/, "http$1") });
});

test.each(["", "localhost:8080", "127.0.0.1:8080", "ftp://localhost/"])("%j is refused, with an example", (url) => {
  expect(() => serverAddress(url)).toThrow("such as http://127.0.0.1:8080/");
});
