import type { Game } from "../../host/game/game.ts";
import type { Point } from "../../host/simulation/queries.ts";
import type { Viewer } from "../crowd/viewer.ts";
import type { Orders } from "./orders.ts";
import type { Target } from "./picker.ts";

const REPEAT_SECONDS = 0.2;
/** Keys send the body this far ahead, which is more than it walks between two orders. */
const LEAD_CELLS = 3;

/** Leads the player's body by clicks, a held pointer and held keys. */
export class BodyControls {
  /** What the press that is being held began as. A walk does not turn into a fight as enemies pass under it. */
  private holding?: "walk" | "fight";
  private target = 0;
  private heading: Point = { x: 0, y: 0 };
  private sinceOrderSeconds = 0;

  constructor(
    private readonly game: Game,
    private readonly orders: Orders,
  ) {}

  press(ground: Point, target: Target | undefined): void {
    if (target) this.engage(target);
    else this.walk(ground);
    this.holding = target?.order === "use" ? undefined : target ? "fight" : "walk";
  }

  letGo(): void {
    this.holding = undefined;
  }

  /** Stops leading it, with no order that would undo what it has been given to do. */
  abandon(): void {
    this.holding = undefined;
    this.heading = { x: 0, y: 0 };
  }

  pass(elapsedSeconds: number): void {
    this.sinceOrderSeconds += elapsedSeconds;
  }

  hold(ground: Point, hovered: Target | undefined): void {
    if (this.sinceOrderSeconds < REPEAT_SECONDS) return;
    if (this.holding === "walk") this.walk(ground);
    if (this.holding !== "fight" || this.game.snapshot().entity(this.target)?.alive) return;
    if (hovered?.order === "chase") this.engage(hovered);
  }

  /** `heading` is on the map, and zero while no key is down. */
  steer(heading: Point, viewer: Viewer): void {
    const [was, length] = [this.heading, Math.hypot(heading.x, heading.y)];
    const started = (length === 0) !== (was.x === 0 && was.y === 0);
    const turned = started || Math.hypot(heading.x - was.x, heading.y - was.y) > 0.5;
    if (!turned && (length === 0 || this.sinceOrderSeconds < REPEAT_SECONDS)) return;
    this.heading = heading;
    this.sinceOrderSeconds = 0;
    if (length === 0) return this.orders.send({ kind: "stop" });
    const lead = LEAD_CELLS / length;
    this.orders.send({ kind: "move", x: viewer.x + heading.x * lead, y: viewer.y + heading.y * lead });
  }

  private walk(ground: Point): void {
    this.orders.walk("move", ground);
    this.sinceOrderSeconds = 0;
  }

  private engage(target: Target): void {
    this.orders.engage(target);
    this.target = target.id;
    this.sinceOrderSeconds = 0;
  }
}
