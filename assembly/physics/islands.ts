// Bodies that touch or are tied make an island, which falls asleep once all of them have been calm for a while.
// Islands are found afresh in each tick, and a sleeping one is not recorded: contact wakes it again, body by body.
import { CELL_BITS } from "../maths/fixed";
import { NORMAL } from "../maths/triple";
import { Settings } from "../pack/tables";
import { Entities } from "../state/tables";
import { Body, bodyAt, RATE, Trait } from "./body";
import { halt } from "./pose";
import { bodyCount, members } from "./roster";
import { Rigid } from "./units";
import { Vec } from "./vec";

/** A body is calm while no part of it goes faster than about this. */
const CALM_SPEED: i64 = NORMAL / 32;
const CALM_MILLISECONDS = 500;

function rootOf(body: Body): Body {
  let root = body;
  while (root.leader != root) {
    root.leader = root.leader.leader;
    root = root.leader;
  }
  return root;
}

export function joinIslands(one: Body, other: Body): void {
  if (one.grams != 0 && other.grams != 0) rootOf(other).leader = rootOf(one);
}

function largestPart(vector: Vec): i64 {
  return max(abs(vector.x), max(abs(vector.y), abs(vector.z)));
}

function isCalm(body: Body): bool {
  const substeps = RATE / <i32>Settings.ticksPerSecond[0];
  const speed = largestPart(body.velocity) + ((largestPart(body.spin) * body.radius) >> CELL_BITS);
  const travel = largestPart(body.moved) + ((largestPart(body.turned) * body.radius) >> CELL_BITS);
  return !(body.traits & Trait.Restless) && speed < CALM_SPEED && travel < CALM_SPEED * substeps;
}

export function countRest(): void {
  for (let index = 1; index <= bodyCount; index++) {
    const body = bodyAt(index);
    body.restTicks = isCalm(body) ? min(body.restTicks + 1, <i32>u8.MAX_VALUE) : 0;
    body.islandRestTicks = body.restTicks;
  }
  for (let index = 1; index <= bodyCount; index++) {
    const root = rootOf(bodyAt(index));
    root.islandRestTicks = min(root.islandRestTicks, bodyAt(index).restTicks);
  }
}

export function fallsAsleep(body: Body): bool {
  return rootOf(body).islandRestTicks * 1000 >= CALM_MILLISECONDS * <i32>Settings.ticksPerSecond[0];
}

export function writeRest(body: Body): void {
  const sleeps = fallsAsleep(body);
  for (let index = body.firstMember; index < body.firstMember + body.memberCount; index++) {
    if (sleeps) halt(members[index], Rigid.Asleep);
    else Entities.restTicks[members[index]] = <u8>body.restTicks;
  }
}
