import { entityHandle, integer, optional, poolTable } from "../memory/declare";
import { Audience } from "../memory/manifest";
import { MAX_CONTAINER_SLOTS, MAX_STACK } from "./tables";

/** What is in containers: a row for each slot that is not empty. An opener is sent a copy, and nobody else any. */
export namespace Stacks {
  export const table = poolTable("stacks", 1 << 17, 0);
  /** Never zero while the row is in use. */
  export const holder = entityHandle("holder").audience(Audience.Server);
  export const place = integer<u8>("place", 0, MAX_CONTAINER_SLOTS - 1).audience(Audience.Server);
  export const item = optional<u16>("item", "items").audience(Audience.Server);
  export const count = integer<i32>("count", 0, MAX_STACK).audience(Audience.Server);
}
