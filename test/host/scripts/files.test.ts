import { expect, test } from "vitest";
import { hamletWith } from "../../support/scripted.ts";
import { started } from "./running.ts";

test("a script with CRLF and a byte order mark has the same fingerprint, and runs", () => {
  const script = '-- A greeting\ngame.callbacks("green").enter(function()\n  print([[a\nb]] == "a\\nb")\nend)\n';
  const saved = `\uFEFF${script.replaceAll("\n", "\r\n")}`;
  expect(hamletWith({ "a.lua": saved }).fingerprint).toBe(hamletWith({ "a.lua": script }).fingerprint);
  expect(started(saved)).toMatchObject({ faults: [], printed: ["true"] });
});
