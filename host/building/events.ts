/** In each of these `entity` is the prop, and `player` is who did it. */
export type BuildingEventKind =
  | "grabbed"
  /** For any reason but a throw or a freeze. `name` is the reason, if the player did not choose to. */
  | "released"
  | "thrown"
  | "frozen"
  | "unfrozen"
  /** It was joined to `other`, or to the world. `name` is "weld", "hinge" or "rope". */
  | "attached"
  /** It lost `value` joints. */
  | "detached"
  /** `name` is the item, in both of these. */
  | "placed"
  | "packedUp";
