// What building tells the host, and why it refuses.
import { declareEvent, declareReason, emit, Event } from "../state/events";
import { NONE } from "../state/pool";

export namespace PropEvents {
  export const grabbed = declareEvent("grabbed");
  export const released = declareEvent("released", "reasons");
  export const thrown = declareEvent("thrown");
  export const frozen = declareEvent("frozen");
  export const unfrozen = declareEvent("unfrozen");
  export const attached = declareEvent("attached", "reasons");
  export const detached = declareEvent("detached");
  export const placed = declareEvent("placed", "items");
  export const packedUp = declareEvent("packedUp", "items");
}

export namespace PropReasons {
  /** These three name what was attached, in the order of `Joint`. */
  export const weld = declareReason("weld");
  export const hinge = declareReason("hinge");
  export const rope = declareReason("rope");
  export const noProps = declareReason("the game has nothing to build with");
  export const noTool = declareReason("the tool for that is not in hand");
  export const notProp = declareReason("that is not a prop");
  export const tooFar = declareReason("that is out of reach");
  export const unseen = declareReason("something is in the way");
  export const joinedToOthers = declareReason("that is joined to somebody else's property");
  export const noGrabbing = declareReason("grabbing is not allowed there");
  export const heldByOther = declareReason("somebody else is holding that");
  export const tooHeavy = declareReason("that is too heavy to lift");
  export const fixedToWorld = declareReason("that is welded to the world");
  export const stoodOn = declareReason("the player is standing on it");
  export const stuck = declareReason("it is stuck");
  export const notHolding = declareReason("nothing is being held");
  export const notFrozen = declareReason("that is not frozen");
  export const sameProp = declareReason("a prop cannot be joined to itself");
  export const alreadyJoined = declareReason("those are joined in that way already");
  export const tooManyJoints = declareReason("a prop can have at most 32 joints");
  export const noJointRoom = declareReason("the game has no room for more joints");
  export const noSurface = declareReason("there is nothing there to tie it to");
  export const noJoints = declareReason("that is not joined to anything");
  export const notPlaceable = declareReason("that cannot be placed");
  export const overlaps = declareReason("there is no room for it there");
  export const notPlaced = declareReason("that cannot be packed up");
  export const notEmpty = declareReason("it has to be emptied first");
  export const regrowing = declareReason("it has to grow back first");
  export const cannotCarry = declareReason("the player has no room to carry it");
  export const noSuchPlayer = declareReason("there is no such other player");
  export const tooManyFriends = declareReason("a player can have at most 16 friends");
}

/** An event about a prop, and the row of the player who did it. */
export function announce(kind: i32, player: i32, slot: i32, other: i32 = NONE): Event {
  const event = emit(kind, slot, other);
  event.player = player + 1;
  return event;
}
