import type { Sound } from "../../host/pack/look/look.ts";
import { settings } from "../settings/settings.ts";
import { audioOutput, bufferOf, type Output } from "./speaker.ts";
import { synthesiseLoop } from "./synthesis.ts";

/** A fade is down to a twentieth after three of these. */
const FADE_SECONDS = 0.25;

interface Loop {
  readonly sound: Sound;
  readonly source: AudioBufferSourceNode;
  readonly fader: GainNode;
  level: number;
}

/** The sound that repeats in the background of a scene. */
export class Ambience {
  private loop?: Loop;
  private readonly hush = (): void => this.play(undefined);

  constructor() {
    // A hidden page gets no frames, so nothing else would stop it.
    document.addEventListener("visibilitychange", this.hush);
  }

  get playing(): Sound | undefined {
    return this.loop?.sound;
  }

  /** Call it each frame. A change of sound is a cross-fade. */
  play(sound: Sound | undefined): void {
    if (this.loop && this.loop.sound !== sound) {
      fade(this.loop, 0);
      this.loop.source.stop(this.loop.source.context.currentTime + FADE_SECONDS * 6);
      this.loop = undefined;
    }
    const output = audioOutput();
    if (!sound || !output) return;
    this.loop ??= start(sound, output);
    if (this.loop.level !== settings.value.volume) fade(this.loop, settings.value.volume);
  }

  dispose(): void {
    document.removeEventListener("visibilitychange", this.hush);
    this.hush();
  }
}

function start(sound: Sound, output: Output): Loop {
  const { context, synthesiser, input } = output;
  const buffer = bufferOf(synthesiseLoop(synthesiser, sound), output);
  const [source, fader] = [
    new AudioBufferSourceNode(context, { buffer, loop: true }),
    new GainNode(context, { gain: 0 }),
  ];
  source.connect(fader).connect(input);
  source.start();
  return { sound, source, fader, level: 0 };
}

function fade(loop: Loop, level: number): void {
  loop.fader.gain.setTargetAtTime(level, loop.fader.context.currentTime, FADE_SECONDS);
  loop.level = level;
}
