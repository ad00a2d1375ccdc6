import type { Point } from "../../host/simulation/queries.ts";
import type { Session } from "../play/session.ts";

const CIRCLE_SIDES = 24;

export interface Ink {
  readonly stroke?: string;
  readonly fill?: string;
  readonly width?: number;
  readonly dashed?: boolean;
}

/** Draws on the ground, in cells, on a canvas that lies over the scene. */
export class GroundPen {
  private readonly context: CanvasRenderingContext2D;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    readonly camera: Session["camera"],
  ) {
    this.context = canvas.getContext("2d")!;
  }

  clear(): void {
    const { canvas, context, camera } = this;
    const [width, height] = [camera.width, camera.height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, camera.width, camera.height);
  }

  /** Everything that `trace` adds is one shape, which is far cheaper than many. */
  draw({ stroke, fill, width = 1, dashed }: Ink, trace: () => void): void {
    const { context } = this;
    context.beginPath();
    trace();
    Object.assign(context, { strokeStyle: stroke, fillStyle: fill, lineWidth: width });
    context.setLineDash(dashed ? [4, 5] : []);
    if (fill) context.fill();
    if (stroke) context.stroke();
  }

  line(points: readonly Point[]): void {
    this.inFront(points).forEach(({ x, y }, index) => {
      const screen = this.camera.project(x, y, 0);
      this.context[index === 0 ? "moveTo" : "lineTo"](screen.x, screen.y);
    });
  }

  segment(x: number, y: number, toX: number, toY: number): void {
    this.line([
      { x, y },
      { x: toX, y: toY },
    ]);
  }

  cell(x: number, y: number): void {
    const [right, bottom] = [x + 1, y + 1];
    this.line([
      { x, y },
      { x: right, y },
      { x: right, y: bottom },
      { x, y: bottom },
      { x, y },
    ]);
  }

  circle({ x, y }: Point, radius: number): void {
    const angles = Array.from({ length: CIRCLE_SIDES + 1 }, (_, side) => (side / CIRCLE_SIDES) * 2 * Math.PI);
    this.line(angles.map((angle) => ({ x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) })));
  }

  label(text: string, { x, y }: Point, color: string): void {
    if (!this.camera.frames(x, y, 0)) return;
    const { context } = this;
    const screen = this.camera.project(x, y, 0);
    Object.assign(context, { font: "600 11px system-ui", textAlign: "center", textBaseline: "middle" });
    Object.assign(context, { fillStyle: color, strokeStyle: "#000c", lineWidth: 3, lineJoin: "round" });
    context.setLineDash([]);
    context.strokeText(text, screen.x, screen.y);
    context.fillText(text, screen.x, screen.y);
  }

  /** Cuts a line where it passes behind the lens, since what is there would be projected upside down. */
  private inFront(points: readonly Point[]): Point[] {
    const { matrixWorldInverse, near } = this.camera.lens;
    const toView = matrixWorldInverse.elements;
    const depths = points.map(({ x, y }) => -(toView[2] * x + toView[10] * y + toView[14]) - near);
    return points.flatMap((point, index) => {
      const kept = depths[index] >= 0 ? [point] : [];
      if (index === 0 || depths[index] >= 0 === depths[index - 1] >= 0) return kept;
      const [from, share] = [points[index - 1], depths[index - 1] / (depths[index - 1] - depths[index])];
      return [{ x: from.x + (point.x - from.x) * share, y: from.y + (point.y - from.y) * share }, ...kept];
    });
  }
}
