import { AdditiveBlending, type Mesh } from "three";
import type { Emitter } from "../../host/pack/look/look.ts";
import { linear } from "../scene/colors.ts";
import type { Spot } from "../scene/eye-camera.ts";
import { quads } from "../scene/quads.ts";
import type { LightMap } from "../scene/light-map.ts";
import type { Glows } from "./glows.ts";
import type { Particles } from "./particles.ts";

const MAX_TRACERS = 96;
const TRACER_SECONDS = 0.16;
const FLASH_COLOR = "#ffcf7a";
const BURST = { shape: "burst", height: 0, gravity: 9, shake: 0, glow: true } as const;
/** By the `name` of the event. A shot into the air hits nothing. */
const IMPACTS: Readonly<Record<string, Emitter | undefined>> = {
  world: { ...BURST, count: 9, colors: ["#ffe9a0", "#ffab45"], size: 0.05, life: 0.35, speed: 1.6, rise: 1.6 },
  body: { ...BURST, count: 12, colors: ["#ff6a4d", "#ffd9a0"], size: 0.07, life: 0.4, speed: 1.8, rise: 1.8 },
};

// A ribbon between two points, turned to the camera, and never much thinner than a pixel.
const vertexShader = /* glsl */ `
  attribute vec4 tail, tip;
  varying vec3 vTrace;
  void main() {
    vec3 point = mix(tail.xyz, tip.xyz, uv.x);
    vec3 across = normalize(cross(tip.xyz - tail.xyz, cameraPosition - point) + 1e-6);
    vTrace = vec3(uv.x, position.y, tail.w);
    float width = .006 + distance(point, cameraPosition) * .004;
    gl_Position = projectionMatrix * viewMatrix * vec4(point + across * position.y * width, 1.);
  }`;

const fragmentShader = /* glsl */ `
  varying vec3 vTrace;
  void main() {
    float core = 1. - abs(vTrace.y);
    gl_FragColor = vec4(1., .72 + .25 * core, .35 + .4 * core, core * vTrace.z * (.55 + .45 * vTrace.x));
  }`;

interface Tracer {
  readonly from: Spot;
  readonly to: Spot;
  readonly struck: boolean;
  readonly bornAt: number;
}

/** The flash, the tracer and the impact of hitscan shots. */
export class Shots {
  /** How many have been shown. */
  count = 0;
  private tracers: Tracer[] = [];
  private readonly ribbons = quads(["tail", "tip"], { vertexShader, fragmentShader, blending: AdditiveBlending });

  constructor(
    private readonly lightMap: LightMap,
    private readonly glows: Glows,
    private readonly particles: Particles,
  ) {}

  get mesh(): Mesh {
    return this.ribbons.mesh;
  }

  add(from: Spot, to: Spot, struck: string, bornAt: number): void {
    const impact = IMPACTS[struck];
    if (impact) this.particles.emit(impact, to, bornAt);
    if (this.tracers.push({ from, to, struck: impact !== undefined, bornAt }) > MAX_TRACERS) this.tracers.shift();
    this.count++;
  }

  draw(seconds: number): void {
    const color = linear(FLASH_COLOR);
    this.tracers = this.tracers.filter(({ bornAt }) => seconds - bornAt < TRACER_SECONDS);
    for (const { from, to, struck, bornAt } of this.tracers) {
      const left = 1 - (seconds - bornAt) / TRACER_SECONDS;
      const tail = (axis: keyof Spot): number => from[axis] + (to[axis] - from[axis]) * (1 - left) ** 3;
      this.ribbons.put(tail("x"), tail("z"), tail("y"), left).put(to.x, to.z, to.y, 0);
      this.lightMap.light(from.x, from.y, 3, color, left * left * 0.35);
      if (left > 0.6) this.glows.halo(from, from.z, 0.2, color, 1);
      if (struck) this.glows.halo(to, to.z, 0.35, color, left);
    }
    this.ribbons.commit();
  }
}
