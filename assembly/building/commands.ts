// The building intents. One function both checks a request and carries it out, so a preview cannot disagree with it.
import { Command, command } from "../commands/bundle";
import { isPresent } from "../commands/intents";
import { Code } from "../pack/tables";
import { countJoints } from "../physics/links";
import { isRigid } from "../physics/pose";
import { instruction, runTriggers, subject } from "../rules/machine";
import { Reasons } from "../state/events";
import { slotOfId } from "../state/handles";
import { NONE } from "../state/pool";
import { Players } from "../state/tables";
import { PropReasons } from "./events";
import { attach, detach } from "./joining";
import { freezeHeld, grab, hold, release, throwHeld, unfreezeJoined } from "./physgun";
import { packUp, place } from "./placing";
import { lookFrom } from "./reach";
import { bodyOf, faultOfActing, lengthIn } from "./request";
import { befriend, hasRecord } from "./rights";
import { HAS_BUILDING } from "./tables";

/** In the order of host/building/intents.ts. */
enum Request {
  Grab,
  Release,
  Throw,
  Freeze,
  Unfreeze,
  Hold,
  Attach,
  Detach,
  Place,
  PackUp,
  Befriend,
}

/** Gives the reason for refusing. With `commits` false it changes nothing. */
function consider(request: Request, given: Command, commits: bool): i32 {
  if (!isPresent(given.player)) return Reasons.notPresent;
  if (!HAS_BUILDING) return PropReasons.noProps;
  const player = given.player - 1;
  if (request == Request.Befriend) return befriend(player, given.word(0), given.word(1) != 0, commits);
  if (request == Request.Release) {
    // It may have been dropped while this was on its way, which is no fault of the player's.
    if (commits) release(player, Reasons.none);
    return Reasons.none;
  }
  const fault = faultOfActing(player);
  if (fault != Reasons.none) return fault;
  lookFrom(bodyOf(player));
  return considerAct(request, player, given, commits);
}

function considerAct(request: Request, player: i32, given: Command, commits: bool): i32 {
  if (request == Request.Throw) return throwHeld(player, commits);
  if (request == Request.Freeze) return freezeHeld(player, commits);
  if (request == Request.Hold) return hold(player, lengthIn(given, 0), given.word(1), given.word(2), commits);
  if (request == Request.Attach) return attach(player, given, commits);
  if (request == Request.Place) return place(player, given, commits);
  const target = slotOfId(given.word(0));
  if (request == Request.Grab) return grab(player, target, commits);
  if (request == Request.Unfreeze) return unfreezeJoined(player, target, commits);
  return request == Request.Detach ? detach(player, target, commits) : packUp(player, target, commits);
}

/** Rules run before and after, so that each intent sees all that the earlier ones have done. */
function carryOut(request: Request, given: Command): i32 {
  runTriggers();
  const reason = consider(request, given, true);
  runTriggers();
  return reason;
}

/** For the host, between ticks: why a command whose kind is a `Request` would be refused. */
export function faultOfRequest(given: Command): i32 {
  if (given.kind > <u32>Request.Befriend || <u32>given.player > <u32>Players.table.capacity) return Reasons.malformed;
  return consider(<Request>given.kind, given, false);
}

/** The id of an owner, who may be away, and that of their friend. */
function restoreFriend(given: Command): i32 {
  if (!HAS_BUILDING) return Reasons.none;
  return hasRecord(given.word(0)) ? befriend(given.word(0) - 1, given.word(1), true, true) : PropReasons.noSuchPlayer;
}

function jointsOf(slot: i32): i32 {
  return slot != NONE && isRigid(slot) ? countJoints(slot) : 0;
}

export function declareBuilding(): void {
  command("grab", 1, (given) => carryOut(Request.Grab, given));
  command("release", 0, (given) => carryOut(Request.Release, given));
  command("throw", 0, (given) => carryOut(Request.Throw, given));
  command("freeze", 0, (given) => carryOut(Request.Freeze, given));
  command("unfreeze", 1, (given) => carryOut(Request.Unfreeze, given));
  command("hold", 3, (given) => carryOut(Request.Hold, given));
  command("attach", 12, (given) => carryOut(Request.Attach, given));
  command("detach", 1, (given) => carryOut(Request.Detach, given));
  command("place", 6, (given) => carryOut(Request.Place, given));
  command("packUp", 1, (given) => carryOut(Request.PackUp, given));
  command("befriend", 2, (given) => carryOut(Request.Befriend, given));
  command("restoreFriend", 2, restoreFriend);
  instruction("joints", "literal", (row) => jointsOf(subject(Code.a[row])));
}
