import { DirectionalLight, Fog, HemisphereLight, MathUtils, Quaternion, Vector3, type Scene } from "three";
import type { Scene as SceneLook } from "../../host/pack/look/look.ts";
import { SIGHT, type Area, type OrbitCamera } from "./camera.ts";
import { Dome } from "./dome.ts";
import type { Uniforms } from "./patch.ts";

const SUN_DISTANCE = 300;
/** At eye level the fog begins and ends at these shares of the sight, so nothing is seen to come into view. */
const HAZE = { near: 0.42, far: 0.96 };

/** The sun with its shadows, the light of the sky, and the fog that hides where drawing ends. */
export class Sky {
  private readonly sun = new DirectionalLight(0, 2.6);
  private readonly skylight = new HemisphereLight(0, 0, 2.6);
  private readonly dome: Dome;
  private readonly fog = new Fog(0);
  private readonly toSun = new Vector3();
  private readonly fromSunSpace = new Quaternion();
  private readonly toSunSpace = new Quaternion();

  constructor(scene: Scene, look: SceneLook, shadowPixels: number, uniforms: Uniforms) {
    this.dome = new Dome(uniforms);
    this.sun.castShadow = shadowPixels > 0;
    this.sun.shadow.mapSize.setScalar(shadowPixels || 1);
    this.sun.shadow.radius = 1.5;
    scene.fog = this.fog;
    scene.background = this.fog.color;
    scene.add(this.sun, this.sun.target, this.skylight, this.dome.mesh);
    this.show(look);
  }

  show(look: SceneLook): void {
    const [bearing, height] = [look.sunBearing, Math.min(look.sunHeight, 89)].map(MathUtils.degToRad);
    this.toSun.setFromSphericalCoords(SUN_DISTANCE, Math.PI / 2 - height, Math.PI - bearing);
    const { camera } = this.sun.shadow;
    camera.position.copy(this.toSun);
    camera.lookAt(0, 0, 0);
    this.fromSunSpace.copy(camera.quaternion);
    this.toSunSpace.copy(camera.quaternion).invert();
    this.sun.color.set(look.sun);
    this.fog.color.set(look.fog);
    this.skylight.color.set(look.ambient);
    this.skylight.groundColor.set(look.ambient).multiplyScalar(0.75);
    this.dome.show(look, this.toSun);
  }

  cover({ x, y, reach }: Area, { depth, sight }: OrbitCamera): void {
    this.fog.near = sight ? sight * HAZE.near : depth * 0.95;
    this.fog.far = sight ? sight * HAZE.far : depth * SIGHT;
    this.dome.mesh.visible = sight !== undefined;
    const { camera, mapSize } = this.sun.shadow;
    const [across, along] = [reach * 1.25, reach * 1.25 * (this.toSun.y / SUN_DISTANCE) + 3];
    Object.assign(camera, { left: -across, right: across, top: along, bottom: -along });
    Object.assign(camera, { near: SUN_DISTANCE - across - 20, far: SUN_DISTANCE + across + 20 });
    camera.updateProjectionMatrix();
    // Moving by whole texels keeps the edges of shadows still.
    const texel = new Vector3((2 * across) / mapSize.x, (2 * along) / mapSize.y, 1);
    const centre = this.sun.target.position.set(x, 0, y).applyQuaternion(this.toSunSpace);
    centre.divide(texel).round().multiply(texel).applyQuaternion(this.fromSunSpace);
    this.sun.position.addVectors(centre, this.toSun);
  }
}
