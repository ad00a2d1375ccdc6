// A player's progress, as they find it in a snapshot.
export * from "./character-views.ts";
export * from "./job-views.ts";
export * from "./market-views.ts";
export { mostToBuy, mostToSell, totalPrice, unitPrice, type Deal, type Shelf } from "./prices.ts";
