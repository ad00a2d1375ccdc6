import { declareEvent, declareReason } from "../state/events";

export namespace ItemEvents {
  export const gathered = declareEvent("gathered", "types");
  export const dropped = declareEvent("dropped", "items");
  export const crafted = declareEvent("crafted", "recipes");
}

export namespace ItemReasons {
  export const noSlot = declareReason("there is no such slot");
  export const emptySlot = declareReason("the slot is empty");
  export const doesNotFit = declareReason("it does not fit there");
  export const bagFull = declareReason("the player has no room for it");
  export const cannotDrop = declareReason("it cannot be dropped");
  export const spent = declareReason("there is nothing left to gather");
  export const needsTool = declareReason("that takes the right tool");
  export const lacksInputs = declareReason("the player lacks what it is made of");
  export const noWorkstation = declareReason("its workstation is not near");
  export const queueFull = declareReason("the crafting queue is full");
  export const notQueued = declareReason("nothing is queued there");
  export const stacks = declareReason("stacks");
  export const noStacks = declareReason("the game has no room for more stacks in containers");
}
