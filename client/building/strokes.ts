import { Vector3, type Mesh } from "three";
import { linear } from "../scene/colors.ts";
import type { Instances } from "../scene/instances.ts";
import { quads } from "../scene/quads.ts";
import { toWorld, type Box } from "./box.ts";

// A ribbon between two points, turned to the camera, and never much thinner than a pixel.
const vertexShader = /* glsl */ `
  attribute vec4 tail, tip, ink;
  varying vec4 vInk;
  varying vec2 vAcross;
  void main() {
    vec3 point = mix(tail.xyz, tip.xyz, uv.x);
    vec3 across = normalize(cross(tip.xyz - tail.xyz, cameraPosition - point) + 1e-9);
    float width = max(tail.w, distance(point, cameraPosition) * .002);
    vInk = ink;
    vAcross = vec2(position.y, tip.w);
    gl_Position = projectionMatrix * viewMatrix * vec4(point + across * position.y * width, 1.);
  }`;

const fragmentShader = /* glsl */ `
  varying vec4 vInk;
  varying vec2 vAcross;
  void main() {
    float core = 1. - abs(vAcross.x);
    vec4 cord = vec4(vInk.rgb * (.45 + .55 * sqrt(core)), vInk.a);
    vec4 light = vec4(mix(vInk.rgb, vec3(1.), pow(core, 5.)), vInk.a * min(1., core * 1.6));
    gl_FragColor = mix(cord, light, vAcross.y);
    #include <colorspace_fragment>
  }`;

export interface Ink {
  readonly color: string;
  /** Half of its width, in cells. */
  readonly width: number;
  readonly opacity?: number;
  /** Light has a white core and soft edges. Anything else is shaded as a cord. */
  readonly glows?: boolean;
}

const CURVE_PIECES = 16;
/** An outline stands off its box by this much, so that the faces do not hide it. */
const MARGIN_CELLS = 0.015;

/** Lines in the scene that last one frame, all in one draw call. */
export class Strokes {
  private readonly ribbons: Instances;

  /** With `throughWalls`, nothing hides them. */
  constructor(throughWalls = false) {
    this.ribbons = quads(["tail", "tip", "ink"], { vertexShader, fragmentShader, depthTest: !throughWalls });
    this.mesh.renderOrder = 1;
  }

  get mesh(): Mesh {
    return this.ribbons.mesh;
  }

  line(from: Vector3, to: Vector3, { color, width, opacity = 1, glows = false }: Ink): void {
    const { r, g, b } = linear(color);
    this.ribbons.put(from.x, from.y, from.z, width).put(to.x, to.y, to.z, Number(glows)).put(r, g, b, opacity);
  }

  /** `at` gives the point at each share of the way, from 0 to 1. */
  curve(at: (share: number) => Vector3, ink: Ink): void {
    for (let piece = 1, from = at(0); piece <= CURVE_PIECES; piece++) {
      const to = at(piece / CURVE_PIECES);
      this.line(from, to, ink);
      from = to;
    }
  }

  /** A box's edges, or three circles round a ball. */
  outline(box: Box, ink: Ink): void {
    const size = box.half.clone().addScalar(MARGIN_CELLS);
    for (let axis = 0; axis < 3; axis++) {
      const at = (...parts: number[]): Vector3 =>
        toWorld(box, new Vector3(parts[axis], parts[(axis + 1) % 3], parts[(axis + 2) % 3]).multiply(size));
      if (box.round) this.curve((share) => at(0, Math.cos(share * 2 * Math.PI), Math.sin(share * 2 * Math.PI)), ink);
      else for (const one of [-1, 1]) for (const two of [-1, 1]) this.line(at(-1, one, two), at(1, one, two), ink);
    }
  }

  commit(): void {
    this.ribbons.commit();
  }
}
