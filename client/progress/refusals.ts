/** The kernel's reasons about markets, jobs and unlocks, in a player's words. */
export const PROGRESS_REFUSALS: Readonly<Record<string, string>> = {
  "the player has no market open": "Get closer to the market",
  "the market does not trade that": "That is not traded here",
  "a trade is of 1 to 1000": "Trade from 1 to 1,000 at a time",
  "the market has too few": "There are not that many in stock",
  "the player has too few": "You do not have that many",
  "the market wants no more": "They want no more of that",
  "the price has changed": "The price has just changed",
  "the player cannot hold that much money": "You cannot carry that much money",
  "the player has no board open that offers the job": "Go to where that job is offered",
  "the player has a job already": "You have a job already",
  "the player has no job": "You have no job",
  "the job is not ready to be taken again": "That job is not back yet",
  "the job is not done": "The job is not done yet",
  "the player has that unlock already": "You know that already",
  "the unlock is not for sale": "That cannot be bought",
  "the player's level is too low": "Your level is too low",
};
