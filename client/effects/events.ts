import type { Frame } from "../../host/game/game.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import type { Speaker } from "../audio/speaker.ts";
import type { Viewer } from "../crowd/viewer.ts";
import { ENEMY_COLOR, FRIEND_COLOR, NEUTRAL_COLOR } from "../scene/colors.ts";
import type { Stage } from "../scene/stage.ts";
import { floorAt, locationId } from "../terrain/land.ts";
import { cueOf, worthShowing } from "./cues.ts";

/** Events this far outside the view can still be heard, or throw something into it. */
const MARGIN_CELLS = 8;
const SHAKE_CELLS = 10;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Turns a frame's events into sounds, particles and numbers. */
export function showEvents(events: GameEvent[], frame: Frame, viewer: Viewer, stage: Stage, speaker: Speaker): void {
  const { pack, cast, land, camera, clock } = stage.staging;
  const location = locationId(pack, land);
  for (const event of events) if (event.kind === "decorated") stage.crowd.decor.spawn(event, clock.seconds);
  const noticed = events.filter((event) => {
    if (event.kind === "sound" && pack.look.sounds[event.name]?.everywhere) speaker.play(event.name, event);
    else return event.location === location && camera.sees(event.x, event.y, MARGIN_CELLS);
  });
  for (const event of worthShowing(noticed, viewer.body)) {
    const cue = cueOf(event, frame, cast);
    if (cue?.sound) speaker.play(cue.sound, event);
    if (cue?.particles) showParticles(cue.particles, event, viewer, stage);
    if (viewer.body !== 0) showNumber(event, viewer, stage);
  }
}

function showParticles(effect: string, event: GameEvent, viewer: Viewer, { lamps, staging }: Stage): void {
  lamps.burst(effect, event, event.kind === "particles" ? event.value : 0, floorAt(staging.land, event.x, event.y));
  if (stillness.matches) return;
  const nearness = 1 - Math.hypot(event.x - viewer.x, event.y - viewer.y) / SHAKE_CELLS;
  for (const { shake } of staging.pack.look.particles[effect] ?? []) staging.camera.shake(shake * nearness);
}

function showNumber(event: GameEvent, { body }: Viewer, { labels, staging }: Stage): void {
  const { kind, entity, other, value } = event;
  const float = (sign: string, color: string): void => labels.float(event, sign, value, color, staging.clock.seconds);
  if (value <= 0) return;
  if (kind === "healed" && entity === body) float("+", FRIEND_COLOR);
  else if (kind === "damaged" && entity === body) float("−", ENEMY_COLOR);
  else if (kind === "damaged" && other === body) float("", NEUTRAL_COLOR);
}
