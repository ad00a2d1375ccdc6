import { Ray, Scene, type WebGLRenderer } from "three";
import { buildingRules } from "../../host/building/views.ts";
import type { Frame } from "../../host/game/game.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import type { EntityId } from "../../host/simulation/commands.ts";
import { Ambience } from "../audio/ambience.ts";
import { Rigging } from "../building/rigging.ts";
import type { Role } from "../crowd/cast.ts";
import type { Corrections } from "../crowd/corrections.ts";
import { Crowd, type Figure } from "../crowd/crowd.ts";
import type { Props } from "../crowd/props.ts";
import type { Viewer } from "../crowd/viewer.ts";
import { Hand } from "../direct/hand.ts";
import { Glows } from "../effects/glows.ts";
import { Labels } from "../effects/labels.ts";
import { Lamps } from "../effects/lamps.ts";
import { Markers } from "../effects/markers.ts";
import { Particles } from "../effects/particles.ts";
import { Shots } from "../effects/shots.ts";
import { Picker, type Target } from "../input/picker.ts";
import { pans } from "../input/scheme.ts";
import { Batches } from "../models/batches.ts";
import type { Clock } from "../play/clock.ts";
import type { Quality } from "../settings/stored.ts";
import { createGround, type Ground } from "../terrain/ground.ts";
import { floorAt, type Land } from "../terrain/land.ts";
import { clearance, supportAt } from "../terrain/obstacles.ts";
import { Scenery } from "../terrain/scenery.ts";
import { layeredTexture, paintLayers } from "../textures/layers.ts";
import type { OrbitCamera } from "./camera.ts";
import { Dissolve } from "./dissolve.ts";
import { inScene, type Spot } from "./eye-camera.ts";
import { LightMap } from "./light-map.ts";
import { release } from "./release.ts";
import { borrowRenderer, type Loan } from "./renderers.ts";
import type { Uniforms } from "./patch.ts";
import { colorOfPlayer } from "./sides.ts";
import { Sky } from "./sky.ts";
import { DETAILS } from "./surface.ts";

/** At eye level, the weather falls this near, where it can be seen. */
const WEATHER_CELLS = 14;
/** A mark rests on what is up to this much above the height that it is given. */
const STEP_CELLS = 0.3;

/** What a stage shows, and how. A change of pack or quality takes a new stage. */
export interface Staging {
  readonly pack: CompiledPack;
  readonly cast: readonly Role[];
  readonly corrections: Corrections;
  readonly land: Land;
  readonly quality: Quality;
  readonly camera: OrbitCamera;
  readonly clock: Clock;
}

/** The picture of a land and all that is on it, and the sound in its background. */
export class Stage {
  readonly renderer: WebGLRenderer;
  readonly picker = new Picker();
  readonly crowd: Crowd;
  readonly labels: Labels;
  readonly lamps: Lamps;
  readonly markers: Markers;
  readonly shots: Shots;
  readonly hand: Hand;
  /** Present in a game with props. */
  readonly rigging?: Rigging;
  readonly ambience = new Ambience();
  readonly dissolve = new Dissolve();
  readonly scene = new Scene();
  /** What the materials of its models share. */
  readonly uniforms: Uniforms;
  private readonly lightMap = new LightMap();
  readonly glows = new Glows((x, y, z) => this.floorAt(x, y, z));
  private readonly particles = new Particles();
  private readonly seconds = { value: 0 };
  private readonly eyeLevel = { value: 0 };
  /** The height of the player's body while the camera follows it, and otherwise zero. */
  private readonly followed = { value: 0 };
  private readonly loan: Loan;
  private readonly sky: Sky;
  private readonly ground: Ground;
  private readonly scenery: Scenery;
  /** Those of the frame that is being drawn. */
  private props?: Props;
  private size = "";

  constructor(public staging: Staging) {
    const { pack, land, quality, camera, clock } = staging;
    const layers = { value: layeredTexture(paintLayers(pack.look.textures)) };
    const { seconds, eyeLevel, followed } = this;
    const uniforms = {
      ...this.lightMap.uniforms,
      layers,
      seconds,
      eyeLevel,
      followed,
      focus: { value: camera.focus },
    };
    this.uniforms = uniforms;
    this.loan = borrowRenderer(DETAILS[quality]);
    this.renderer = this.loan.renderer;
    this.sky = new Sky(this.scene, land.scene, DETAILS[quality].shadowPixels, uniforms);
    this.ground = createGround(land, pack, uniforms);
    const { blocks, solids } = this.ground;
    this.scenery = new Scenery(land, pack.look, new Batches(pack.look, uniforms, "scenery"), blocks, solids);
    this.crowd = new Crowd(staging, new Batches(pack.look, uniforms, "characters"));
    this.lamps = new Lamps(pack.look, clock, this.lightMap, this.glows, this.particles);
    this.markers = new Markers(this.glows);
    this.labels = new Labels(camera, (spot, id) => this.shows(spot, id));
    this.shots = new Shots(this.lightMap, this.glows, this.particles);
    this.hand = new Hand(staging, uniforms);
    this.scene.add(this.ground.mesh, blocks.mesh, solids.mesh, this.scenery.batches.group, this.crowd.batches.group);
    this.scene.add(this.glows.mesh, this.particles.mesh, this.shots.mesh, this.hand.group);
    if (buildingRules(pack)) this.scene.add((this.rigging = new Rigging(this)).group);
  }

  /** In the last frame, with the shadow pass and the light map. */
  get drawCalls(): number {
    return this.renderer.info.render.calls;
  }

  get contextLost(): boolean {
    return this.renderer.getContext().isContextLost();
  }

  /** Whether some model in use has yet to be read from its file. */
  get loading(): boolean {
    return this.crowd.batches.loading + this.scenery.batches.loading > 0;
  }

  /** How far the ground is raised at a point. With a height, it is whatever would be stood on there. */
  floorAt(x: number, y: number, z = 0): number {
    const { land } = this.staging;
    const support = z > 0 ? supportAt(land, x, y, z + STEP_CELLS) : 0;
    return land.barriers ? support : Math.max(support, floorAt(land, x, y));
  }

  /** Whether a point of an entity is in the picture with no wall, solid or prop before it. */
  shows(spot: Spot, id: EntityId): boolean {
    const { camera, land } = this.staging;
    if (!camera.frames(spot.x, spot.y, spot.z)) return false;
    const way = inScene(spot).sub(camera.lens.position);
    const range = way.length();
    const ray = new Ray(camera.lens.position, way.normalize());
    return clearance(land, ray, range) === range && !this.props?.hide(id, ray, range);
  }

  /** Fades to another location or world mode. Call it before the camera moves. */
  travel(land: Land): void {
    this.renderer.render(this.scene, this.staging.camera.lens);
    this.dissolve.start(this.renderer.domElement);
    if (land.location !== this.staging.land.location) this.lamps.clear();
    this.sky.show(land.scene);
    this.repaint(land);
  }

  /** Shows the same ground after some of its cells were blocked or opened. */
  repaint(land: Land): void {
    if (land === this.staging.land) return;
    this.staging = { ...this.staging, land };
    this.ground.repaint(land);
    this.scenery.repaint(land);
  }

  draw(frame: Frame, viewer: Viewer, hovered: Target | undefined, elapsedSeconds: number): void {
    const { pack, camera, clock, land } = this.staging;
    const area = camera.area();
    this.fitCanvases();
    this.seconds.value = clock.seconds;
    this.eyeLevel.value = Number(camera.sight !== undefined);
    this.sky.cover(area, camera);
    this.ground.mesh.position.set(area.x, 0, area.y);
    this.ground.mesh.scale.setScalar(area.reach);
    this.scenery.draw(camera, area, this.lamps, clock.seconds);
    this.picker.clear();
    this.followed.value = 0;
    const bodies = frame.current.column("players", "body");
    this.props = this.rigging && this.crowd.propsIn(frame, this.staging);
    if (this.props) this.rigging?.draw(this.props);
    this.crowd.draw(frame, this.staging, this.lamps, (figure) => this.dress(figure, viewer, bodies));
    this.lamps.draw(camera.sight ? { ...area, reach: WEATHER_CELLS } : area, land.scene.weather);
    this.markers.draw(hovered, elapsedSeconds);
    this.shots.draw(clock.seconds);
    const { own } = this.crowd;
    const held = own?.hidden ? { pace: own.pace, color: colorOfPlayer(frame.current, viewer.player) } : undefined;
    this.hand.draw(held, clock);
    this.particles.draw(clock.seconds);
    this.glows.commit();
    this.labels.draw(frame.current, clock.seconds);
    this.dissolve.draw(this.labels.pen, camera.width, camera.height, elapsedSeconds);
    this.ambience.play(pack.look.sounds[land.scene.sound ?? ""]);
    this.renderer.info.reset();
    this.lightMap.render(this.renderer, area);
    this.renderer.render(this.scene, camera.lens);
  }

  /** A stage that is made straight afterwards takes over the renderer. */
  dispose(): void {
    this.ambience.dispose();
    this.loan.end([...this.lightMap.release(), ...release(this.scene)]);
  }

  private dress(figure: Figure, viewer: Viewer, bodies: ArrayLike<number>): void {
    const { model, role, pose } = figure;
    if (role.stepPerTick > 0 && !role.projectile) this.lightMap.shadow(pose.x, pose.y, role.radius * 1.7);
    if (figure.shining) this.lamps.shine(model, pose.x, pose.y, pose.z, pose.quirk);
    const { camera } = this.staging;
    const own = figure.columns.id[figure.row] === viewer.body;
    if (camera.sight && own) return;
    this.picker.add(figure, viewer);
    if (camera.directed) return;
    if (own && !pans(this.staging.pack)) this.followed.value = figure.height;
    this.markers.adorn(figure, viewer);
    this.labels.tag(figure, viewer, bodies);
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
