import { BackSide, Color, IcosahedronGeometry, Mesh, ShaderMaterial, Vector3 } from "three";
import type { Scene as SceneLook } from "../../host/pack/look/look.ts";
import type { Uniforms } from "./patch.ts";

const vertexShader = /* glsl */ `
  varying vec3 vWay;
  void main() {
    vWay = position;
    gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.)).xyww;
  }`;

// Near the horizon it is all fog, so that what the fog has swallowed leaves no outline.
const fragmentShader = /* glsl */ `
  uniform vec3 horizon, zenith, sun, toSun;
  uniform float seconds;
  varying vec3 vWay;
  float random(vec2 cell) { return fract(sin(dot(mod(cell, 289.), vec2(12.9898, 78.233))) * 43758.5453); }
  float noise(vec2 point) {
    vec2 cell = floor(point), part = smoothstep(0., 1., fract(point));
    return mix(mix(random(cell), random(cell + vec2(1., 0.)), part.x),
      mix(random(cell + vec2(0., 1.)), random(cell + 1.), part.x), part.y);
  }
  void main() {
    vec3 way = normalize(vWay);
    float clear = smoothstep(.06, .3, way.y);
    vec3 color = mix(horizon, zenith, 1. - pow(1. - smoothstep(.04, 1., way.y), 4.));
    vec2 overhead = way.xz / (abs(way.y) + .25) * 2.2 + seconds * .012;
    float cloud = smoothstep(.52, .8, noise(overhead) * .6 + noise(overhead * 2.3) * .27 + noise(overhead * 6.1) * .13);
    float nearSun = max(0., dot(way, toSun));
    color = mix(color, horizon * .7 + sun * .35, cloud * clear * .75);
    color += sun * clear * (pow(nearSun, 24.) * .22 + smoothstep(.9988, .9992, nearSun) * 2. * (1. - cloud * .8));
    gl_FragColor = vec4(color, 1.);
    #include <colorspace_fragment>
  }`;

/** The sky as it is seen from eye level: the fog's colour at the horizon, clouds and the sun. */
export class Dome {
  readonly mesh: Mesh;
  private readonly uniforms = {
    horizon: { value: new Color() },
    zenith: { value: new Color() },
    sun: { value: new Color() },
    toSun: { value: new Vector3() },
  };

  constructor({ seconds }: Uniforms) {
    const uniforms = { ...this.uniforms, seconds };
    const material = new ShaderMaterial({ vertexShader, fragmentShader, uniforms, side: BackSide, depthWrite: false });
    this.mesh = new Mesh(new IcosahedronGeometry(1, 1), material);
    // Drawn after the ground, it is shaded only where it shows.
    Object.assign(this.mesh, { frustumCulled: false, renderOrder: 2, visible: false });
  }

  show({ fog, sky, ambient, sun }: SceneLook, toSun: Vector3): void {
    const { uniforms } = this;
    uniforms.horizon.value.set(fog);
    uniforms.zenith.value.set(sky ?? ambient);
    if (!sky) uniforms.zenith.value.multiply(new Color(0.35, 0.55, 0.95));
    uniforms.sun.value.set(sun);
    uniforms.toSun.value.copy(toSun).normalize();
  }
}
