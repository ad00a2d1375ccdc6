import type { GameEvent } from "../../host/simulation/events.ts";
import type { Point } from "../../host/simulation/queries.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import type { Target } from "../input/picker.ts";
import { ENEMY_COLOR, NEUTRAL_COLOR } from "../scene/colors.ts";
import type { Eye } from "../scene/eye-camera.ts";

type Pen = CanvasRenderingContext2D;

const SECONDS = { shot: 0.15, hit: 0.25, kill: 0.6, wound: 0.9 };
const MAX_WOUNDS = 6;
const OUTLINE = "rgba(10, 10, 22, 0.55)";
const COLORS = { chase: ENEMY_COLOR, use: NEUTRAL_COLOR, none: "#ffffff" };

/** The crosshair, and what shows round it: the player's shots, hits and kills, and where their wounds come from. */
export class Reticle {
  /** When each last happened, in seconds of the game's clock. */
  readonly last = { shot: -Infinity, hit: -Infinity, kill: -Infinity };
  /** One from somebody unseen has no place. */
  wounds: { readonly from: Point | undefined; readonly at: number }[] = [];

  take(events: readonly GameEvent[], snapshot: Snapshot, body: number, seconds: number): void {
    for (const { kind, entity, other } of body === 0 ? [] : events) {
      if (kind === "shot" && entity === body) this.last.shot = seconds;
      else if (kind === "damaged" && entity === body) this.wounds.push({ from: snapshot.entity(other), at: seconds });
      else if (kind === "damaged" && other === body) this.last.hit = seconds;
      else if (kind === "killed" && other === body && entity !== body) this.last.kill = seconds;
    }
    this.wounds = this.wounds.filter(({ at }) => seconds - at < SECONDS.wound).slice(-MAX_WOUNDS);
  }

  draw(pen: Pen, middle: Point, eye: Eye, under: Target | undefined, seconds: number): void {
    const left = (kind: keyof Reticle["last"]): number => Math.max(0, 1 - (seconds - this.last[kind]) / SECONDS[kind]);
    const gap = 4 + left("shot") * 5;
    pen.save();
    pen.translate(middle.x, middle.y);
    pen.lineCap = "round";
    for (const { from, at } of this.wounds) drawWound(pen, eye, from, 1 - (seconds - at) / SECONDS.wound);
    drawSpokes(pen, 0, gap, gap + 5, COLORS[under?.order ?? "none"], 0.95);
    drawSpokes(pen, Math.PI / 4, 9, 15, COLORS.none, left("hit") * 2);
    drawSpokes(pen, Math.PI / 4, 9, 20, ENEMY_COLOR, left("kill") * 2);
    pen.restore();
  }
}

function drawSpokes(pen: Pen, first: number, inner: number, outer: number, color: string, opacity: number): void {
  if (opacity <= 0) return;
  pen.beginPath();
  for (let spoke = 0; spoke < 4; spoke++) {
    const [cos, sin] = [Math.cos(first + (spoke * Math.PI) / 2), Math.sin(first + (spoke * Math.PI) / 2)];
    pen.moveTo(cos * inner, sin * inner);
    pen.lineTo(cos * outer, sin * outer);
  }
  Object.assign(pen, { globalAlpha: Math.min(1, opacity), strokeStyle: OUTLINE, lineWidth: 4 }).stroke();
  Object.assign(pen, { strokeStyle: color, lineWidth: 2 }).stroke();
}

/** An arc towards whoever did it, with ahead at the top, or else a whole ring. */
function drawWound(pen: Pen, eye: Eye, from: Point | undefined, left: number): void {
  const way = from ? Math.atan2(from.y - eye.y, from.x - eye.x) - eye.yaw - Math.PI / 2 : 0;
  const half = from ? 0.38 : Math.PI;
  pen.beginPath();
  pen.arc(0, 0, 84, way - half, way + half);
  Object.assign(pen, { globalAlpha: left * 0.85, strokeStyle: ENEMY_COLOR, lineWidth: from ? 7 : 3 }).stroke();
}
