// What a page and `lockstride dev` say to each other, as JSON over a socket of their own.
import { z } from "zod";
import type { Problem } from "../pack/errors.ts";
import { MAX_MAP_SIDE } from "../pack/limits.ts";

export const DEV_PATH = "/dev";
/** The developer's link ends in `#dev=KEY`, and the page gives the socket `?dev=KEY`. */
export const KEY_PARAMETER = "dev";
export const MAX_STROKE_CELLS = 4096;

const cell = z.int().min(0).lt(MAX_MAP_SIDE);
const coordinate = z.number().min(0).lt(MAX_MAP_SIDE);
const id = z.string().max(256);

export const editSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("paint"),
    location: id,
    blocked: z.boolean(),
    cells: z.array(z.tuple([cell, cell])).max(MAX_STROKE_CELLS),
  }),
  z.object({ kind: z.literal("place"), type: id, location: id, x: coordinate, y: coordinate }),
  z.object({ kind: z.literal("remove"), entity: z.int().min(1) }),
  z.object({ kind: z.literal("undo") }),
  z.object({ kind: z.literal("redo") }),
]);

export type Edit = z.infer<typeof editSchema>;
export type EditOf<Kind extends Edit["kind"]> = Extract<Edit, { kind: Kind }>;

export interface DevStatus {
  /** Why the files are not what is running. Empty when they are. */
  readonly problems: readonly Problem[];
  /** Where each type is defined, as `file:line`. */
  readonly sources: Readonly<Record<string, string>>;
  /** What the next undo and the next redo would be of. */
  readonly undo?: string;
  readonly redo?: string;
}

export interface Notice {
  readonly text: string;
  readonly details?: readonly string[];
  readonly warning?: boolean;
}

export type DevMessage =
  ({ readonly type: "status"; readonly mayEdit: boolean } & DevStatus) | ({ readonly type: "notice" } & Notice);
