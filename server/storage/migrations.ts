import { auditTable } from "../admin/audit.ts";
import { identityTables } from "../identity/tables.ts";
import { modTables } from "../mods/tables.ts";
import type { Migration } from "./storage.ts";
import { roomModes } from "./migrations/room-modes.ts";
import { worlds } from "./migrations/worlds.ts";

/** In the order that they are applied. A change to a released table is a new one, at the end. */
export const MIGRATIONS: readonly Migration[] = [
  // One to a line.
  worlds,
  identityTables,
  auditTable,
  modTables,
  roomModes,
];
