// Cutscenes, one at a time in each location. Every shot's effects run exactly once, whoever watches or skips.
import { stop } from "../characters/orders";
import { Cutscenes, Shots } from "../pack/story-tables";
import { Locations } from "../pack/tables";
import { trigger } from "../rules/triggers";
import { emit, Events } from "../state/events";
import { handleOf, slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, LocationStates, Players, Presence } from "../state/tables";
import { endTalk } from "./dialogue";

/** Everybody in the location watches. One that is playing there already is cut short. */
export function playCutscene(cutscene: i32, location: i32, star: i32): void {
  finish(location);
  for (let player = 0; player < Players.table.rows; player++) {
    if (!isIn(player, location)) continue;
    const body = slotOf(Players.body[player]);
    Players.watching[player] = 1;
    endTalk(player);
    if (body == NONE) continue;
    Entities.marchTo[body] = 0;
    stop(body);
  }
  LocationStates.star[location] = handleOf(star);
  announce(Events.cutsceneBegan, cutscene, location);
  beginShot(Cutscenes.firstShot[cutscene], location);
}

export function advanceCutscenes(): void {
  if (Shots.table.rows == 0) return;
  for (let player = 0; player < Players.table.rows; player++) {
    const location = Players.location[player];
    if (!isIn(player, location) || LocationStates.shot[location] == 0) Players.watching[player] = 0;
  }
  for (let location = 0; location < Locations.table.rows; location++) {
    if (LocationStates.shot[location] == 0) continue;
    if (!isWatched(location)) finish(location);
    else if (LocationStates.shotEndsAt[location] <= LocationStates.clock[location]) nextShot(location);
  }
}

function isIn(player: i32, location: i32): bool {
  return Players.presence[player] == <u8>Presence.Present && <i32>Players.location[player] == location;
}

function isWatched(location: i32): bool {
  for (let player = 0; player < Players.table.rows; player++)
    if (Players.watching[player] && isIn(player, location)) return true;
  return false;
}

function finish(location: i32): void {
  while (LocationStates.shot[location] != 0) nextShot(location);
}

function beginShot(shot: i32, location: i32): void {
  LocationStates.shot[location] = <u16>(shot + 1);
  LocationStates.shotEndsAt[location] = LocationStates.clock[location] + Shots.ticks[shot];
  runThere(Shots.rule[shot], location);
}

function nextShot(location: i32): void {
  const next = <i32>LocationStates.shot[location];
  const cutscene = Shots.cutscene[next - 1];
  if (next < Shots.table.rows && Shots.cutscene[next] == cutscene) return beginShot(next, location);
  for (let player = 0; player < Players.table.rows; player++) if (isIn(player, location)) Players.watching[player] = 0;
  announce(Events.cutsceneEnded, cutscene, location);
  runThere(Cutscenes.onEnd[cutscene], location);
  LocationStates.shot[location] = 0;
  LocationStates.shotEndsAt[location] = 0;
  LocationStates.star[location] = 0;
}

function runThere(code: i32, location: i32): void {
  trigger(code, slotOf(LocationStates.star[location]), NONE).location = location;
}

function announce(kind: i32, cutscene: i32, location: i32): void {
  const event = emit(kind, slotOf(LocationStates.star[location]));
  event.name = cutscene;
  event.location = location;
}
