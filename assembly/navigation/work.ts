// Search work is counted, never timed, so that every replica runs out of budget at the same point.
// A unit is roughly ten nanoseconds of a desktop processor.
import { shared } from "../memory/scratch";

export const REQUEST_WORK = 10;
export const NODE_WORK = 8;

export function charge(units: i32): void {
  shared().work += units;
}

/** What this tick has been charged so far. */
export function workDone(): i32 {
  return shared().work;
}

export function setWorkDone(units: i32): void {
  shared().work = units;
}
