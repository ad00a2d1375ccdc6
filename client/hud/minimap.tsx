import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { ONE, viewOf } from "../../host/pack/compiled.ts";
import type { Point } from "../../host/simulation/queries.ts";
import { DEATH, entityColumns } from "../crowd/motion.ts";
import { isEnemy, type Viewer } from "../crowd/viewer.ts";
import type { Session } from "../play/session.ts";
import { colorBytes, ENEMY_COLOR } from "../scene/colors.ts";
import { colorOfPlayer } from "../scene/sides.ts";
import type { Goal } from "../story/goals.ts";
import type { Land } from "../terrain/land.ts";

const PIXELS = 256;
type Pen = CanvasRenderingContext2D;

/** The land from above, with its top up. At eye level, a large one is shown only round the player. */
export function Minimap({ session, viewer }: { session: Session; viewer: Viewer }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { land } = session.stage.staging;
  const backdrop = useMemo(() => paintLand(land), [land]);
  const shown = shownPart(land, viewer, session.camera.sight);
  const scale = PIXELS / Math.max(shown.width, shown.height);
  useLayoutEffect(() => {
    const pen = canvas.current!.getContext("2d")!;
    pen.setTransform(scale, 0, 0, scale, -shown.x * scale, -shown.y * scale);
    pen.imageSmoothingEnabled = scale < 1;
    pen.clearRect(0, 0, land.width + 1, land.height + 1);
    pen.drawImage(backdrop, 0, 0);
    if (session.partial) paintUnseen(pen, session, backdrop);
    paintEntities(pen, session, viewer, 1 / scale);
    paintView(pen, session, viewer, 1 / scale);
    for (const goal of session.story?.goals ?? []) paintGoal(pen, goal, 1 / scale);
  });
  const [width, height] = [Math.ceil(shown.width * scale), Math.ceil(shown.height * scale)];
  const { panner } = session.controls;
  const look = ({ buttons, offsetX, offsetY }: PointerEvent): void => {
    const cells = shown.width / canvas.current!.clientWidth;
    if (buttons === 1) panner?.lookAt({ x: shown.x + offsetX * cells, y: shown.y + offsetY * cells });
  };
  return (
    <canvas
      ref={canvas}
      class={panner ? "minimap panel steers" : "minimap panel"}
      width={width}
      height={height}
      role="img"
      aria-label="Map"
      onPointerDown={look}
      onPointerMove={look}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}

function shownPart(land: Land, viewer: Point, sight = Infinity): Point & { width: number; height: number } {
  const [width, height] = [Math.min(land.width, sight * 2.5), Math.min(land.height, sight * 2.5)];
  const start = (middle: number, side: number, whole: number): number =>
    Math.max(0, Math.min(middle - side / 2, whole - side));
  return { x: start(viewer.x, width, land.width), y: start(viewer.y, height, land.height), width, height };
}

/** Dims the land of which a replicated room tells nothing. */
function paintUnseen(pen: Pen, { game, watched, stage, pack }: Session, backdrop: HTMLCanvasElement): void {
  const [snapshot, { land }, { radius }] = [game.snapshot(), stage.staging, viewOf(pack)];
  const { x, y, location } = entityColumns(snapshot);
  const rows = snapshot.ownedBy(watched).map((id) => snapshot.rowOf(id)!);
  if (game.spectator || rows.length === 0) return;
  pen.save();
  pen.fillStyle = "#0e102299";
  pen.fillRect(0, 0, land.width, land.height);
  pen.beginPath();
  for (const row of rows.filter((row) => location[row] === land.location)) {
    pen.moveTo(x[row] / ONE + radius, y[row] / ONE);
    pen.arc(x[row] / ONE, y[row] / ONE, radius, 0, 2 * Math.PI);
  }
  pen.clip();
  pen.drawImage(backdrop, 0, 0);
  pen.restore();
}

function paintLand({ width, height, cells, tiles }: Land): HTMLCanvasElement {
  const colors = tiles.map(({ dot, colors }) => [...colorBytes(dot ?? colors[0]), 255]);
  const image = new ImageData(width, height);
  cells.forEach((kind, cell) => image.data.set(colors[kind], cell * 4));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")!.putImageData(image, 0, 0);
  return canvas;
}

/** `pixel` is the size of one in cells. */
function paintEntities(pen: Pen, { game, stage }: Session, viewer: Viewer, pixel: number): void {
  const snapshot = game.snapshot();
  const { id, type, location, animation, faction, player, x, y } = entityColumns(snapshot);
  const { cast, land } = stage.staging;
  const dots = new Map<string, number[]>();
  for (let row = 0; row < id.length; row++) {
    const { model, maxHealth, projectile } = cast[type[row]];
    if (id[row] === 0 || location[row] !== land.location || animation[row] === DEATH || projectile) continue;
    const hostile = maxHealth > 0 && isEnemy(viewer, faction[row]);
    const color = player[row] ? colorOfPlayer(snapshot, player[row]) : (model?.dot ?? (hostile && ENEMY_COLOR));
    if (color) (dots.get(color) ?? dots.set(color, []).get(color)!).push(row);
  }
  // The most numerous go underneath.
  for (const [color, rows] of [...dots].sort((a, b) => b[1].length - a[1].length)) {
    pen.fillStyle = color;
    for (const row of rows) {
      const size = Math.max((player[row] ? 5 : 3) * pixel, cast[type[row]].radius * 2);
      pen.fillRect(x[row] / ONE - size / 2, y[row] / ONE - size / 2, size, size);
    }
  }
}

function paintGoal(pen: Pen, { x, y, color }: Goal, pixel: number): void {
  const size = 10 * pixel;
  Object.assign(pen, { lineWidth: 2.5 * pixel, strokeStyle: "#1a1206", fillStyle: color });
  pen.beginPath();
  for (const [across, down] of [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ])
    pen.lineTo(x + across * size, y + down * size);
  pen.closePath();
  pen.fill();
  pen.stroke();
}

function paintView(pen: Pen, { camera, game }: Session, viewer: Viewer, pixel: number): void {
  const snapshot = game.snapshot();
  const body = snapshot.entity(viewer.body);
  Object.assign(pen, {
    lineWidth: 1.5 * pixel,
    strokeStyle: "#ffffff66",
    fillStyle: colorOfPlayer(snapshot, viewer.player),
  });
  pen.beginPath();
  for (const { x, y } of camera.footprint()) pen.lineTo(x, y);
  pen.closePath();
  pen.stroke();
  if (!body) return;
  Object.assign(pen, { lineWidth: 2 * pixel, strokeStyle: "#ffffff" });
  pen.beginPath();
  pen.arc(body.x, body.y, 4.5 * pixel, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
}
