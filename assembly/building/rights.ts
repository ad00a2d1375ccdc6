// Who may handle what. A player is a row here. This file owns `friends`, `guest` and `deeded`.
import { scratch } from "../memory/scratch";
import { firstJoint, MAX_BODIES, nextJoint, partnerOf } from "../physics/links";
import { isRigid } from "../physics/pose";
import { Reasons } from "../state/events";
import { NONE } from "../state/pool";
import { Entities, Players, Presence } from "../state/tables";
import { PropReasons } from "./events";
import { friendSlots, HAS_BUILDING } from "./tables";

/** What `findJoined` found. */
export const joined = scratch<i32>(MAX_BODIES);
const isFound = scratch<u8>(MAX_BODIES);

/** Lists a rigid body, and then all that joints of any kind tie to it. Gives their number. */
export function findJoined(slot: i32): i32 {
  let count = 1;
  joined[0] = slot;
  isFound[slot] = 1;
  for (let index = 0; index < count; index++) {
    const member = joined[index];
    for (let joint = firstJoint(member); joint != NONE; joint = nextJoint(joint, member)) {
      const partner = partnerOf(joint, member);
      if (partner == NONE || isFound[partner]) continue;
      isFound[partner] = 1;
      joined[count++] = partner;
    }
  }
  for (let index = 0; index < count; index++) isFound[joined[index]] = 0;
  return count;
}

export function isOwned(slot: i32): bool {
  return Entities.player[slot] != 0 || (HAS_BUILDING && Entities.deeded[slot] != 0);
}

function isOpenTo(player: i32, slot: i32): bool {
  const owner = <i32>Entities.player[slot] - 1;
  return owner == NONE ? !isOwned(slot) : owner == player || findFriend(owner, player + 1) != NONE;
}

/**
 * Why a player may not open, detach or pack up a thing. What is theirs or a friend's they always may, so that
 * nobody's property is locked by what it is joined to. What is nobody's is protected by all that it is joined to.
 */
export function faultOfHandling(player: i32, slot: i32): i32 {
  if (!isOwned(slot)) return faultOfMoving(player, slot);
  return isOpenTo(player, slot) ? Reasons.none : Reasons.notYours;
}

/** Why a player may not move a thing or join more to it, which touches all that it is joined to. */
export function faultOfMoving(player: i32, slot: i32): i32 {
  if (!isOpenTo(player, slot)) return Reasons.notYours;
  for (let index = 1, count = isRigid(slot) ? findJoined(slot) : 0; index < count; index++) {
    if (!isOpenTo(player, joined[index])) return PropReasons.joinedToOthers;
  }
  return Reasons.none;
}

/** Where an id is among a player's friends, or `NONE`. Zero finds a free place. */
function findFriend(player: i32, id: i32): i32 {
  for (let at = player * friendSlots.rows, end = at + friendSlots.rows; at < end; at++) {
    if (<i32>Players.friends[at] == id) return at;
  }
  return NONE;
}

export function hasRecord(id: u32): bool {
  return id - 1 < <u32>Players.table.rows && Players.presence[id - 1] != <u8>Presence.Unused;
}

export function befriend(player: i32, id: u32, on: bool, commits: bool): i32 {
  if (!hasRecord(id) || id == <u32>player + 1) return PropReasons.noSuchPlayer;
  const known = findFriend(player, id);
  if (on == (known != NONE)) return Reasons.none;
  const at = on ? findFriend(player, 0) : known;
  if (at == NONE) return PropReasons.tooManyFriends;
  if (commits) Players.friends[at] = on ? <u16>id : 0;
  return Reasons.none;
}

/** A player is a guest from joining until the room reclaims their property for them, even if they have none. */
export function setGuest(player: i32, guest: bool): void {
  if (HAS_BUILDING) Players.guest[player] = u8(guest);
}

export function setDeeded(slot: i32, deeded: bool): void {
  if (HAS_BUILDING) Entities.deeded[slot] = u8(deeded);
}

/** Before a player's id goes to somebody else, who gets neither their property nor their friends' trust. */
export function vacate(player: i32): void {
  if (!HAS_BUILDING) return;
  for (let slot = 0; slot < Entities.table.rows && !Players.guest[player]; slot++) {
    if (<i32>Entities.player[slot] == player + 1) Entities.deeded[slot] = 1;
  }
  for (let at = 0; at < Players.table.rows * friendSlots.rows; at++) {
    if (<i32>Players.friends[at] == player + 1) Players.friends[at] = 0;
  }
}
