import type { Frame } from "../../host/game/game.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import type { Role } from "./cast.ts";
import { Motion, type Columns, type Place } from "./motion.ts";

/** An offset is down to a twentieth after three of these, which is 210 ms. */
const DECAY_SECONDS = 0.07;
/** What is left of the largest offset by then is far less than a pixel. */
const SETTLED_SECONDS = 0.6;
/** A body that is wrong by more than this is cut to its place, not slid there. */
export const SNAP_CELLS = 4;
/** A row's numbers: x, y, z and facing. */
const STRIDE = 4;

/** Hides rollbacks. Each entity's jump becomes an offset from its true place, which then fades. */
export class Corrections {
  private readonly ids: Int32Array;
  private readonly offsets: Float32Array;
  private rowsInUse = 0;
  private quietSeconds = 0;
  private last?: Frame;

  constructor(
    private readonly cast: readonly Role[],
    rows: number,
  ) {
    this.ids = new Int32Array(rows);
    this.offsets = new Float32Array(rows * STRIDE);
  }

  /** Call it with each frame, before anything is placed. */
  take(frame: Frame, elapsedSeconds: number): void {
    const jump = findJump(this.last, frame);
    if (jump) this.absorb(new Motion(jump.from, 0), new Motion(jump.to, 0));
    this.last = frame;
    this.decay(elapsedSeconds);
  }

  /** Whether `shift` would move the entity in a row. */
  shifts(row: number): boolean {
    const at = row * STRIDE;
    return row < this.rowsInUse && (this.offsets[at] !== 0 || this.offsets[at + 1] !== 0 || this.offsets[at + 2] !== 0);
  }

  /** Moves an entity from its true place to where it is to be drawn. */
  shift(row: number, id: number, place: Place): void {
    if (row >= this.rowsInUse || this.ids[row] !== id) return;
    place.x += this.offsets[row * STRIDE];
    place.y += this.offsets[row * STRIDE + 1];
    place.z += this.offsets[row * STRIDE + 2];
    place.facing += this.offsets[row * STRIDE + 3];
  }

  private absorb(from: Motion, to: Motion): void {
    const [was, is] = [nowhere(), nowhere()];
    const rows = to.now.id.length;
    for (let row = 0; row < rows; row++) {
      const id = sameEntity(from.now, to.now, row) ? to.now.id[row] : 0;
      if (id !== 0) {
        from.place(row, this.cast[to.now.type[row]], was);
        to.place(row, this.cast[to.now.type[row]], is);
        this.shift(row, id, was);
        this.setOffset(row, was, is);
      }
      this.ids[row] = id;
    }
    this.rowsInUse = rows;
    this.quietSeconds = 0;
  }

  private setOffset(row: number, was: Place, is: Place): void {
    const [x, y, z, turn] = [was.x - is.x, was.y - is.y, was.z - is.z, was.facing - is.facing];
    const kept = Number(x * x + y * y + z * z <= SNAP_CELLS ** 2);
    this.offsets[row * STRIDE] = x * kept;
    this.offsets[row * STRIDE + 1] = y * kept;
    this.offsets[row * STRIDE + 2] = z * kept;
    this.offsets[row * STRIDE + 3] = (turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI))) * kept;
  }

  private decay(elapsedSeconds: number): void {
    this.quietSeconds += elapsedSeconds;
    if (this.quietSeconds > SETTLED_SECONDS) this.rowsInUse = 0;
    const left = Math.exp(-elapsedSeconds / DECAY_SECONDS);
    for (let at = 0; at < this.rowsInUse * STRIDE; at++) this.offsets[at] *= left;
  }
}

/** Two pictures that differ by just what this frame would make jump. */
function findJump(last: Frame | undefined, frame: Frame): { from: Frame; to: Frame } | undefined {
  if (last && moment(frame) < moment(last)) return { from: last, to: frame };
  if (!frame.correction || frame === last) return undefined;
  const { shown, corrected } = frame.correction;
  // Within a tick, part of the error had not been drawn yet.
  const midTick = last !== undefined && last.current === shown && frame.current.tick === shown.tick;
  if (midTick) return { from: { ...last, blend: frame.blend }, to: frame };
  return { from: still(shown), to: still(corrected) };
}

function moment({ current, blend }: Frame): number {
  return current.tick + blend;
}

function still(snapshot: Snapshot): Frame {
  return { previous: snapshot, current: snapshot, blend: 1 };
}

function nowhere(): Place {
  return { x: 0, y: 0, z: 0, facing: 0 };
}

/** The id alone does not tell: one that was given out in a prediction may turn out to be another's. */
function sameEntity(one: Columns, other: Columns, row: number): boolean {
  if (one.id[row] !== other.id[row] || one.location[row] !== other.location[row]) return false;
  return one.player[row] === other.player[row] && one.type[row] === other.type[row];
}
