import type { Color, Mesh } from "three";
import type { Point } from "../../host/simulation/queries.ts";
import { quads } from "../scene/quads.ts";

const Kind = { ring: 0, halo: 1, sweep: 2 } as const;

const vertexShader = /* glsl */ `
  attribute vec4 spot, glow, form;
  varying vec2 vOffset;
  varying vec4 vGlow, vForm;
  void main() {
    vOffset = position.xy;
    vGlow = glow;
    vForm = form;
    vec2 corner = position.xy * spot.w;
    vec4 view = int(form.x) == ${Kind.halo}
      ? viewMatrix * vec4(spot.xyz, 1.) + vec4(corner, spot.w * .5, 0.)
      : viewMatrix * vec4(spot.xyz + vec3(corner.x, 0., corner.y), 1.);
    gl_Position = projectionMatrix * view;
  }`;

const fragmentShader = /* glsl */ `
  varying vec2 vOffset;
  varying vec4 vGlow, vForm;
  void main() {
    int kind = int(vForm.x + .5);
    float radius = length(vOffset);
    float edge = smoothstep(1., .95, radius);
    float strength = edge * (smoothstep(.95 - vForm.y, .95, radius) * .9 + .06);
    if (kind == ${Kind.halo}) strength = pow(max(0., 1. - radius), 2.5);
    if (kind == ${Kind.sweep}) {
      float behind = mod((vForm.y - atan(vOffset.y, vOffset.x)) * vForm.z, 6.2832);
      strength = edge * smoothstep(.45 + behind * .2, .98, radius) * smoothstep(2.2, 0., behind);
    }
    gl_FragColor = vec4(vGlow.rgb, 1.);
    #include <colorspace_fragment>
    gl_FragColor.a = strength * vGlow.a;
  }`;

/** Shapes of light that last one frame: rings on the ground, haloes, and the sweep of a blade. */
export class Glows {
  private readonly shapes = quads(["spot", "glow", "form"], { vertexShader, fragmentShader });

  constructor(private readonly floorAt: (x: number, y: number, z?: number) => number = () => 0) {}

  get mesh(): Mesh {
    return this.shapes.mesh;
  }

  ring({ x, y, z }: Point & { readonly z?: number }, radius: number, { r, g, b }: Color, opacity: number): void {
    this.shapes
      .put(x, this.floorAt(x, y, z) + 0.04, y, radius)
      .put(r, g, b, opacity)
      .put(Kind.ring, 0.22, 0, 0);
  }

  halo({ x, y }: Point, height: number, radius: number, { r, g, b }: Color, opacity: number): void {
    this.shapes.put(x, height, y, radius).put(r, g, b, opacity).put(Kind.halo, 0, 0, 0);
  }

  /** An arc whose tip is at `angle`, and which has come there turning in `direction`, 1 or -1. */
  sweep({ x, y }: Point, height: number, radius: number, angle: number, direction: number, opacity: number): void {
    this.shapes.put(x, height, y, radius).put(0.75, 0.88, 1, opacity).put(Kind.sweep, angle, direction, 0);
  }

  commit(): void {
    this.shapes.commit();
  }
}
