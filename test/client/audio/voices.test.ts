import { expect, test } from "vitest";
import { MAX_VOICES, MAX_VOICES_A_SOUND, Voices } from "../../../client/audio/voices.ts";

function granted(attempts: number, claim: (attempt: number) => boolean): number {
  return Array.from({ length: attempts }, (_, attempt) => claim(attempt)).filter(Boolean).length;
}

test("a thousand blows in one frame are one sound", () => {
  const voices = new Voices();
  expect(granted(1000, () => voices.claim("blow", 0, 1, true))).toBe(1);
});

test("a sound overlaps itself only so often, and plays again once it has ended", () => {
  const voices = new Voices();
  expect(granted(20, (attempt) => voices.claim("blow", attempt / 10, 5, true))).toBe(MAX_VOICES_A_SOUND);
  expect(voices.claim("blow", 6, 5, true)).toBe(true);
});

test("distant sounds leave voices free for urgent ones", () => {
  const voices = new Voices();
  const distant = granted(100, (attempt) => voices.claim(`far ${attempt}`, 0, 1, false));
  const urgent = granted(100, (attempt) => voices.claim(`near ${attempt}`, 0, 1, true));
  expect(urgent).toBeGreaterThan(0);
  expect(distant + urgent).toBe(MAX_VOICES);
});
