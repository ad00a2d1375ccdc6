import type { ZZFX } from "zzfx";
import { WAVES, type Sound } from "../../host/pack/look/look.ts";

export type Synthesiser = Pick<typeof ZZFX, "sampleRate" | "buildSamples">;

/** Mixes a sound's notes into one channel. */
export function synthesise(synthesiser: Synthesiser, sound: Sound): Float32Array<ArrayBuffer> {
  const notes = sound.notes.map((note) => synthesiser.buildSamples(...parameters(sound, note)));
  const beat = Math.round(sound.beat * synthesiser.sampleRate);
  const mix = new Float32Array(beat * (notes.length - 1) + notes[0].length);
  notes.forEach((samples, index) => samples.forEach((sample, at) => (mix[index * beat + at] += sample || 0)));
  return mix;
}

/** One period of a sound that repeats, in which each swell overlaps the fade before it. */
export function synthesiseLoop(synthesiser: Synthesiser, sound: Sound): Float32Array<ArrayBuffer> {
  const once = synthesise(synthesiser, sound);
  const period = once.length - Math.floor(Math.min(sound.attack, sound.release) * synthesiser.sampleRate);
  const loop = once.slice(0, period);
  once.subarray(period).forEach((sample, at) => (loop[at] += sample));
  return loop;
}

/** In ZzFX's order and units: it slides in steps of 500 Hz a second, and filters at twice the frequency given. */
function parameters(sound: Sound, semitones: number): number[] {
  const { volume, attack, sustain, release, noise, echo, lowpass = 0 } = sound;
  const pitch = [sound.frequency * 2 ** (semitones / 12), attack, sustain, release];
  const tone = [WAVES.indexOf(sound.wave), 1, sound.slide / 500, 0, 0, 0, 0, noise];
  return [volume, 0, ...pitch, ...tone, 0, 0, echo, 1, 0, 0, -lowpass / 2];
}
