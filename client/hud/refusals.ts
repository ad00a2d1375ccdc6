import { BUILDING_REFUSALS } from "../building/refusals.ts";
import { PROGRESS_REFUSALS } from "../progress/refusals.ts";

/** The kernel's reasons that a player can meet, in a player's words. */
export const REFUSALS: Readonly<Record<string, string>> = {
  ...BUILDING_REFUSALS,
  ...PROGRESS_REFUSALS,
  "there is no such entity": "You have no character",
  "the entity is dead": "You have fallen",
  "the entity cannot walk": "You cannot move",
  "the target is gone, dead or elsewhere": "No target there",
  "the target has no use": "That cannot be used",
  "the action is not ready": "Not ready yet",
  "the action is not allowed now": "You cannot do that now",
  "the aim is out of range": "Out of range",
  "the player cannot afford it": "You cannot afford that",
  "the ground is not free": "The ground is not free",
  "building is not allowed there": "You cannot build there",
  "that would block the way": "That would block the way",
  "too much is being placed at once": "Too much at once: try again",
  "the game has no room for more entities": "The game is full",
  "that is not one of the choices": "That is no longer possible",
  "the player is watching a cutscene": "Wait for the scene to end",
  "the player has none": "You have none left",
  "the slot is empty": "Nothing is there",
  "it does not fit there": "That does not fit there",
  "the player has no room for it": "Your pack is full",
  "it cannot be dropped": "That cannot be dropped",
  "there is nothing left to gather": "Nothing is left",
  "that takes the right tool": "Select the right tool first",
  "the player lacks what it is made of": "You lack what it is made of",
  "its workstation is not near": "Get closer to its workstation",
  "the crafting queue is full": "Your queue is full",
  "nothing is queued there": "That is already made",
  "the game has no room for more stacks in containers": "The game has no room for more stored things",
  "no taxi comes here": "No taxi comes here",
  "the taxi has been called already": "The taxi has already been called",
  "no taxi is waiting near the player": "Get closer to a waiting taxi",
};

/** An answer that came too late changes nothing, and the player can see why. */
export const STALE_ANSWER = "that line is not being said";

export function explainRefusal(reason: string): string {
  return REFUSALS[reason] ?? `Refused: ${reason}`;
}
