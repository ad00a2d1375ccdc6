import { ONE, packValue, ticksPerSecond } from "../pack/compiled.ts";
import { ANIMATIONS, type Snapshot } from "../simulation/snapshot.ts";
import { TURN_COLUMNS, turnTowards } from "./turns.ts";

const DEATH = ANIMATIONS.indexOf("death");
/** What a knockback or a fall can add to a tick's walk. Whatever has gone further has been teleported. */
const LEAP = 4 * ONE;
/** In a second, as assembly/physics/units.ts has it. */
const FASTEST_BODY = 64 * ONE;

/**
 * The picture at a tick between two updates. All is as in the earlier one, except for the clocks and for where things
 * are and face, so nothing shows before the event that tells of it.
 */
export function between(from: Snapshot, to: Snapshot, tick: number, revision: number): Snapshot {
  const share = (tick - from.tick) / (to.tick - from.tick);
  const moving = continuingRows(from, to);
  const slide = (name: string): Int32Array => mix(from, to, ["entities", name], moving, share);
  return from.patched(revision, {
    room: { tick: Int32Array.of(tick) },
    locationStates: { clock: mix(from, to, ["locationStates", "clock"], runningLocations(from, to), share) },
    entities: {
      x: slide("x"),
      y: slide("y"),
      z: slide("z"),
      facing: turn(from, to, moving, share),
      ...tumble(from, to, moving, share),
    },
  });
}

/** The rows that hold one entity in both, near enough to have gone from one place to the other. */
function continuingRows(from: Snapshot, to: Snapshot): number[] {
  const [before, after] = [from, to].map((snapshot) => {
    const column = (name: string): ArrayLike<number> => snapshot.column("entities", name);
    const [id, type, location, x, y, animation] = ["id", "type", "location", "x", "y", "animation"].map(column);
    return { id, type, location, x, y, animation };
  });
  const [rows, ticks] = [[] as number[], to.tick - from.tick];
  for (let row = 0; row < before.id.length; row++) {
    if (before.id[row] === 0 || before.id[row] !== after.id[row]) continue;
    if (before.location[row] !== after.location[row]) continue;
    if (before.animation[row] === DEATH && after.animation[row] !== DEATH) continue;
    const distance = Math.max(Math.abs(after.x[row] - before.x[row]), Math.abs(after.y[row] - before.y[row]));
    if (distance < LEAP || distance < LEAP + ticks * reachOf(from, before.type[row])) rows.push(row);
  }
  return rows;
}

/** The most that is believed of a type in a tick. */
function reachOf({ pack }: Snapshot, type: number): number {
  const isRigid = packValue(pack, "rigids", "shape", type) !== 0;
  return isRigid ? FASTEST_BODY / ticksPerSecond(pack) : 2 * packValue(pack, "types", "step", type);
}

/** A clock that has leapt is that of a location which has only now come into view. */
function runningLocations(from: Snapshot, to: Snapshot): number[] {
  const [before, after] = [from, to].map((snapshot) => snapshot.column("locationStates", "clock"));
  const rows = Array.from(before, (_, row) => row);
  return rows.filter((row) => after[row] > before[row] && after[row] - before[row] <= to.tick - from.tick);
}

function mix(from: Snapshot, to: Snapshot, column: [string, string], rows: number[], share: number): Int32Array {
  const [values, ends] = [new Int32Array(from.column(...column)), to.column(...column)];
  for (const row of rows) values[row] += Math.round((ends[row] - values[row]) * share);
  return values;
}

function turn(from: Snapshot, to: Snapshot, rows: number[], share: number): Uint16Array {
  const [facings, ends] = [new Uint16Array(from.column("entities", "facing")), to.column("entities", "facing")];
  for (const row of rows) facings[row] += Math.round((((ends[row] - facings[row]) << 16) >> 16) * share);
  return facings;
}

/** Nothing if no rigid body has turned. */
function tumble(from: Snapshot, to: Snapshot, rows: number[], share: number): Record<string, Int32Array> {
  const [starts, ends] = [from, to].map((snapshot) => TURN_COLUMNS.map((name) => snapshot.column("entities", name)));
  if (starts[0].length === 0) return {};
  const turning = rows.filter((row) => starts.some((part, index) => part[row] !== ends[index][row]));
  if (turning.length === 0) return {};
  const [parts, now, goal] = [starts.map((part) => new Int32Array(part)), new Int32Array(4), new Int32Array(4)];
  for (const row of turning) {
    for (let index = 0; index < 4; index++) [now[index], goal[index]] = [parts[index][row], ends[index][row]];
    turnTowards(now, goal, share);
    for (let index = 0; index < 4; index++) parts[index][row] = now[index];
  }
  return Object.fromEntries(TURN_COLUMNS.map((name, index) => [name, parts[index]]));
}
