import { expect, test } from "vitest";
import { parseMap } from "../../../../host/pack/maps/map.ts";

const MOVING_AI = "type octile\nheight 2\nwidth 3\nmap\n.@T\nGSW\n";

test("a plain map has walls, ground and costs", () => {
  expect(parseMap("a.txt", "#.3\n~,:\n")).toMatchObject({
    width: 3,
    height: 2,
    costs: Uint8Array.of(0, 1, 3, 0, 1, 1),
  });
});

test.each([
  ["as published", MOVING_AI],
  ["with CRLF and a byte order mark", `\uFEFF${MOVING_AI.replaceAll("\n", "\r\n")}`],
  ["with blank lines and trailing spaces", `\n${MOVING_AI.replaceAll("\n", " \n")}\n\n`],
  ["with its width first and no last line end", "type octile\nWidth\t3\nHeight  2\nMAP\n.@T\nGSW"],
])("a Moving AI map reads the same %s", (_, text) => {
  expect(parseMap("a.map", text)).toMatchObject({ width: 3, height: 2, costs: Uint8Array.of(1, 0, 0, 1, 1, 0) });
});

test("a legend's characters can be in any script", () => {
  const legend = new Map(Object.entries({ "🌲": 0, 草: 2 }));
  expect(parseMap("a.txt", "🌲草\n草🌲", legend).costs).toEqual(Uint8Array.of(0, 2, 2, 0));
});

test.each<[string | Uint8Array, string]>([
  [" \n", "a:1:1: the map is empty"],
  ["...\n..\n", "a:2:3: this row has 2 cells, and the map is 3 wide"],
  ["...\n.x.\n", 'a:2:2: "x" is not a map character'],
  [MOVING_AI.replace("height 2", "height 3"), "the header gives 3 rows, and there are 2"],
  [MOVING_AI.replace("width 3", "width 99999"), "a:3:1: the width is"],
  [MOVING_AI.replace("width 3\n", ""), "the header gives no width"],
  [MOVING_AI.replace("map\n", ""), 'a:4:1: the header needs "height", "width" and then the line "map"'],
  [".".repeat(2049), "the limit is 2048 a side"],
  ['<?xml version="1.0"?>', "this is XML or JSON"],
  [Uint8Array.of(46, 10, 46, 0xe9), "a:2:2: this character is not valid UTF-8"],
])("a bad map is refused with its cause (%#)", (text, message) => {
  expect(() => parseMap("a", text)).toThrow(message);
});
