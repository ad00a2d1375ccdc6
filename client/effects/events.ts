import type { Frame } from "../../host/game/game.ts";
import { ONE } from "../../host/pack/compiled.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import type { Speaker } from "../audio/speaker.ts";
import { stoopOf } from "../crowd/stance.ts";
import type { Viewer } from "../crowd/viewer.ts";
import { ENEMY_COLOR, FRIEND_COLOR, NEUTRAL_COLOR } from "../scene/colors.ts";
import type { Spot } from "../scene/eye-camera.ts";
import type { Stage } from "../scene/stage.ts";
import { locationId } from "../terrain/land.ts";
import { cueOf, worthShowing } from "./cues.ts";

/** Events this far outside the view can still be heard, or throw something into it. */
const MARGIN_CELLS = 8;
const SHAKE_CELLS = 10;
/** Where a gun's muzzle is taken to be: ahead of a body, to its right, and as a share of the height of its eyes. */
const MUZZLE = { forward: 0.6, right: 0.25, share: 0.72 };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Turns a frame's events into sounds, particles and numbers. */
export function showEvents(events: GameEvent[], frame: Frame, viewer: Viewer, stage: Stage, speaker: Speaker): void {
  const { pack, cast, land, camera, clock } = stage.staging;
  const location = locationId(pack, land);
  for (const event of events) if (event.kind === "decorated") stage.crowd.decor.spawn(event, clock.seconds);
  // What is behind the eyes is heard as well as what is before them.
  const margin = camera.sight ?? MARGIN_CELLS;
  const noticed = events.filter((event) => {
    if (event.kind === "sound" && pack.look.sounds[event.name]?.everywhere) speaker.play(event.name, event);
    else return event.location === location && (event.kind === "shot" || camera.sees(event.x, event.y, margin));
  });
  for (const event of worthShowing(noticed, viewer.body)) {
    const cue = cueOf(event, frame, cast);
    const spot = spotOf(event, frame, stage);
    const source = event.kind === "shot" ? showShot(event, spot, frame, stage) : spot;
    if (cue?.sound) speaker.play(cue.sound, source);
    if (cue?.particles) showParticles(cue.particles, { ...event, ...spot }, viewer, stage);
    if (viewer.body !== 0) showNumber({ ...event, ...spot }, viewer, stage);
  }
}

/** Only a shot says how high it ended. Any other event is on whatever its entity stands on, or at its feet. */
function spotOf({ kind, entity, x, y, value }: GameEvent, { previous, current }: Frame, stage: Stage): Spot {
  if (kind === "shot") return { x, y, z: value / ONE };
  const { barriers, solids } = stage.staging.land;
  const z = barriers || solids.length > 0 ? ((current.entity(entity) ?? previous.entity(entity))?.z ?? 0) : 0;
  return { x, y, z: Math.max(z, stage.floorAt(x, y)) };
}

/** Returns where it came from. Of one from out of view, only the impact is seen. */
function showShot({ entity, name }: GameEvent, end: Spot, frame: Frame, stage: Stage): Spot {
  const { crowd, hand, shots, staging } = stage;
  const inHand = crowd.own?.id === entity && crowd.own.hidden;
  const start = inHand ? hand.muzzle : (muzzleOf(entity, frame, stage) ?? end);
  if (inHand) hand.recoil();
  shots.add(start, end, name, staging.clock.seconds);
  return start;
}

function muzzleOf(entity: number, { current }: Frame, { crowd, staging }: Stage): Spot | undefined {
  const row = current.rowOf(entity);
  if (row === undefined) return undefined;
  const role = staging.cast[current.column("entities", "type")[row]];
  const { x, y, z, facing } = crowd.own?.id === entity ? crowd.own : current.entityAt(row);
  const [cos, sin] = [Math.cos(facing), Math.sin(facing)];
  return {
    x: x + cos * MUZZLE.forward - sin * MUZZLE.right,
    y: y + sin * MUZZLE.forward + cos * MUZZLE.right,
    z: z + role.eyes * (1 - stoopOf(current, row, role)) * MUZZLE.share,
  };
}

function showParticles(effect: string, event: GameEvent & Spot, viewer: Viewer, { lamps, staging }: Stage): void {
  lamps.burst(effect, event, event.kind === "particles" ? event.value : 0, event.z);
  if (stillness.matches) return;
  const nearness = 1 - Math.hypot(event.x - viewer.x, event.y - viewer.y) / SHAKE_CELLS;
  for (const { shake } of staging.pack.look.particles[effect] ?? []) staging.camera.shake(shake * nearness);
}

function showNumber(event: GameEvent & Spot, { body }: Viewer, { labels, staging, crowd }: Stage): void {
  const { kind, entity, other, value } = event;
  const over = { ...event, z: event.z + (staging.camera.sight ? 1.4 : 0.8) };
  const float = (sign: string, color: string): void => labels.float(over, sign, value, color, staging.clock.seconds);
  if (value <= 0 || (entity === body && crowd.own?.hidden)) return;
  if (kind === "healed" && entity === body) float("+", FRIEND_COLOR);
  else if (kind === "damaged" && entity === body) float("−", ENEMY_COLOR);
  else if (kind === "damaged" && other === body) float("", NEUTRAL_COLOR);
}
