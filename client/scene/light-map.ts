import {
  Camera,
  CustomBlending,
  DoubleSide,
  MaxEquation,
  AddEquation,
  OneFactor,
  OneMinusSrcColorFactor,
  PlaneGeometry,
  ShaderMaterial,
  Vector3,
  WebGLRenderTarget,
  type Color,
  type Material,
  type WebGLRenderer,
} from "three";
import type { Area } from "./camera.ts";
import { Instances } from "./instances.ts";
import { release } from "./release.ts";

const PIXELS = 512;

const vertexShader = /* glsl */ `
  uniform vec3 lightArea;
  attribute vec4 spot, light;
  varying vec2 vOffset;
  varying vec4 vLight;
  void main() {
    vOffset = position.xy;
    vLight = light;
    gl_Position = vec4((spot.xy + position.xy * spot.z - lightArea.xy) / lightArea.z, 0., 1.);
  }`;

const fragmentShader = /* glsl */ `
  varying vec2 vOffset;
  varying vec4 vLight;
  void main() {
    float nearness = max(0., 1. - length(vOffset));
    gl_FragColor = vec4(vLight.rgb * nearness * nearness, vLight.a * smoothstep(0., .7, nearness));
  }`;

/** For fragment shaders: the light (rgb) and the contact shadow (a) at a point of the map. */
export const LIGHT_LOOKUP = /* glsl */ `
  uniform sampler2D lightMap;
  uniform vec3 lightArea;
  vec4 lightAt(vec2 point) {
    return texture2D(lightMap, (point - lightArea.xy) / lightArea.z * .5 + .5) * vec4(3.6, 3.6, 3.6, 1.);
  }`;

/** Every small light and contact shadow, drawn from above into one texture. Their number costs materials nothing. */
export class LightMap {
  private readonly target = new WebGLRenderTarget(PIXELS, PIXELS, { depthBuffer: false });
  readonly uniforms = { lightMap: { value: this.target.texture }, lightArea: { value: new Vector3() } };
  private readonly camera = new Camera();
  private readonly spots = new Instances(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: { lightArea: this.uniforms.lightArea },
      side: DoubleSide,
      blending: CustomBlending,
      // The brightest light wins, so that a crowd of them does not bleach the scene. Shadows add up.
      blendEquation: MaxEquation,
      blendEquationAlpha: AddEquation,
      blendSrc: OneFactor,
      blendDst: OneMinusSrcColorFactor,
    }),
    ["spot", "light"],
  );

  light(x: number, y: number, radius: number, { r, g, b }: Color, strength: number): void {
    this.spots.put(x, y, radius, 0).put(r * strength, g * strength, b * strength, 0);
  }

  shadow(x: number, y: number, radius: number): void {
    this.spots.put(x, y, radius, 0).put(0, 0, 0, 0.5);
  }

  render(renderer: WebGLRenderer, { x, y, reach }: Area): void {
    const snap = (value: number): number => value - (value % ((2 * reach) / PIXELS));
    this.uniforms.lightArea.value.set(snap(x), snap(y), reach);
    this.spots.commit();
    renderer.setRenderTarget(this.target);
    renderer.setClearColor(0, 0);
    renderer.render(this.spots.mesh, this.camera);
    renderer.setRenderTarget(null);
  }

  /** Frees all but its materials, which it gives. */
  release(): Material[] {
    this.target.dispose();
    return release(this.spots.mesh);
  }
}
