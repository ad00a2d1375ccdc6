import type { Frame } from "../../host/game/game.ts";
import { idsOf } from "../../host/pack/compiled.ts";
import { CUES, type Cue } from "../../host/pack/look/look.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import type { Role } from "../crowd/cast.ts";

/** In a slow frame of a large battle, only so many of the latest events of others are shown. */
const MAX_EVENTS_A_FRAME = 200;

/** The sound and particles that go with an event: those that it names, or those of its entity's model. */
export function cueOf(event: GameEvent, { previous, current }: Frame, cast: readonly Role[]): Cue | undefined {
  if (event.kind === "sound") return { sound: event.name };
  if (event.kind === "particles") return { particles: event.name };
  if (event.kind === "decorated") return cast[idsOf(current.pack, "types").indexOf(event.name)]?.model?.on.spawned;
  const kind = CUES.find((cue) => cue === event.kind);
  if (!kind) return undefined;
  for (const snapshot of [current, previous]) {
    const row = snapshot.rowOf(event.entity);
    if (row !== undefined) return cast[snapshot.column("entities", "type")[row]].model?.on[kind];
  }
  return undefined;
}

/** Bounds a frame's events, keeping those that concern the viewer's body first. */
export function worthShowing(events: readonly GameEvent[], body: number): GameEvent[] {
  const own = (event: GameEvent): boolean => body !== 0 && (event.entity === body || event.other === body);
  const others = events.filter((event) => !own(event));
  return [...events.filter(own).slice(-MAX_EVENTS_A_FRAME), ...others.slice(-MAX_EVENTS_A_FRAME)];
}
