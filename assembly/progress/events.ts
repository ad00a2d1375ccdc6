import { declareEvent, declareReason } from "../state/events";

export namespace ProgressEvents {
  export const xpGained = declareEvent("xpGained", "skills");
  export const levelGained = declareEvent("levelGained", "skills");
  export const learned = declareEvent("learned", "unlocks");
  export const reputed = declareEvent("reputed", "reputations");
  export const jobTaken = declareEvent("jobTaken", "jobs");
  export const jobFinished = declareEvent("jobFinished", "jobs");
  export const jobDropped = declareEvent("jobDropped", "jobs");
  export const bought = declareEvent("bought", "items");
  export const sold = declareEvent("sold", "items");
  export const traded = declareEvent("traded", "markets");
}

export namespace ProgressReasons {
  export const noMarket = declareReason("the player has no market open");
  export const notTraded = declareReason("the market does not trade that");
  export const badCount = declareReason("a trade is of 1 to 1000");
  export const outOfStock = declareReason("the market has too few");
  export const tooFew = declareReason("the player has too few");
  export const glut = declareReason("the market wants no more");
  export const priceMoved = declareReason("the price has changed");
  export const purseFull = declareReason("the player cannot hold that much money");
  export const notPosted = declareReason("the player has no board open that offers the job");
  export const hasJob = declareReason("the player has a job already");
  export const noJob = declareReason("the player has no job");
  export const resting = declareReason("the job is not ready to be taken again");
  export const unfinished = declareReason("the job is not done");
  export const known = declareReason("the player has that unlock already");
  export const notForSale = declareReason("the unlock is not for sale");
  export const unskilled = declareReason("the player's level is too low");
}
