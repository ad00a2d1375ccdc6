import type { Migration } from "../storage.ts";

export const roomModes: Migration = {
  name: "room-modes",
  up: ({ schema }) => schema.alterTable("rooms").addColumn("mode", "text").execute(),
};
