import { expect, test } from "vitest";
import { ChatLog, FRESH_MS, MAX_CHAT_LINES, MAX_FRESH_LINES } from "../../../client/hud/chat-log.ts";

test("a flood is bounded, the closed chat shows its end for a while, and the history stays", () => {
  const log = new ChatLog();
  log.take(
    Array.from({ length: 500 }, (_, index) => ({ player: 1, name: "Ada", text: `${index}` })),
    1000,
  );
  expect(log.fresh(1000).length).toBe(MAX_FRESH_LINES);
  expect(log.fresh(1000).at(-1)!.text).toBe("499");
  expect(log.fresh(1000 + FRESH_MS)).toEqual([]);
  expect(log.lines.length).toBe(MAX_CHAT_LINES);
});
