import { Line3, Quaternion, Vector3 } from "three";
import type { Placing } from "./box.ts";

/** How fast what is drawn closes on where it should be: while it is held, and once it has been let go. */
const RATE = { held: 26, loose: 9 };
const SETTLED_CELLS = 0.002;

interface Wanted extends Placing {
  readonly at: number;
}

/**
 * Draws a held prop where the hand has it now, though the room shows where the hand had it a round trip ago. What the
 * room's prop lacks of the nearest place that was lately asked for is not delay but an obstacle, and is kept. So under
 * a still hand it comes to be drawn exactly where it is.
 */
export class Tether {
  private trail: Wanted[] = [];
  private shown?: Placing;
  private readonly offset = { centre: new Vector3(), turn: new Quaternion() };
  private seconds = 0;

  /** Whether the prop is drawn where it is. */
  get slack(): boolean {
    return this.trail.length === 0 && this.offset.centre.length() + this.offset.turn.angleTo(STILL) < SETTLED_CELLS;
  }

  /** Moves `actual` to where it is to be drawn. Without `wanted`, it has been let go. */
  pull(actual: Placing, wanted: Placing | undefined, delaySeconds: number, elapsedSeconds: number): void {
    this.seconds += elapsedSeconds;
    const share = 1 - Math.exp(-elapsedSeconds * RATE[wanted ? "held" : "loose"]);
    if (wanted) this.follow(actual, wanted, delaySeconds, share);
    else {
      [this.trail, this.shown] = [[], undefined];
      this.offset.centre.multiplyScalar(1 - share);
      this.offset.turn.slerp(STILL, share);
    }
    actual.centre.add(this.offset.centre);
    actual.turn.premultiply(this.offset.turn);
  }

  private follow(actual: Placing, wanted: Placing, delaySeconds: number, share: number): void {
    if (!this.shown) this.trail = [{ ...clone(actual), at: this.seconds }];
    const shown = (this.shown ??= clone(actual));
    this.trail = this.trail.filter(({ at }) => this.seconds - at <= delaySeconds);
    this.trail.push({ ...clone(wanted), at: this.seconds });
    const turn = least(this.trail, (past) => past.turn.angleTo(actual.turn)).turn;
    shown.centre.lerp(actual.centre.clone().sub(this.nearestTo(actual.centre)).add(wanted.centre), share);
    shown.turn.slerp(wanted.turn.clone().multiply(turn.clone().conjugate()).multiply(actual.turn), share);
    this.offset.centre.subVectors(shown.centre, actual.centre);
    this.offset.turn.copy(shown.turn).multiply(actual.turn.clone().conjugate());
  }

  private nearestTo(point: Vector3): Vector3 {
    const points = this.trail.map(({ centre }, index) => {
      const next = this.trail[index + 1]?.centre ?? centre;
      return centre.equals(next) ? centre : new Line3(centre, next).closestPointToPoint(point, true, new Vector3());
    });
    return least(points, (past) => past.distanceToSquared(point));
  }
}

const STILL = new Quaternion();

function clone({ centre, turn }: Placing): Placing {
  return { centre: centre.clone(), turn: turn.clone() };
}

function least<T>(items: readonly T[], measure: (item: T) => number): T {
  return items.reduce((best, item) => (measure(item) <= measure(best) ? item : best));
}
