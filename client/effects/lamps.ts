import type { Emitter, Look, Model } from "../../host/pack/look/look.ts";
import type { Point } from "../../host/simulation/queries.ts";
import type { Clock } from "../play/clock.ts";
import type { Area } from "../scene/camera.ts";
import { linear } from "../scene/colors.ts";
import type { LightMap } from "../scene/light-map.ts";
import type { Glows } from "./glows.ts";
import type { Particles } from "./particles.ts";

const TRAIL_PUFFS_A_SECOND = 14;
const MAX_SHOCKWAVES = 24;
/** A part that glows less than this has no halo. */
const HALO_GLOW = 0.75;

interface Shockwave extends Point {
  readonly emitter: Emitter;
  readonly reach: number;
  readonly bornAt: number;
}

/** What gives off light or particles: models with a light or a trail, bursts, and the weather. */
export class Lamps {
  private shockwaves: Shockwave[] = [];

  constructor(
    private readonly look: Look,
    private readonly clock: Clock,
    private readonly lightMap: LightMap,
    private readonly glows: Glows,
    private readonly particles: Particles,
  ) {}

  /** For one frame. `quirk` keeps neighbours from flickering in step. */
  shine({ light, trail, parts, scale }: Model, x: number, y: number, z: number, quirk: number, level = 1): void {
    if (trail && this.puffIsDue(quirk)) this.burst(trail, { x, y }, 0, z);
    if (!light || level === 0) return;
    const phase = this.clock.seconds + quirk * 50;
    const strength = level * (0.9 + 0.06 * Math.sin(phase * 7) + 0.04 * Math.sin(phase * 17));
    this.lightMap.light(x, y, light.radius, linear(light.color), strength);
    const source = parts.findLast((part) => part.glow >= HALO_GLOW);
    if (!source) return;
    const radius = Math.sqrt(light.radius) * 0.7;
    this.glows.halo({ x, y }, z + source.at[1] * scale, radius, linear(light.color), strength * 0.75);
  }

  /** Plays one of the pack's particle effects. `reach` is how far its rings spread, if it is not zero. */
  burst(effect: string, { x, y }: Point, reach = 0, z = 0): void {
    const bornAt = this.clock.seconds;
    for (const emitter of this.look.particles[effect] ?? []) {
      this.particles.emit(emitter, { x, y, z }, bornAt, reach);
      if (emitter.shape !== "ring" || !emitter.glow || this.shockwaves.length >= MAX_SHOCKWAVES) continue;
      this.shockwaves.push({ x, y, emitter, bornAt, reach: reach || emitter.speed * emitter.life });
    }
  }

  clear(): void {
    this.shockwaves = [];
    this.particles.clear();
  }

  draw({ x, y, reach }: Area, weather: string | undefined): void {
    const anywhere = (centre: number): number => centre + (Math.random() * 2 - 1) * reach * 0.8;
    if (weather && this.puffIsDue(0)) this.strew(weather, () => ({ x: anywhere(x), y: anywhere(y), z: 0 }));
    const { seconds } = this.clock;
    this.shockwaves = this.shockwaves.filter(({ bornAt, emitter }) => seconds - bornAt < emitter.life);
    for (const wave of this.shockwaves) {
      const left = 1 - (seconds - wave.bornAt) / wave.emitter.life;
      const color = linear(wave.emitter.colors[0]);
      this.glows.ring(wave, wave.reach * (1 - left * left), color, left);
      this.lightMap.light(wave.x, wave.y, wave.reach * 1.8, color, left);
    }
  }

  /** Each particle of a burst starts at a place of its own, or rain would fall in clumps. */
  private strew(effect: string, place: () => Point & { z: number }): void {
    for (const emitter of this.look.particles[effect] ?? []) {
      const [times, each] = emitter.shape === "ring" ? [1, emitter] : [emitter.count, { ...emitter, count: 1 }];
      for (let time = 0; time < times; time++) this.particles.emit(each, place(), this.clock.seconds);
    }
  }

  private puffIsDue(quirk: number): boolean {
    const puffsBy = (seconds: number): number => Math.floor(seconds * TRAIL_PUFFS_A_SECOND + quirk);
    return puffsBy(this.clock.seconds) > puffsBy(this.clock.seconds - this.clock.elapsed);
  }
}
