import { expect, test, vi } from "vitest";
import { synthesise, synthesiseLoop } from "../../../client/audio/synthesis.ts";
import { lookSections } from "../../../host/pack/look/schema.ts";
import { loadPack } from "../../../server/packs/load.ts";

// ZzFX opens a context as it loads, and building samples does not use it.
vi.stubGlobal("AudioContext", class {});
const { ZZFX } = await import("zzfx");

function render(sound: object): Float32Array {
  return synthesise(ZZFX, lookSections.sounds.parse({ sound }).sound);
}

function hertzAt(samples: Float32Array, seconds: number): number {
  const tenth = samples.subarray((seconds - 0.05) * ZZFX.sampleRate, (seconds + 0.05) * ZZFX.sampleRate);
  return tenth.filter((sample, at) => sample >= 0 && tenth[at - 1] < 0).length * 10;
}

test("a slide is in hertz a second", () => {
  expect(hertzAt(render({ frequency: 1000, slide: 2000, sustain: 1 }), 0.5) / 2000).toBeCloseTo(1, 1);
});

test("notes are semitones, a beat apart", () => {
  const samples = render({ frequency: 500, sustain: 0.3, notes: [0, 12], beat: 0.5 });
  expect(hertzAt(samples, 0.2) / 500).toBeCloseTo(1, 1);
  expect(hertzAt(samples, 0.7) / 1000).toBeCloseTo(1, 1);
});

test("each of Horde's sounds is audible and does not clip", async () => {
  const sounds = Object.entries((await loadPack("horde")).look.sounds);
  expect(sounds).not.toEqual([]);
  for (const [id, sound] of sounds) {
    const peak = synthesise(ZZFX, sound).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    expect(peak, id).toBeGreaterThan(0.04);
    expect(peak, id).toBeLessThan(1);
  }
});

test("a loop whose swell is as long as its fade never falls silent", () => {
  const { hum } = lookSections.sounds.parse({ hum: { frequency: 200, attack: 0.2, sustain: 0.1, release: 0.2 } });
  const loop = synthesiseLoop(ZZFX, hum);
  const peak = (from: number): number => Math.max(...loop.subarray(from).subarray(0, 400));
  expect(loop.length / ZZFX.sampleRate).toBeCloseTo(0.3);
  for (const from of [0, loop.length - 400]) expect(peak(from) / peak(0.25 * ZZFX.sampleRate)).toBeCloseTo(1, 1);
});
