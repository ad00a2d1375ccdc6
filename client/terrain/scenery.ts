import { MathUtils, Vector3 } from "three";
import type { Look, Prop, Tile } from "../../host/pack/look/look.ts";
import { idle } from "../crowd/playheads.ts";
import type { Lamps } from "../effects/lamps.ts";
import { restingPose, type ModelBatch, type Pose } from "../models/batch.ts";
import type { Batches } from "../models/batches.ts";
import { STAND_IN_WALL } from "../models/stand-ins.ts";
import type { Area, OrbitCamera } from "../scene/camera.ts";
import { linear } from "../scene/colors.ts";
import type { Instances } from "../scene/instances.ts";
import { scatter } from "../scene/scatter.ts";
import { floorAt, kindAt, type Land } from "./land.ts";
import { placeSolids } from "./solids.ts";

/** Props are placed this far outside the view: they are tall, cast shadows, and stay while the camera drifts. */
const MARGIN_CELLS = 7;
const DRIFT_CELLS = 2;

/** The props and raised cells in view. Each follows from its cell's position alone, so none is stored. */
export class Scenery {
  private readonly pose = restingPose(linear("#ffffff"));
  private readonly placedFrom = new Vector3(Infinity);
  private placedReach = 0;
  /** Props that need something done in every frame: those that shine, and those that may play a clip. */
  private lively: { batch: ModelBatch; pose: Pose }[] = [];

  constructor(
    private land: Land,
    private readonly look: Look,
    readonly batches: Batches,
    private readonly blocks: Instances,
    private readonly solids: Instances,
  ) {}

  repaint(land: Land): void {
    this.land = land;
    this.placedFrom.setX(Infinity);
  }

  draw(camera: OrbitCamera, area: Area, lamps: Lamps, seconds: number): void {
    const drifted = camera.lens.position.distanceTo(this.placedFrom) > DRIFT_CELLS;
    if (drifted || area.reach !== this.placedReach) this.placeAll(camera, area);
    const moved = new Set<ModelBatch>();
    for (const { batch, pose } of this.lively) {
      lamps.shine(batch.model, pose.x, pose.y, pose.z, pose.quirk, this.land.scene.lamps);
      if (!batch.rig) continue;
      idle(batch.rig, seconds, pose);
      batch.add(pose);
      moved.add(batch);
    }
    for (const batch of moved) batch.commit();
  }

  private placeAll(camera: OrbitCamera, area: Area): void {
    this.placedFrom.copy(camera.lens.position);
    this.placedReach = area.reach;
    this.lively = [];
    const reach = area.reach + MARGIN_CELLS;
    // At eye level a turn of the head is too quick to wait for.
    const shows = (x: number, y: number): boolean =>
      camera.sight ? Math.hypot(x - area.x, y - area.y) < reach : camera.sees(x, y, MARGIN_CELLS);
    placeSolids(this.solids, this.land, { ...area, reach });
    for (let y = Math.floor(area.y - reach); y < area.y + reach; y++) {
      for (let x = Math.floor(area.x - reach); x < area.x + reach; x++) {
        const kind = kindAt(this.land, x, y);
        const tile = this.land.tiles[kind];
        const prop = propAt(tile, x, y);
        if (!(prop || tile.height) || !shows(x, y)) continue;
        if (tile.height) this.blocks.put(x, y, floorAt(this.land, x, y), kind);
        if (prop) this.place(prop, x, y);
      }
    }
    this.blocks.commit();
    this.batches.commit();
    // A prop whose file is still being read has to be placed again.
    if (this.batches.loading > 0) this.placedFrom.setX(Infinity);
  }

  private place(prop: Prop, x: number, y: number): void {
    const { pose } = this;
    const batch = this.batches.of(this.look.models[prop.model] ?? STAND_IN_WALL);
    const spread = (salt: number): number => scatter(x, y, salt) * 2 - 1;
    pose.x = x + 0.5 + spread(2) * prop.scatter;
    pose.y = y + 0.5 + spread(3) * prop.scatter;
    pose.z = floorAt(this.land, x, y);
    pose.facing = MathUtils.degToRad(90 + spread(4) * prop.turn);
    pose.quirk = scatter(x, y, 5);
    // Scenery does not topple, so all that a fall does to it is to put out its glow.
    pose.fallen = 1 - (this.land.scene.lamps ?? 1);
    if (!batch.rig) batch.add(pose);
    if (batch.rig || batch.model.light || batch.model.trail) this.lively.push({ batch, pose: { ...pose } });
  }
}

export function propAt({ props, density }: Tile, x: number, y: number): Prop | undefined {
  if (props.length === 0 || scatter(x, y, 0) >= density) return undefined;
  let choice = scatter(x, y, 1) * props.reduce((sum, { weight }) => sum + weight, 0);
  return props.find(({ weight }) => (choice -= weight) < 0);
}
