import { idsOf, ONE, packValue } from "../../host/pack/compiled.ts";
import type { EntityId } from "../../host/simulation/commands.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import type { Session } from "../play/session.ts";
import { inspected, layers, panelOpen, tool } from "./choices.ts";
import { drawGrid } from "./grid.ts";
import { drawPaths, walkersInView } from "./paths.ts";
import { GroundPen } from "./pen.ts";
import { drawMarkers, drawPlacements, drawZones } from "./places.ts";
import type { ToolPointer } from "./pointer.ts";
import { shownLocation } from "./view.ts";

const PATH_COLOR = "#5fe0ff";
const CHOSEN_COLOR = "#ffffff";
const CURSOR_COLORS = { block: "#ff5c5c", open: "#2effb0", place: "#ffd27a" } as const;

/** Draws the layers over the scene at every frame for which the panel is open, until the session stops. */
export function startOverlay(session: Session, canvas: HTMLCanvasElement, pointer: ToolPointer): void {
  const pen = new GroundPen(canvas, session.camera);
  const frame = (): void => {
    if (session.stopped.aborted) return;
    requestAnimationFrame(frame);
    canvas.hidden = !panelOpen.value;
    if (canvas.hidden || session.game.pack !== session.pack) return;
    pen.clear();
    drawLayers(pen, session);
    drawCursor(pen, session.game.snapshot(), pointer);
  };
  frame();
}

function drawLayers(pen: GroundPen, session: Session): void {
  const [snapshot, location] = [session.game.snapshot(), shownLocation(session)];
  const { grid, paths, zones, markers } = layers.value;
  if (grid) drawGrid(pen, snapshot, location);
  if (zones) drawZones(pen, snapshot, location);
  if (paths) drawPaths(pen, snapshot, walkersInView(pen, snapshot, location.row), PATH_COLOR);
  if (markers) drawMarkers(pen, session.pack, location.row);
  if (markers) drawPlacements(pen, snapshot, location.row);
  if (snapshot.entity(inspected.value)?.location !== location.id) return;
  drawPaths(pen, snapshot, [snapshot.rowOf(inspected.value)!], CHOSEN_COLOR);
  ring(pen, snapshot, inspected.value, CHOSEN_COLOR);
}

function drawCursor(pen: GroundPen, snapshot: Snapshot, pointer: ToolPointer): void {
  const chosen = tool.value;
  if (chosen === "play") return;
  if (chosen === "inspect") return ring(pen, snapshot, pointer.entity, "#ffffff88");
  if (chosen === "remove") return ring(pen, snapshot, pointer.entity, CURSOR_COLORS.block);
  const [color, { cell, stroke }] = [CURSOR_COLORS[chosen], pointer];
  const cells = stroke.size > 0 ? [...stroke.values()] : cell ? [cell] : [];
  pen.draw({ stroke: color, fill: `${color}80`, width: 2 }, () => cells.forEach(([x, y]) => pen.cell(x, y)));
}

function ring(pen: GroundPen, snapshot: Snapshot, id: EntityId, stroke: string): void {
  const entity = snapshot.entity(id);
  if (!entity) return;
  const radius = packValue(snapshot.pack, "types", "radius", idsOf(snapshot.pack, "types").indexOf(entity.type)) / ONE;
  pen.draw({ stroke, width: 2.5 }, () => pen.circle(entity, radius + 0.25));
}
