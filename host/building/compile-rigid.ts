// Rigid types, gravity, and the pools that physics needs.
import { ONE, type Capacities, type PackTable } from "../pack/compiled.ts";
import type { Bounds } from "../pack/expressions/quantities.ts";
import { MAX_RADIUS_CELLS } from "../pack/limits.ts";
import type { Compilation } from "../pack/sections/compilation.ts";
import { tableOf, type TableRow } from "../pack/sections/rows.ts";
import type { Site } from "../pack/source/site.ts";

/** In the kernel's order, from one up. */
const RIGID_SHAPES = ["box", "sphere"] as const;

const SIDE: Bounds = [1 / 32, 16];
const RADIUS: Bounds = [1 / 64, 8];
const KILOGRAMS: Bounds = [0.01, 30_000];
const MAX_CONTACTS = 1 << 20;
const MAX_JOINTS = 1 << 17;
const NOT_RIGID = { shape: 0, halfX: 0, halfY: 0, halfZ: 0, grams: 0, friction: 0, bounce: 0, frozen: 0, sleeps: 0 };

/** The other ways that a type can take up room. */
const RIVALS = ["body", "direct", "projectile", "footprint"];

/** A pack with no rigid type gets neither table. */
export function compileRigids(compilation: Compilation): Record<string, PackTable> {
  const { root, names, quantities } = compilation;
  const gravity = root.at("game", "gravity");
  if (!hasRigidType(root)) {
    if (gravity.given) gravity.reportKey('this is for types that are "rigid"; a "direct" body has its own');
    return {};
  }
  const types = root.at("types").entries();
  return {
    physics: tableOf([{ gravity: quantities.decimal(gravity, [0, 100], "9.81") }], ["physics"]),
    rigids: tableOf(
      types.map((type) => (type.at("rigid").given ? rigidRow(compilation, type) : NOT_RIGID)),
      names.types.ids,
    ),
  };
}

/** In place of what a `body` gives. Its radius is as far as it reaches, however it is turned. */
export function rigidBodyColumns(compilation: Compilation, type: Site): TableRow {
  if (!type.at("rigid").given) return {};
  const [x, y, z] = halfExtents(compilation, type.at("rigid"));
  // The sum is an exact integer, and a square root is rounded alike on every machine.
  const reach = type.at("rigid", "sphere").given ? x : Math.ceil(Math.sqrt(x * x + y * y + z * z));
  return { radius: Math.min(reach, MAX_RADIUS_CELLS * ONE) };
}

export function compilePhysicsCapacities({ root, quantities }: Compilation, entities: number): Partial<Capacities> {
  const read = (key: string, most: number, usual: number): number =>
    quantities.fixed(root.at("game", "capacity", key), "number", [1, most], String(Math.min(most, usual)));
  const contacts = read("contacts", MAX_CONTACTS, Math.max(1024, entities * 4));
  const joints = read("joints", MAX_JOINTS, Math.max(64, entities >> 1));
  return hasRigidType(root) ? { contacts, joints } : {};
}

function hasRigidType(root: Site): boolean {
  const types = root.at("types").entries();
  return types.some((type) => type.at("rigid").given);
}

function rigidRow(compilation: Compilation, type: Site): TableRow {
  const { quantities } = compilation;
  const rigid = type.at("rigid");
  checkRigid(type);
  const [halfX, halfY, halfZ] = halfExtents(compilation, rigid);
  return {
    shape: RIGID_SHAPES.indexOf(rigid.at("sphere").given ? "sphere" : "box") + 1,
    halfX,
    halfY,
    halfZ,
    grams: Math.round((quantities.decimal(rigid.at("mass"), KILOGRAMS, "10") * 1000) / ONE),
    friction: quantities.decimal(rigid.at("friction"), [0, 2], "0.6"),
    bounce: quantities.decimal(rigid.at("bounce"), [0, 1]),
    frozen: Number(rigid.at("frozen").flag ?? false),
    sleeps: Number(rigid.at("sleeps").flag ?? true),
  };
}

function checkRigid(type: Site): void {
  const [box, sphere] = [type.at("rigid", "box"), type.at("rigid", "sphere")];
  if (box.given && sphere.given) sphere.reportKey('a rigid type has this or a "box", not both');
  if (type.at("rigid").isMapping && !box.given && !sphere.given) {
    type.at("rigid").reportKey('this needs a "box" or a "sphere"');
  }
  for (const key of RIVALS) {
    const rival = type.at(key);
    if (rival.given && rival.flag !== false) rival.reportKey(`a rigid type cannot have this; "${key}: null" drops it`);
  }
}

/** Forward, across and up. */
function halfExtents({ quantities }: Compilation, rigid: Site): number[] {
  if (rigid.at("sphere").given) return Array<number>(3).fill(quantities.fixed(rigid.at("sphere"), "length", RADIUS));
  return [2, 0, 1].map((axis) => Math.round(quantities.fixed(rigid.at("box", axis), "length", SIDE, "1") / 2));
}
