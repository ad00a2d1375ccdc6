import type { Pose } from "../models/batch.ts";
import { frameAfter, frameOfStrike, REST_FRAME, variantOf, type BakedClip, type Rig } from "../models/rig.ts";

const FADE_SECONDS = 0.14;

interface Playhead {
  clip: BakedClip | undefined;
  rig: Rig;
  startedAt: number;
  frame: number;
  former: number;
}

/** Where each row is in its clip, and the pose that it is fading from. */
export class Playheads {
  private readonly heads = new Map<number, Playhead>();

  /**
   * Sets a pose's frames. Death comes first, then a strike, the `named` clip, walking and idling. An entity that was not
   * `watched` in the last frame has long been in its clip, so a door that was opened out of sight does not open again.
   */
  advance(row: number, rig: Rig, named: string | undefined, seconds: number, watched: boolean, pose: Pose): void {
    const attacks = pose.strikeProgress > 0 && pose.strikeProgress < 2 ? rig.clips.get("attack") : undefined;
    const dead = pose.deadSeconds >= 0;
    const death = dead ? variantOf(rig, "death", pose.quirk) : undefined;
    const clip = death ?? attacks?.[pose.combo % attacks.length] ?? ordinaryClip(rig, named, pose);
    let head = this.heads.get(row);
    if (!watched || head?.rig !== rig) {
      head = { clip, rig, startedAt: longAgo(pose.quirk), frame: REST_FRAME, former: REST_FRAME };
      this.heads.set(row, head);
    } else if (clip !== head.clip) Object.assign(head, { clip, startedAt: seconds, former: head.frame });
    if (!clip) head.frame = REST_FRAME;
    else if (dead) head.frame = frameAfter(clip, death ? pose.deadSeconds : 0);
    else head.frame = attacks ? frameOfStrike(clip, pose.strikeProgress) : frameAfter(clip, seconds - head.startedAt);
    pose.frame = head.frame;
    pose.formerFrame = head.former;
    pose.fade = Math.max(0, 1 - (seconds - head.startedAt) / FADE_SECONDS);
  }
}

/** For what is not an entity: it idles, from its birth if that was seen. */
export function idle(rig: Rig | undefined, seconds: number, pose: Pose, bornAt = longAgo(pose.quirk)): void {
  const clip = rig && variantOf(rig, "idle", pose.quirk);
  pose.frame = clip ? frameAfter(clip, seconds - bornAt) : REST_FRAME;
  pose.fade = 0;
}

function ordinaryClip(rig: Rig, named: string | undefined, { walking, quirk }: Pose): BakedClip | undefined {
  const chosen = named === undefined ? undefined : variantOf(rig, named, quirk);
  return chosen ?? (walking > 0.3 ? variantOf(rig, "walk", quirk) : undefined) ?? variantOf(rig, "idle", quirk);
}

/** Longer ago than any clip lasts, and different for each copy so that they are out of step. */
function longAgo(quirk: number): number {
  return -10_000 - quirk * 100;
}
