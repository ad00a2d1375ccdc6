import { expect, test, vi } from "vitest";
import { MAX_COMPARISONS } from "../../../host/pack/limits.ts";
import { Site } from "../../../host/pack/source/site.ts";
import { mistakes } from "../../support/yaml-pack.ts";

const work = vi.hoisted(() => ({ comparisons: 0 }));
vi.mock("fastest-levenshtein", async (original) => {
  const { distance } = await original<typeof import("fastest-levenshtein")>();
  return { distance: (a: string, b: string) => (work.comparisons++, distance(a, b)) };
});

function spawners(count: number, prefix: string): string {
  const type = (index: number): string => `  t${index}: { extends: stone, on: { used: { spawn: ${prefix}${index} } } }`;
  return `types:\n${Array.from({ length: count }, (_, index) => type(index)).join("\n")}`;
}

test.each(["t", "wrong"])(
  "ten times the types that spawn %s0 and so on take at most ten times the look-ups",
  (prefix) => {
    const [few, many] = [10, 100].map((count) => {
      const spy = vi.spyOn(Site.prototype, "at");
      expect(mistakes(spawners(count, prefix))).toHaveLength(prefix === "t" ? 0 : count);
      const { length } = spy.mock.calls;
      spy.mockRestore();
      return length;
    });
    expect(many / few).toBeGreaterThan(2);
    expect(many / few).toBeLessThanOrEqual(10);
  },
);

test("many mistakes among many ids are all reported, with a bounded search for suggestions", () => {
  work.comparisons = 0;
  const found = mistakes(spawners(1000, "u"));
  expect([found.length, found[0]]).toEqual([1000, expect.stringContaining('did you mean "t0"?')]);
  expect(work.comparisons).toBeLessThanOrEqual(MAX_COMPARISONS);
});
