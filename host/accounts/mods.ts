// What the admin page is told of mods.
import type { Capability } from "../scripts/capabilities.ts";

export interface ModListing {
  readonly game: string;
  readonly id: string;
  /** Of its files. */
  readonly hash: string;
  readonly wants: readonly Capability[];
  readonly granted: readonly Capability[];
  /** Whether it is on, for each room that has had it. */
  readonly rooms: readonly { readonly room: string; readonly enabled: boolean }[];
}
