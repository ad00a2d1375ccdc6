import { Quaternion, Vector3, type Ray } from "three";
import type { Frame } from "../../host/game/game.ts";
import { ONE } from "../../host/pack/compiled.ts";
import type { EntityId } from "../../host/simulation/commands.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import { copyOf, entryIntoBox, type Box, type Placing } from "../building/box.ts";
import type { Pose } from "../models/batch.ts";
import type { Staging } from "../scene/stage.ts";
import { Motion } from "./motion.ts";

const AWAKE = 1;
const FROZEN = 3;

/** An entity with a rigid body, as it is drawn. */
export interface Prop extends Box {
  readonly id: EntityId;
  readonly row: number;
  readonly frozen: boolean;
}

type Turns = readonly [x: ArrayLike<number>, y: ArrayLike<number>, z: ArrayLike<number>, w: ArrayLike<number>];

/** The rigid bodies of one location at the moment that a frame shows. */
export class Props {
  /** The one that the player holds is drawn where their hand has it. */
  held?: Placing & { readonly id: EntityId };
  private readonly motion: Motion;
  private readonly states: ArrayLike<number>;
  private readonly statesBefore: ArrayLike<number>;
  private readonly turns: Turns;
  private readonly turnsBefore: Turns;
  private readonly box = { centre: new Vector3(), turn: new Quaternion(), half: new Vector3(), round: false };
  private readonly place = { x: 0, y: 0, z: 0, facing: 0 };
  private readonly before = new Quaternion();

  constructor(
    readonly frame: Frame,
    private readonly staging: Pick<Staging, "cast" | "corrections" | "land">,
  ) {
    const { previous, current } = frame;
    this.motion = new Motion(frame, staging.land.location);
    [this.states, this.statesBefore] = [current.column("entities", "rigid"), previous.column("entities", "rigid")];
    [this.turns, this.turnsBefore] = [turnsIn(current), turnsIn(previous)];
  }

  has(row: number): boolean {
    return this.states[row] > 0;
  }

  /** Whether it has not moved between the frame's two states. */
  isStill(row: number): boolean {
    return this.states[row] > AWAKE && this.statesBefore[row] > AWAKE && this.held?.id !== this.motion.now.id[row];
  }

  /** A hash of all that decides how a still one is drawn. It is never zero. */
  stampOf(row: number): number {
    const { turns } = this;
    const { id, type, player, faction, x, y, z } = this.motion.now;
    const who = mix(mix(id[row], type[row]), (player[row] << 8) + faction[row]);
    const where = mix(mix(mix(who, x[row]), y[row]), z[row]);
    return mix(mix(mix(mix(where, turns[0][row]), turns[1][row]), turns[2][row]), turns[3][row]) || 1;
  }

  /** The same object stands for each in turn. */
  boxAt(row: number): Box {
    const { box, place, held, motion } = this;
    const { id, type } = motion.now;
    const role = this.staging.cast[type[row]];
    [box.half, box.round] = [role.rigid!.half, role.rigid!.round];
    if (held?.id === id[row]) return (box.centre.copy(held.centre), box.turn.copy(held.turn), box);
    motion.place(row, role, place);
    this.staging.corrections.shift(row, id[row], place);
    box.centre.set(place.x, place.z, place.y);
    readTurn(this.turns, row, box.turn);
    const moved = this.states[row] === AWAKE || this.statesBefore[row] === AWAKE;
    if (moved && this.statesBefore[row] > 0 && motion.continues(row, role))
      box.turn.slerp(readTurn(this.turnsBefore, row, this.before), 1 - this.frame.blend);
    return box;
  }

  /** Stands a model on the bottom of its box. */
  pose(row: number, pose: Pose): Box {
    const box = this.boxAt(row);
    const { centre, turn, half } = box;
    const { x, y, z, w } = turn;
    pose.x = centre.x - half.y * 2 * (x * y - w * z);
    pose.z = centre.y - half.y * (1 - 2 * (x * x + z * z));
    pose.y = centre.z - half.y * 2 * (y * z + w * x);
    pose.facing = 0;
    pose.turn = turn;
    return box;
  }

  /** Nothing if it is elsewhere, or is no rigid body. */
  at(row: number | undefined): Prop | undefined {
    const { id, location } = this.motion.now;
    if (row === undefined || !id[row] || !this.has(row) || location[row] !== this.staging.land.location) return;
    return { ...copyOf(this.boxAt(row)), id: id[row], row, frozen: this.states[row] >= FROZEN };
  }

  find(id: EntityId): Prop | undefined {
    return this.at(this.frame.current.rowOf(id));
  }

  /** Those that may reach to within a range of a point of the scene. */
  near(point: Vector3, range: number): Prop[] {
    const { x, y, type } = this.motion.now;
    const reaches = this.staging.cast.map(({ rigid }) => (range + (rigid?.half.length() ?? 0)) ** 2);
    const found: Prop[] = [];
    for (let row = 0; row < x.length; row++) {
      if (!this.has(row) || (x[row] / ONE - point.x) ** 2 + (y[row] / ONE - point.z) ** 2 > reaches[type[row]])
        continue;
      const prop = this.at(row);
      if (prop) found.push(prop);
    }
    return found;
  }

  /** Whether a ray meets one within a range. Its own shape does not hide the entity that is `sought`. */
  hide(sought: EntityId, ray: Ray, range: number): boolean {
    const { id, location, type, x, y, z } = this.motion.now;
    const { cast, land } = this.staging;
    const centre = new Vector3();
    for (let row = 0; row < id.length; row++) {
      if (!this.has(row) || !id[row] || id[row] === sought || location[row] !== land.location) continue;
      centre.set(x[row], z[row], y[row]).divideScalar(ONE);
      if (ray.distanceSqToPoint(centre) > cast[type[row]].rigid!.half.lengthSq()) continue;
      if (entryIntoBox(this.boxAt(row), ray) < range) return true;
    }
    return false;
  }
}

function mix(hash: number, value: number): number {
  return (Math.imul(hash, 0x9e3779b1) + value) | 0;
}

function turnsIn(snapshot: Snapshot): Turns {
  const column = (name: string): ArrayLike<number> => snapshot.column("entities", name);
  return [column("turnX"), column("turnY"), column("turnZ"), column("turnW")];
}

/** The scene swaps the map's y and z. That is a mirror, so each turn goes the other way. */
function readTurn(turns: Turns, row: number, into: Quaternion): Quaternion {
  return into.set(-turns[0][row], -turns[2][row], -turns[1][row], turns[3][row]).normalize();
}
