import { Scene, type WebGLRenderer } from "three";
import type { Frame } from "../../host/game/game.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import type { Role } from "../crowd/cast.ts";
import type { Corrections } from "../crowd/corrections.ts";
import { Crowd, type Figure } from "../crowd/crowd.ts";
import type { Viewer } from "../crowd/viewer.ts";
import { Glows } from "../effects/glows.ts";
import { Labels } from "../effects/labels.ts";
import { Lamps } from "../effects/lamps.ts";
import { Markers } from "../effects/markers.ts";
import { Particles } from "../effects/particles.ts";
import { Picker, type Target } from "../input/picker.ts";
import { modelMaterials } from "../models/materials.ts";
import type { Clock } from "../play/clock.ts";
import type { Quality } from "../settings/stored.ts";
import { createGround, type Ground } from "../terrain/ground.ts";
import type { Land } from "../terrain/land.ts";
import { Scenery } from "../terrain/scenery.ts";
import type { OrbitCamera } from "./camera.ts";
import { LightMap } from "./light-map.ts";
import { Sky } from "./sky.ts";
import { createRenderer, DETAILS } from "./surface.ts";

/** What a stage shows, and how. A change of ground or quality takes a new stage. */
export interface Staging {
  readonly pack: CompiledPack;
  readonly cast: readonly Role[];
  readonly corrections: Corrections;
  readonly land: Land;
  readonly quality: Quality;
  readonly camera: OrbitCamera;
  readonly clock: Clock;
}

/** The picture of one land and all that is on it. */
export class Stage {
  readonly renderer: WebGLRenderer;
  readonly picker = new Picker();
  readonly crowd: Crowd;
  readonly labels: Labels;
  readonly lamps: Lamps;
  readonly markers: Markers;
  private readonly scene = new Scene();
  private readonly lightMap = new LightMap();
  private readonly glows = new Glows();
  private readonly particles = new Particles();
  private readonly seconds = { value: 0 };
  private readonly sky: Sky;
  private readonly ground: Ground;
  private readonly scenery: Scenery;
  private size = "";

  constructor(public staging: Staging) {
    const { pack, cast, corrections, land, quality, camera, clock } = staging;
    const uniforms = { ...this.lightMap.uniforms, seconds: this.seconds, focus: { value: camera.focus } };
    this.renderer = createRenderer(DETAILS[quality]);
    this.sky = new Sky(this.scene, pack.look.scene, DETAILS[quality].shadowPixels);
    this.ground = createGround(land, uniforms);
    this.scenery = new Scenery(land, pack.look, modelMaterials(uniforms, "scenery"));
    this.crowd = new Crowd(pack, cast, corrections, modelMaterials(uniforms, "characters"));
    this.lamps = new Lamps(pack.look, clock, this.lightMap, this.glows, this.particles);
    this.markers = new Markers(this.glows);
    this.labels = new Labels(camera);
    this.scene.add(this.ground.mesh, this.scenery.group, this.crowd.group, this.glows.mesh, this.particles.mesh);
  }

  /** In the last frame, with the shadow pass and the light map. */
  get drawCalls(): number {
    return this.renderer.info.render.calls;
  }

  get contextLost(): boolean {
    return this.renderer.getContext().isContextLost();
  }

  /** Shows the same ground after some of its cells were blocked or opened. */
  repaint(land: Land): void {
    if (land === this.staging.land) return;
    this.staging = { ...this.staging, land };
    this.ground.repaint(land);
    this.scenery.repaint(land);
  }

  draw(frame: Frame, viewer: Viewer, hovered: Target | undefined, elapsedSeconds: number): void {
    const { camera, clock, land } = this.staging;
    const area = camera.area();
    this.fitCanvases();
    this.seconds.value = clock.seconds;
    this.sky.cover(area, camera.distance);
    this.ground.mesh.position.set(area.x, 0, area.y);
    this.ground.mesh.scale.setScalar(area.reach);
    this.scenery.draw(camera, area, this.lamps);
    this.picker.clear();
    this.crowd.draw(frame, land.location, camera, clock, (figure) => this.dress(figure, viewer));
    this.lamps.draw(area);
    this.markers.draw(hovered, elapsedSeconds);
    this.particles.draw(clock.seconds);
    this.glows.commit();
    this.labels.draw(frame.current, clock.seconds);
    this.renderer.info.reset();
    this.lightMap.render(this.renderer, area);
    this.renderer.render(this.scene, camera.lens);
  }

  /** Losing the context frees all that the stage holds on the graphics card. */
  dispose(): void {
    this.renderer.dispose();
    if (!this.contextLost) this.renderer.forceContextLoss();
  }

  private dress(figure: Figure, viewer: Viewer): void {
    const { model, role, pose } = figure;
    if (role.stepPerTick > 0 && !role.projectile) this.lightMap.shadow(pose.x, pose.y, role.radius * 1.7);
    if (pose.fallen === 0) this.lamps.shine(model, pose.x, pose.y, pose.z, pose.quirk);
    this.markers.adorn(figure, viewer);
    this.labels.tag(figure, viewer);
    this.picker.add(figure, viewer);
  }

  private fitCanvases(): void {
    const { width, height } = this.staging.camera;
    const pixelRatio = Math.min(devicePixelRatio, DETAILS[this.staging.quality].mostPixelRatio);
    const size = [width, height, pixelRatio].join();
    if (size === this.size) return;
    this.size = size;
    this.renderer.setDrawingBufferSize(width, height, pixelRatio);
    this.labels.resize(width, height, Math.max(1, pixelRatio));
  }
}
