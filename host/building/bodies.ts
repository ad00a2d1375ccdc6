// Rigid bodies and their joints, as a snapshot has them.
import { packValue } from "../pack/compiled.ts";
import type { EntityId, PlayerId } from "../simulation/command-types.ts";
import type { Snapshot } from "../simulation/snapshot.ts";
import { JOINT_KINDS, type JointKind } from "./intents.ts";
import { friendsOf } from "./views.ts";

/** In the kernel's order, from one up. What is anchored is welded to the world, or to something frozen. */
const STATES = ["awake", "asleep", "frozen", "anchored"] as const;
const QUATERNION_LENGTH = 2 ** 24;

export interface RigidView {
  readonly state: (typeof STATES)[number];
  /** A quaternion, from its own axes (x forward, y right, z up) to the map's. */
  readonly turn: readonly [x: number, y: number, z: number, w: number];
  readonly kilograms: number;
}

export interface JointView {
  readonly kind: JointKind;
  /** Zero for the world. */
  readonly other: EntityId;
}

const jointLists = new WeakMap<Snapshot, Map<EntityId, JointView[]>>();

/** Nothing for an entity that is not a rigid body. */
export function rigidOf(snapshot: Snapshot, id: EntityId): RigidView | undefined {
  const row = snapshot.rowOf(id) ?? -1;
  const value = (name: string): number => snapshot.column("entities", name)[row];
  if (!value("rigid")) return undefined;
  const [x, y, z, w] = ["turnX", "turnY", "turnZ", "turnW"].map((name) => value(name) / QUATERNION_LENGTH);
  const kilograms = packValue(snapshot.pack, "rigids", "grams", value("type")) / 1000;
  return { state: STATES[value("rigid") - 1], turn: [x, y, z, w], kilograms };
}

export function jointsOf(snapshot: Snapshot, id: EntityId): readonly JointView[] {
  const lists = jointLists.get(snapshot) ?? listJoints(snapshot);
  jointLists.set(snapshot, lists);
  return lists.get(id) ?? [];
}

/** An entity, and all that joints tie to it, directly or through others. */
export function joinedTo(snapshot: Snapshot, id: EntityId, only?: JointKind): EntityId[] {
  const found = new Set([id]);
  for (const member of found) {
    for (const { kind, other } of jointsOf(snapshot, member))
      if (other !== 0 && kind === (only ?? kind)) found.add(other);
  }
  return [...found];
}

/** Whether it is the player's own, a friend's, or nobody's. */
export function isOpenTo(snapshot: Snapshot, player: PlayerId, id: EntityId): boolean {
  const row = snapshot.rowOf(id) ?? -1;
  const owner = snapshot.column("entities", "player")[row];
  if (owner === 0) return !snapshot.column("entities", "deeded")[row];
  return owner === player || friendsOf(snapshot, owner).includes(player);
}

function listJoints(snapshot: Snapshot): Map<EntityId, JointView[]> {
  const [firsts, seconds, kinds] = ["first", "second", "kind"].map((name) => snapshot.column("joints", name));
  const lists = new Map<EntityId, JointView[]>();
  const add = (id: EntityId, joint: JointView): unknown => id !== 0 && lists.set(id, [...(lists.get(id) ?? []), joint]);
  for (let row = 0; row < firsts.length; row++) {
    if (firsts[row] === 0) continue;
    const [first, second] = [snapshot.idOfHandle(firsts[row]), snapshot.idOfHandle(seconds[row])];
    add(first, { kind: JOINT_KINDS[kinds[row] - 1], other: second });
    add(second, { kind: JOINT_KINDS[kinds[row] - 1], other: first });
  }
  return lists;
}
