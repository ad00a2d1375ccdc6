import { Group, MathUtils, Vector3 } from "three";
import type { Look, Model, Prop, Tile } from "../../host/pack/look/look.ts";
import type { Lamps } from "../effects/lamps.ts";
import { ModelBatch, restingPose } from "../models/batch.ts";
import type { ModelMaterials } from "../models/materials.ts";
import { STAND_IN_WALL } from "../models/stand-ins.ts";
import type { Area, OrbitCamera } from "../scene/camera.ts";
import { linear } from "../scene/colors.ts";
import { scatter } from "../scene/scatter.ts";
import { kindAt, type Land } from "./land.ts";

/** Props are placed this far outside the view: they are tall, cast shadows, and stay while the camera drifts. */
const MARGIN_CELLS = 7;
const DRIFT_CELLS = 2;

/** The props of the cells in view. Each follows from its cell's position alone, so none is stored. */
export class Scenery {
  readonly group = new Group();
  private readonly batches = new Map<string, ModelBatch>();
  private readonly pose = restingPose(linear("#ffffff"));
  private readonly placedFrom = new Vector3(Infinity);
  private placedReach = 0;
  private shining: { model: Model; x: number; y: number; quirk: number }[] = [];

  constructor(
    private land: Land,
    look: Look,
    materials: ModelMaterials,
  ) {
    for (const id of new Set(land.tiles.flatMap((tile) => tile.props.map((prop) => prop.model)))) {
      const batch = new ModelBatch(look.models[id] ?? STAND_IN_WALL, materials);
      this.batches.set(id, batch);
      this.group.add(batch.mesh);
    }
  }

  /** Shows the same land with other cells. */
  repaint(land: Land): void {
    this.land = land;
    this.placedFrom.setX(Infinity);
  }

  draw(camera: OrbitCamera, area: Area, lamps: Lamps): void {
    const drifted = camera.lens.position.distanceTo(this.placedFrom) > DRIFT_CELLS;
    if (drifted || area.reach !== this.placedReach) this.placeAll(camera, area);
    for (const { model, x, y, quirk } of this.shining) lamps.shine(model, x, y, 0, quirk);
  }

  private placeAll(camera: OrbitCamera, area: Area): void {
    this.placedFrom.copy(camera.lens.position);
    this.placedReach = area.reach;
    this.shining = [];
    const reach = area.reach + MARGIN_CELLS;
    for (let y = Math.floor(area.y - reach); y < area.y + reach; y++) {
      for (let x = Math.floor(area.x - reach); x < area.x + reach; x++) {
        const prop = propAt(this.land.tiles[kindAt(this.land, x, y)], x, y);
        if (prop && camera.sees(x, y, MARGIN_CELLS)) this.place(prop, x, y);
      }
    }
    for (const batch of this.batches.values()) batch.commit();
  }

  private place(prop: Prop, x: number, y: number): void {
    const { pose } = this;
    const batch = this.batches.get(prop.model)!;
    const spread = (salt: number): number => scatter(x, y, salt) * 2 - 1;
    pose.x = x + 0.5 + spread(2) * prop.scatter;
    pose.y = y + 0.5 + spread(3) * prop.scatter;
    pose.facing = MathUtils.degToRad(90 + spread(4) * prop.turn);
    pose.quirk = scatter(x, y, 5);
    batch.add(pose);
    const { model } = batch;
    if (model.light || model.trail) this.shining.push({ model, x: pose.x, y: pose.y, quirk: pose.quirk });
  }
}

export function propAt({ props, density }: Tile, x: number, y: number): Prop | undefined {
  if (props.length === 0 || scatter(x, y, 0) >= density) return undefined;
  let choice = scatter(x, y, 1) * props.reduce((sum, { weight }) => sum + weight, 0);
  return props.find(({ weight }) => (choice -= weight) < 0);
}
