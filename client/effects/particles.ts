import { CustomBlending, OneFactor, type Color, type Mesh } from "three";
import type { Emitter } from "../../host/pack/look/look.ts";
import type { Point } from "../../host/simulation/queries.ts";
import { linear } from "../scene/colors.ts";
import { quads } from "../scene/quads.ts";

const MAX_PARTICLES = 4000;

interface Particle extends Point {
  readonly z: number;
  readonly emitter: Emitter;
  readonly bornAt: number;
  readonly life: number;
  /** How far it spreads over its whole life. */
  readonly dx: number;
  readonly dy: number;
  readonly rise: number;
  readonly size: number;
  readonly color: Color;
}

const vertexShader = /* glsl */ `
  attribute vec4 spot, paint;
  varying vec2 vOffset;
  varying vec4 vPaint;
  void main() {
    vOffset = position.xy;
    vPaint = paint;
    gl_Position = projectionMatrix * (viewMatrix * vec4(spot.xyz, 1.) + vec4(position.xy * spot.w, spot.w, 0.));
  }`;

// With premultiplied alpha, a low alpha adds light. Sparks and chips can then share a draw call.
const fragmentShader = /* glsl */ `
  varying vec2 vOffset;
  varying vec4 vPaint;
  void main() {
    float chip = smoothstep(1., .85, abs(vOffset.x) + abs(vOffset.y));
    float spark = pow(max(0., 1. - length(vOffset)), 1.5) * 1.4;
    gl_FragColor = vec4(vPaint.rgb, 1.);
    #include <colorspace_fragment>
    gl_FragColor = mix(gl_FragColor * chip, vec4(gl_FragColor.rgb, .55) * spark, vPaint.a);
  }`;

function near(value: number): number {
  return value * (0.6 + Math.random() * 0.8);
}

export class Particles {
  private live: Particle[] = [];
  private readonly specks = quads(["spot", "paint"], {
    vertexShader,
    fragmentShader,
    blending: CustomBlending,
    blendSrc: OneFactor,
  });

  get mesh(): Mesh {
    return this.specks.mesh;
  }

  /** `reach` is how far a ring spreads. Bursts leave the last quarter of the pool to rings, which show an attack's area. */
  emit(emitter: Emitter, { x, y, z }: Point & { z: number }, seconds: number, reach = 0): void {
    const ring = emitter.shape === "ring";
    if (this.live.length + emitter.count > MAX_PARTICLES * (ring ? 1 : 0.75)) return;
    for (let index = 0; index < emitter.count; index++) {
      const angle = (ring ? index / emitter.count : Math.random()) * 2 * Math.PI;
      const travel = emitter.speed * emitter.life;
      const spread = ring ? (reach || travel) * (1 - Math.random() * 0.12) : travel * Math.random();
      const color = linear(emitter.colors[Math.floor(Math.random() * emitter.colors.length)]);
      const [dx, dy] = [Math.cos(angle) * spread, Math.sin(angle) * spread];
      const [life, rise, size] = [near(emitter.life), near(emitter.rise), near(emitter.size)];
      this.live.push({ emitter, x, y, z, dx, dy, bornAt: seconds, life, rise, size, color });
    }
  }

  clear(): void {
    this.live = [];
  }

  draw(seconds: number): void {
    this.live = this.live.filter(({ bornAt, life }) => seconds - bornAt < life);
    for (const { emitter, x, y, z, dx, dy, bornAt, life, rise, size, color } of this.live) {
      const age = seconds - bornAt;
      const left = 1 - age / life;
      const travelled = 1 - left * left;
      const above = z + Math.max(0.03, emitter.height + rise * age - (emitter.gravity * age * age) / 2);
      const swell = Math.min(1, left * 2.5, 0.4 + (1 - left) * 6);
      this.specks
        .put(x + dx * travelled, above, y + dy * travelled, size * swell * (emitter.glow ? 1 : 0.6))
        .put(color.r, color.g, color.b, Number(emitter.glow));
    }
    this.specks.commit();
  }
}
