import { Group } from "three";
import type { Frame } from "../../host/game/game.ts";
import { ticksPerSecond, type CompiledPack } from "../../host/pack/compiled.ts";
import type { Model } from "../../host/pack/look/look.ts";
import { ModelBatch, restingPose, type Pose } from "../models/batch.ts";
import type { ModelMaterials } from "../models/materials.ts";
import type { Clock } from "../play/clock.ts";
import type { OrbitCamera } from "../scene/camera.ts";
import { linear, playerColor } from "../scene/colors.ts";
import type { Role } from "./cast.ts";
import type { Corrections } from "./corrections.ts";
import { Motion, type Columns } from "./motion.ts";
import { Traces } from "./traces.ts";

/** An entity as it is being drawn. The same object stands for each in turn, so copy what you keep. */
export interface Figure {
  row: number;
  columns: Columns;
  role: Role;
  model: Model;
  height: number;
  readonly pose: Pose;
}

/** Tints for entities of no player. */
const FACTION_COLORS = ["#d8d2c4", "#7fa8d9", "#d9705f", "#86c47a", "#b58ad9", "#d9bd62"];

/** Draws every entity in view, with one draw call for each model. */
export class Crowd {
  readonly group = new Group();
  /** How many were in view in the last frame. */
  drawn = 0;
  private readonly batches = new Map<Model, ModelBatch>();
  private readonly batchOfType: readonly (ModelBatch | undefined)[];
  private readonly traces: Traces;
  private readonly pose = restingPose(linear("#ffffff"));
  private readonly factionTints = FACTION_COLORS.map(linear);
  /** Entities with later ids have spawned since the last frame. */
  private lastId = Infinity;

  constructor(
    pack: CompiledPack,
    private readonly cast: readonly Role[],
    private readonly corrections: Corrections,
    materials: ModelMaterials,
  ) {
    for (const { model } of cast) {
      if (model && !this.batches.has(model)) this.batches.set(model, new ModelBatch(model, materials));
    }
    for (const { mesh } of this.batches.values()) this.group.add(mesh);
    this.batchOfType = cast.map(({ model }) => model && this.batches.get(model));
    this.traces = new Traces(pack.capacities.entities, ticksPerSecond(pack));
  }

  draw(frame: Frame, location: number, camera: OrbitCamera, clock: Clock, each: (figure: Figure) => void): void {
    const motion = new Motion(frame, location);
    const { now } = motion;
    const { pose } = this;
    const figure = { columns: now, pose } as Figure;
    this.drawn = 0;
    for (let row = 0; row < now.id.length; row++) {
      const batch = this.batchOfType[now.type[row]];
      if (now.id[row] === 0 || now.location[row] !== location || !batch) continue;
      const role = this.cast[now.type[row]];
      motion.place(row, role, pose);
      this.corrections.shift(row, now.id[row], pose);
      const extent = Math.max(batch.height * 2 + role.radius + pose.z, batch.model.light?.radius ?? 0);
      if (!camera.sees(pose.x, pose.y, extent)) continue;
      motion.act(row, role, pose);
      this.traces.advance(row, now, role, clock, now.id[row] > this.lastId, pose);
      pose.tint = now.player[row] ? linear(playerColor(now.player[row])) : this.factionTint(now.faction[row]);
      batch.add(pose);
      [figure.row, figure.role, figure.model, figure.height] = [row, role, batch.model, batch.height];
      each(figure);
      this.drawn++;
    }
    this.lastId = frame.current.column("room", "lastId")[0];
    for (const batch of this.batches.values()) batch.commit();
  }

  private factionTint(faction: number): Pose["tint"] {
    return this.factionTints[faction % this.factionTints.length];
  }
}
