import { expect, test } from "vitest";
import { applyPatch, patchBetween, reversed } from "../../../../server/dev/editor/patch.ts";
import { addToYaml, removeFromYaml } from "../../../../server/dev/editor/yaml-edits.ts";

const add = (text: string): string => addToYaml(text, ["p"], { to: "mapping", items: ["n: 1"] });
const withEnds = (end: string, text: string): string => text.replaceAll("\n", end);

test.each([
  ["a block", "p:\n    a: 1 # one\n\n# next\nq: 2\n", "p:\n    a: 1 # one\n    n: 1\n\n# next\nq: 2\n"],
  ["a nested block", "p:\n  a:\n    b:\n    - 1\n  # end\n", "p:\n  a:\n    b:\n    - 1\n  n: 1\n  # end\n"],
  ["a block that ends in text", "p:\n  a: |\n    x\nq: 2\n", "p:\n  a: |\n    x\n  n: 1\nq: 2\n"],
  ["a last line with no end", "p:\n  a: 1", "p:\n  a: 1\n  n: 1"],
  ["braces", "p: { a: 1 } # c\n", "p: { a: 1, n: 1 } # c\n"],
  ["empty braces", "p: {}\n", "p: {n: 1}\n"],
  ["an empty section", "p: # none yet\nq: 2\n", "p: # none yet\n  n: 1\nq: 2\n"],
  ["a missing section", "q: 2\n", "q: 2\n\np:\n  n: 1\n"],
  ["a file with a byte order mark", "\uFEFFp:\n  a: 1\n", "\uFEFFp:\n  a: 1\n  n: 1\n"],
  ["the second document", "q: 2\n---\np:\n  a: 1\n", "q: 2\n---\np:\n  a: 1\n  n: 1\n"],
])("an entry is added to %s, and nothing else changes", (_, before, after) => {
  for (const end of ["\n", "\r\n", "\r"]) expect(add(withEnds(end, before))).toBe(withEnds(end, after));
});

test.each([
  ["p:\n  # first\n  a: 1\n  n:\n    x: 1\n  # last\n  b: 2\n", "p:\n  # first\n  a: 1\n  # last\n  b: 2\n"],
  ["p:\n  n: 1\nq: 2\n", "p:\nq: 2\n"],
  ['p: { "n": { x: 1 }, b: 2 }\n', "p: { b: 2 }\n"],
  ["p: { a: 1, n: 2 } # c\n", "p: { a: 1 } # c\n"],
])("an entry is removed from %j", (before, after) => {
  for (const end of ["\n", "\r\n"]) {
    expect(removeFromYaml(withEnds(end, before), ["p"], (key) => key === "n")).toBe(withEnds(end, after));
  }
});

test("a list that loses every item is still a list", () => {
  expect(removeFromYaml("p:\n- 1\n- 2\n", ["p"], () => true)).toBe("p:\n  []\n");
  expect(removeFromYaml("p: [1, 2]\n", ["p"], () => true)).toBe("p: []\n");
});

test("what comes from an alias is refused", () => {
  expect(() => add("q: &q { a: 1 }\np: *q\n")).toThrow("p comes from an alias");
});

test("a patch follows lines that have moved, and refuses lines that have changed", () => {
  const undo = reversed(patchBetween("a\nb\n", "a\nnew\nb\n"));
  expect(applyPatch("top\na\nnew\nb\n", undo)).toBe("top\na\nb\n");
  expect(applyPatch("a\nnewer\nb\n", undo)).toBeUndefined();
  expect(applyPatch("top\na\nb\n", reversed(undo))).toBe("top\na\nnew\nb\n");
});
