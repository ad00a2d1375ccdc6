import type { Color } from "three";
import type { Frame } from "../../host/game/game.ts";
import { idsOf, ticksPerSecond } from "../../host/pack/compiled.ts";
import { MAX_ROWS } from "../../host/pack/limits.ts";
import type { Model } from "../../host/pack/look/look.ts";
import type { EntityId } from "../../host/simulation/commands.ts";
import type { Box } from "../building/box.ts";
import type { Lamps } from "../effects/lamps.ts";
import { restingPose, UPRIGHT, type ModelBatch, type Pose } from "../models/batch.ts";
import type { Batches } from "../models/batches.ts";
import { linear } from "../scene/colors.ts";
import { colorOfPlayer, colorOfSide } from "../scene/sides.ts";
import type { Staging } from "../scene/stage.ts";
import { floorAt, locationId } from "../terrain/land.ts";
import type { Role } from "./cast.ts";
import { Decor } from "./decor.ts";
import { Motion, type Columns, type Place } from "./motion.ts";
import { idle, Playheads } from "./playheads.ts";
import { Props } from "./props.ts";
import { Sleepers } from "./sleepers.ts";
import { stoopOf } from "./stance.ts";
import { Traces } from "./traces.ts";
import { Wielding } from "./wielding.ts";

/** A mark on the ground, such as a warning, would be unseen until it had risen all the way. */
const FLAT_CELLS = 0.25;

/** An entity as it is being drawn. The same object stands for each in turn, so copy what you keep. */
export interface Figure {
  row: number;
  columns: Columns;
  role: Role;
  model: Model;
  height: number;
  /** Whether it has its light and its trail. */
  shining: boolean;
  /** Present for a rigid body. */
  box?: Box;
  readonly pose: Pose;
}

/** The body that the camera is in or behind, which is drawn where the camera has it. */
export interface OwnBody extends Place {
  readonly id: EntityId;
  /** Whether the camera is inside it. */
  readonly hidden: boolean;
  /** The share of its height that it has lost by crouching. */
  readonly stoop: number;
  /** Cells a second over the ground. Zero in the air. */
  readonly pace: number;
}

/** Tints for entities of no player. */
const FACTION_COLORS = ["#d8d2c4", "#7fa8d9", "#d9705f", "#86c47a", "#b58ad9", "#d9bd62"];

/** Draws every entity and every thing of a local type in view, with one draw call for each model. */
export class Crowd {
  /** How many entities, and how many things of local types, were in view in the last frame. */
  drawn = 0;
  decorDrawn = 0;
  /** Clips for entities to play in place of their poses, idling and walking. A name that a model lacks is ignored. */
  readonly clips = new Map<EntityId, string>();
  readonly decor: Decor;
  readonly wielding?: Wielding;
  own?: OwnBody;
  private props?: Props;
  /** Present in a game with rigid types. */
  private readonly sleepers?: Sleepers;
  private readonly batchOfType: readonly (ModelBatch | undefined)[];
  private readonly poseNames: readonly string[];
  private readonly traces: Traces;
  private readonly playheads = new Playheads();
  private readonly pose = restingPose(linear("#ffffff"));
  private readonly factionTints: readonly Color[];
  /** Entities with later ids have spawned since the last frame. */
  private lastId = Infinity;

  constructor(
    { pack, cast }: Staging,
    readonly batches: Batches,
  ) {
    const tumbling = new Set(cast.filter(({ rigid }) => rigid).map(({ model }) => model));
    if (tumbling.size > 0) this.sleepers = new Sleepers(pack.capacities.entities);
    this.batchOfType = cast.map(({ model }) => model && batches.of(model, tumbling.has(model)));
    if (Wielding.isNeededBy(pack)) this.wielding = new Wielding(pack, cast, batches);
    this.poseNames = idsOf(pack, "poses");
    this.traces = new Traces(pack.capacities.entities, ticksPerSecond(pack));
    this.factionTints = Array.from({ length: MAX_ROWS.factions }, (_, faction) =>
      linear(colorOfSide(pack, faction) ?? FACTION_COLORS[faction % FACTION_COLORS.length]),
    );
    this.decor = new Decor(pack);
  }

  /** Shows a type's model, lit up and tinted, in the next frame only. */
  ghost(type: number, x: number, y: number, tint: Color, z = 0): void {
    const batch = this.batchOfType[type];
    const pose = { ...restingPose(tint), x, y, z, facing: Math.PI / 2, flash: 0.35 };
    idle(batch?.rig, 0, pose);
    batch?.add(pose);
  }

  /** It is the same object until the frame has been drawn. */
  propsIn(frame: Frame, staging: Staging): Props {
    return (this.props ??= new Props(frame, staging));
  }

  draw(frame: Frame, staging: Staging, lamps: Lamps, each: (figure: Figure) => void): void {
    this.drawEntities(frame, staging, each);
    this.drawDecor(frame, staging, lamps);
    this.batches.commit();
    this.props = undefined;
  }

  private drawEntities(frame: Frame, staging: Staging, each: (figure: Figure) => void): void {
    const { cast, corrections, land, camera, clock } = staging;
    const motion = new Motion(frame, land.location);
    const { now } = motion;
    const { pose } = this;
    const figure = { columns: now, pose } as Figure;
    const raised = !land.barriers && land.tiles.some(({ height }) => height);
    const props = this.sleepers && this.propsIn(frame, staging);
    const tintOf = (row: number): Color => this.tintOf(frame, now, row);
    this.sleepers?.begin(staging, this.batchOfType);
    const bodies = frame.current.column("players", "body");
    this.drawn = 0;
    for (let row = 0; row < now.id.length; row++) {
      const batch = this.batchOfType[now.type[row]];
      if (now.id[row] === 0 || now.location[row] !== land.location || !batch) continue;
      const rigid = props?.has(row);
      if (rigid && !raised && this.sleepers!.draw(row, now, batch, props!, staging, tintOf)) continue;
      const wielding = this.wielding && bodies[now.player[row] - 1] === now.handle[row] ? this.wielding : undefined;
      const role = wielding?.roleOf(frame.current, now.player[row]) ?? cast[now.type[row]];
      figure.box = rigid ? props!.pose(row, pose) : undefined;
      if (!rigid) {
        pose.turn = UPRIGHT;
        motion.place(row, role, pose);
        corrections.shift(row, now.id[row], pose);
      }
      const own = this.own?.id === now.id[row] ? this.own : undefined;
      if (own) [pose.x, pose.y, pose.z, pose.facing] = [own.x, own.y, own.z, own.facing];
      if (!camera.sees(pose.x, pose.y, extentOf(batch, role.radius + pose.z))) continue;
      motion.act(row, role, pose);
      if (rigid) pose.fallen = 0;
      const rises = now.id[row] > this.lastId && batch.height > FLAT_CELLS && !rigid;
      const watched = this.traces.advance(row, now, role, clock, rises, pose);
      if (raised && !role.projectile) pose.z += this.traces.climb(row, floorAt(land, pose.x, pose.y), watched, clock);
      const poseName = now.pose[row] > 0 ? this.poseNames[now.pose[row] - 1] : undefined;
      if (batch.rig)
        this.playheads.advance(row, batch.rig, this.clips.get(now.id[row]) ?? poseName, clock.seconds, watched, pose);
      pose.tint = tintOf(row);
      if (now.player[row] && role.crouchHeight > 0)
        pose.stoop = own?.stoop ?? this.traces.stoop(row, stoopOf(frame.current, row, role), watched, clock);
      else pose.stoop = 0;
      if (!own?.hidden) batch.add(pose);
      if (!own?.hidden) wielding?.draw(frame.current, now.player[row], batch.model, pose);
      [figure.row, figure.role, figure.model] = [row, role, batch.model];
      figure.height = batch.height * (1 - pose.stoop);
      figure.shining = pose.fallen === 0 && shinesIn(batch.model, poseName);
      each(figure);
      this.drawn++;
    }
    this.drawn += this.sleepers?.drawn ?? 0;
    this.lastId = frame.current.column("room", "lastId")[0];
  }

  private tintOf({ current }: Frame, { player, faction }: Columns, row: number): Color {
    return player[row]
      ? linear(colorOfPlayer(current, player[row]))
      : this.factionTints[faction[row] % MAX_ROWS.factions];
  }

  private drawDecor({ current, blend }: Frame, { pack, land, camera, clock }: Staging, lamps: Lamps): void {
    const pose = restingPose(this.factionTints[0]);
    this.decorDrawn = 0;
    this.decor.each(locationId(pack, land), current.tick + blend, ({ model, x, y, z, facing, quirk, life }, sunk) => {
      const batch = this.batches.of(model);
      if (!camera.sees(x, y, extentOf(batch, z + 1))) return;
      Object.assign(pose, { x, y, z: floorAt(land, x, y) + z - sunk * batch.height, facing, quirk });
      idle(batch.rig, clock.seconds, pose, life?.bornAt);
      batch.add(pose);
      lamps.shine(model, x, y, pose.z, quirk);
      this.decorDrawn++;
    });
  }
}

function shinesIn({ shines }: Model, pose: string | undefined): boolean {
  return !shines || pose === undefined || shines.includes(pose);
}

/** How far from its feet a model or its light may show. */
function extentOf({ height, span, tumbles, model }: ModelBatch, more: number): number {
  return Math.max((tumbles ? span : height) * 2 + more, model.light?.radius ?? 0);
}
