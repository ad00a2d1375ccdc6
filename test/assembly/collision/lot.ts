// The runner's yard with props in it, which a test can put anywhere, and the geometry to judge them by in floats.
import fc from "fast-check";
import { Yard, type Plan } from "../direct/yard.ts";

export type Vec = readonly [x: number, y: number, z: number];
export type Turn = readonly [x: number, y: number, z: number, w: number];

export interface Pose {
  readonly at: Vec;
  readonly turn?: Turn;
  readonly velocity?: Vec;
  readonly spin?: Vec;
  readonly state?: keyof typeof STATES;
}

export interface Prop extends Pose {
  /** Along its own x, y and z, or a sphere's radius. */
  readonly size: Vec | number;
  readonly mass?: number;
  readonly friction?: number;
}

const STATES = { awake: 1, asleep: 2, frozen: 3 };
const ONE = 2 ** 16;
const NORMAL = 2 ** 24;
const ZERO: Vec = [0, 0, 0];
export const UPRIGHT: Turn = [0, 0, 0, 1];
export const CUBE: Vec = [1, 1, 1];

export const vec = (part: (axis: number) => number): Vec => [part(0), part(1), part(2)];
export const dot = (a: Vec, b: Vec): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const minus = (a: Vec, b: Vec): Vec => vec((axis) => a[axis] - b[axis]);
export const times = (a: Vec, factor: number): Vec => vec((axis) => a[axis] * factor);
export const unit = (a: Vec): Vec => times(a, 1 / Math.hypot(...a));
const cross = (a: Vec, b: Vec): Vec => vec((i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);

export function about(axis: Vec, degrees: number): Turn {
  const half = (degrees * Math.PI) / 360;
  return [...times(unit(axis), Math.sin(half)), Math.cos(half)];
}

export function rotate([x, y, z, w]: Turn, point: Vec): Vec {
  const once = times(cross([x, y, z], point), 2);
  const twice = cross([x, y, z], once);
  return vec((axis) => point[axis] + w * once[axis] + twice[axis]);
}

export const unrotate = ([x, y, z, w]: Turn, point: Vec): Vec => rotate([x, y, z, -w], point);

/** Evenly spread, which fast-check's own doubles are not. */
export const between = (least: number, most: number): fc.Arbitrary<number> =>
  fc.noBias(fc.integer({ min: 0, max: 9973 })).map((step) => least + ((most - least) * step) / 9973);
export const vecs = (least: number, most: number): fc.Arbitrary<Vec> =>
  fc.tuple(between(least, most), between(least, most), between(least, most));
export const turns = fc.tuple(vecs(-1, 1), between(0, 360)).map(([axis, degrees]) => about(axis, degrees));

function rigidOf({ size, mass = 20, friction = 0.6 }: Prop): object {
  const round = (length: number): number => Number(length.toFixed(6));
  const shape = typeof size === "number" ? { sphere: round(size) } : { box: [size[1], size[2], size[0]].map(round) };
  return { ...shape, mass, friction, bounce: 0 };
}

export interface Extras {
  readonly types?: object;
  readonly placements?: object;
  readonly [section: string]: unknown;
}

export class Lot extends Yard {
  /** A prop is known by its place in the list, which is also its slot. */
  constructor(props: readonly Prop[], plan: Omit<Plan, "more"> = {}, extras: Extras = {}) {
    const name = (index: number): string => `a${String(index).padStart(2, "0")}`;
    const each = (make: (prop: Prop, id: string) => object): object =>
      Object.fromEntries(props.map((prop, index) => [name(index), make(prop, name(index))]));
    const types = { ...each((prop) => ({ rigid: rigidOf(prop) })), ...extras.types };
    const placements = { ...each((_, type) => ({ type, at: [20, 8], z: 100 })), ...extras.placements };
    super({ ...plan, more: { ...extras, types, placements } });
    props.forEach((prop, slot) => this.write(slot, prop));
    this.reload().put({ x: 4, y: 16, z: 0 });
  }

  pose(slot: number, pose: Pose): this {
    this.write(slot, pose);
    return this.reload();
  }

  centre(slot: number): Vec {
    return vec((axis) => this.column("xyz"[axis])[slot] / ONE);
  }

  velocity(slot: number): Vec {
    return vec((axis) => this.column(`velocity${"XYZ"[axis]}`)[slot] / ONE);
  }

  turn(slot: number): Turn {
    return [...vec((axis) => this.column(`turn${"XYZ"[axis]}`)[slot] / NORMAL), this.column("turnW")[slot] / NORMAL];
  }

  id(slot: number): number {
    return this.column("id")[slot];
  }

  isAsleep(slot: number): boolean {
    return this.simulation.memory[this.simulation.addressOf("entities", "rigid") + slot] === STATES.asleep;
  }

  private column(name: string): Int32Array {
    return new Int32Array(this.simulation.memory.buffer, this.simulation.addressOf("entities", name));
  }

  private write(slot: number, { at, turn = UPRIGHT, velocity = ZERO, spin = ZERO, state = "awake" }: Pose): void {
    at.forEach((part, axis) => (this.column("xyz"[axis])[slot] = Math.round(part * ONE)));
    turn.forEach((part, axis) => (this.column(`turn${"XYZW"[axis]}`)[slot] = Math.round(part * NORMAL)));
    velocity.forEach((part, axis) => (this.column(`velocity${"XYZ"[axis]}`)[slot] = part * ONE));
    spin.forEach((part, axis) => (this.column(`spin${"XYZ"[axis]}`)[slot] = part * ONE));
    this.simulation.memory[this.simulation.addressOf("entities", "rigid") + slot] = STATES[state];
    this.simulation.memory[this.simulation.addressOf("entities", "restTicks") + slot] = 0;
  }

  private reload(): this {
    this.simulation.rewind(this.simulation.checkpoint());
    return this;
  }
}
