import { expect, test } from "vitest";
import { digitOf, keysOf, movementBindings, rebind, shortcutName, SHORTCUTS } from "../../../client/input/bindings.ts";

const all = [...movementBindings(true), ...Object.values(SHORTCUTS)];
const [up, left] = all;

test.each([
  ["AZERTY", "KeyQ", "a", "a"],
  ["AZERTY", "Semicolon", "M", "m"],
  ["AZERTY", "KeyM", ",", ","],
  ["Turkish", "KeyI", "ı", "ı"],
  ["Russian", "KeyR", "к", "r"],
  ["Arabic", "KeyB", "لا", "b"],
  ["any", "Space", " ", "space"],
])("on %s, %s types %s and is the shortcut %s", (_, code, key, name) => expect(shortcutName({ code, key })).toBe(name));

test("the top row gives digits without Shift", () => expect(digitOf({ code: "Digit2", key: "é" })).toBe("2"));

test("a key that is rebound is taken from a movement by its place, and from a shortcut by its letter", () => {
  const first = rebind(all, SHORTCUTS.stop, { code: "KeyW", key: "z" }, {})!;
  expect([keysOf(SHORTCUTS.stop, first), keysOf(up, first)]).toEqual([["z"], ["ArrowUp"]]);
  const second = rebind(all, left, { code: "KeyW", key: "z" }, first)!;
  expect([keysOf(SHORTCUTS.stop, second), keysOf(left, second)]).toEqual([[], ["KeyW"]]);
});

test.each(["Escape", "F2", "Shift", "Dead"])("%s cannot be bound", (key) => {
  expect(rebind(all, up, { code: "Any", key }, {})).toBeUndefined();
});
