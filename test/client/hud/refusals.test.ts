import { expect, test } from "vitest";
import { explainRefusal, REFUSALS, STALE_ANSWER } from "../../../client/hud/refusals.ts";
import { kernel } from "../../support/kernel.ts";

test("every reason that is reworded is one that the kernel gives", () => {
  expect(kernel.schema.reasons).toEqual(expect.arrayContaining([...Object.keys(REFUSALS), STALE_ANSWER]));
});

test("any other reason is passed on", () => {
  expect(explainRefusal("the command is malformed")).toBe("Refused: the command is malformed");
});
