import type { Vector3 } from "three";
import { MAX_STROKE_CELLS } from "../../host/dev/protocol.ts";
import { idsOf, ONE, packValue } from "../../host/pack/compiled.ts";
import type { EntityId } from "../../host/simulation/commands.ts";
import type { Cell, Point } from "../../host/simulation/queries.ts";
import type { Session } from "../play/session.ts";
import { inspected, panelOpen, placedType, tool } from "./choices.ts";
import { sendEdit } from "./link.ts";
import { shownLocation } from "./view.ts";

/** A click may miss a body by this much. */
const SLACK_CELLS = 0.35;
/** Where a body is tested against a click, in cells above its feet. */
const HEIGHTS = [0, 0.5, 1];

/** Takes the main button, or one finger, from the game while a tool is chosen. The camera keeps the others. */
export class ToolPointer {
  /** Where the pointer is on the screen. */
  at?: Point;
  /** The cells that are being painted, by "x,y". */
  readonly stroke = new Map<string, Cell>();
  private pressed?: number;

  constructor(
    /** A reload replaces it, and a stroke goes on. */
    public session: Session,
    private readonly surface: HTMLElement,
    signal: AbortSignal,
  ) {
    const options = { capture: true, signal };
    addEventListener("pointerdown", (event) => this.down(event), options);
    addEventListener("pointermove", (event) => this.move(event), options);
    addEventListener("pointerup", (event) => this.up(event), options);
    addEventListener("pointercancel", () => this.release(), options);
  }

  /** The cell under the pointer, if it is on the map. */
  get cell(): Cell | undefined {
    return this.at && this.cellAt(this.session.camera.groundAt(this.at));
  }

  /** The entity under the pointer, whether or not it is drawn, or zero. */
  get entity(): EntityId {
    return this.at ? entityAt(this.session, this.at) : 0;
  }

  private down(event: PointerEvent): void {
    const taken = panelOpen.value && tool.value !== "play" && event.button === 0;
    if (!taken || !this.isOnSurface(event)) return;
    if (!event.isPrimary) return this.release();
    event.stopPropagation();
    this.pressed = event.pointerId;
    this.at = undefined;
    this.move(event);
  }

  private move(event: PointerEvent): void {
    const from = this.at;
    const held = event.pointerId === this.pressed;
    this.at = held || this.isOnSurface(event) ? { x: event.clientX, y: event.clientY } : undefined;
    if (held && this.at && (tool.value === "block" || tool.value === "open")) this.extend(from ?? this.at, this.at);
  }

  private up(event: PointerEvent): void {
    if (event.pointerId !== this.pressed) return;
    this.apply();
    this.release();
  }

  private apply(): void {
    const { cell, stroke } = this;
    const location = shownLocation(this.session).id;
    if (tool.value === "inspect") inspected.value = this.entity;
    else if (tool.value === "remove" && this.entity) sendEdit({ kind: "remove", entity: this.entity });
    else if (tool.value === "place" && cell) {
      sendEdit({ kind: "place", type: placedType.value, location, x: cell[0] + 0.5, y: cell[1] + 0.5 });
    } else if (stroke.size > 0) {
      sendEdit({ kind: "paint", location, blocked: tool.value === "block", cells: [...stroke.values()] });
    }
  }

  private release(): void {
    this.pressed = undefined;
    this.stroke.clear();
  }

  /** A fast stroke has few events, so the cells between two of them are filled in. */
  private extend(fromScreen: Point, toScreen: Point): void {
    const [from, to] = [fromScreen, toScreen].map((point) => this.session.camera.groundAt(point));
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * 4) + 1;
    for (let step = 0; step <= steps && this.stroke.size < MAX_STROKE_CELLS; step++) {
      const share = step / steps;
      const cell = this.cellAt({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      if (cell) this.stroke.set(cell.join(), cell);
    }
  }

  private cellAt({ x, y }: Point): Cell | undefined {
    const { width, height } = shownLocation(this.session);
    return x >= 0 && y >= 0 && x < width && y < height ? [Math.floor(x), Math.floor(y)] : undefined;
  }

  private isOnSurface({ target }: Event): boolean {
    return target instanceof Node && this.surface.contains(target);
  }
}

/** The game's own picker knows only what a player can act on. */
function entityAt(session: Session, screen: Point): EntityId {
  const snapshot = session.game.snapshot();
  const { origin, direction } = session.camera.rayThrough(screen);
  const pointsOver = (feet: number): Vector3[] =>
    HEIGHTS.map((height) => origin.clone().addScaledVector(direction, (feet + height - origin.y) / direction.y));
  const onFloor = pointsOver(0);
  const here = idsOf(snapshot.pack, "locations").indexOf(shownLocation(session).id);
  const [ids, types, locations, xs, ys, zs] = ["id", "type", "location", "x", "y", "z"].map((name) =>
    snapshot.column("entities", name),
  );
  let [best, leastMiss] = [0, Infinity];
  for (let row = 0; row < ids.length; row++) {
    if (ids[row] === 0 || locations[row] !== here) continue;
    const points = zs[row] === 0 ? onFloor : pointsOver(zs[row] / ONE);
    const miss = Math.min(...points.map(({ x, z }) => Math.hypot(xs[row] / ONE - x, ys[row] / ONE - z)));
    const reach = packValue(snapshot.pack, "types", "radius", types[row]) / ONE + SLACK_CELLS;
    if (miss < reach && miss < leastMiss) [best, leastMiss] = [ids[row], miss];
  }
  return best;
}
