import type { Look } from "../../host/pack/look/look.ts";
import type { Point } from "../../host/simulation/queries.ts";
import type { OrbitCamera } from "../scene/camera.ts";
import { settings } from "../settings/settings.ts";
import { synthesise, type Synthesiser } from "./synthesis.ts";
import { Voices } from "./voices.ts";

const HEARING_CELLS = 26;

export interface Output {
  readonly synthesiser: Synthesiser;
  readonly context: AudioContext;
  readonly input: AudioNode;
}

let output: Output | undefined;

/** Call it on a click or a key: browsers allow no sound before one, and ZzFX opens its context as it loads. */
export async function wakeAudio(): Promise<void> {
  const { ZZFX } = await import("zzfx");
  const context = ZZFX.audioContext;
  if (!output) {
    output = { synthesiser: ZZFX, context, input: new DynamicsCompressorNode(context) };
    output.input.connect(context.destination);
  }
  if (context.state !== "running") await context.resume();
}

/** There is none until a click or a key has woken it. */
export function audioOutput(): Output | undefined {
  return output?.context.state === "running" ? output : undefined;
}

export function bufferOf(samples: Float32Array<ArrayBuffer>, { synthesiser, context }: Output): AudioBuffer {
  const buffer = context.createBuffer(1, Math.max(1, samples.length), synthesiser.sampleRate);
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** Plays a pack's sounds as heard from the camera's focus. */
export class Speaker {
  private readonly buffers = new Map<string, AudioBuffer>();
  private readonly voices = new Voices();

  constructor(
    private readonly sounds: Look["sounds"],
    private readonly camera: OrbitCamera,
  ) {}

  play(id: string, at: Point): void {
    const sound = this.sounds[id];
    if (!sound || output?.context.state !== "running") return;
    const { loudness, pan } = sound.everywhere ? { loudness: 1, pan: 0 } : this.hear(at);
    const gain = loudness * settings.value.volume;
    if (gain < 0.01) return;
    const { context, input } = output;
    const buffer = this.bufferOf(id, output);
    if (!this.voices.claim(id, context.currentTime, buffer.duration, loudness > 0.85)) return;
    const playbackRate = 1 + sound.variety * (Math.random() * 2 - 1);
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    source.connect(new GainNode(context, { gain })).connect(new StereoPannerNode(context, { pan })).connect(input);
    source.start();
  }

  private hear({ x, y }: Point): { loudness: number; pan: number } {
    const { focus, yaw } = this.camera;
    const [dx, dy] = [(x - focus.x) / HEARING_CELLS, (y - focus.z) / HEARING_CELLS];
    return { loudness: Math.max(0, 1 - Math.hypot(dx, dy)) ** 2, pan: dx * Math.cos(yaw) - dy * Math.sin(yaw) };
  }

  private bufferOf(id: string, output: Output): AudioBuffer {
    if (!this.buffers.has(id)) this.buffers.set(id, bufferOf(synthesise(output.synthesiser, this.sounds[id]), output));
    return this.buffers.get(id)!;
  }
}
