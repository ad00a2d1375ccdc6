import type { ColumnArray } from "../../kernel/schema.ts";
import { Access } from "../sheets.ts";
import { liveColumn } from "../world/state.ts";
import type { Shared, World } from "../world/world.ts";
import { Facts } from "./facts.ts";
import type { Feed, Turn } from "./feed.ts";

/** A table whose rows have the same numbers at both ends: the room, its locations and its players. */
export class RecordFeed implements Feed {
  private readonly facts: Facts;
  private readonly presence: ColumnArray;
  private readonly bodies: ColumnArray;
  private rows = 0;

  constructor(
    private readonly world: World,
    private readonly shared: Shared,
    private readonly turn: Turn,
  ) {
    this.facts = new Facts(world, shared, turn);
    this.presence = liveColumn(world.state, "players", "presence");
    this.bodies = liveColumn(world.state, "players", "body");
  }

  write(): void {
    const { facts, shared } = this;
    const isPlayers = shared.sheet.table.name === "players";
    const isLocations = shared.sheet.table.name === "locationStates";
    const rows = (this.rows = Math.max(this.rows, shared.changes.rows));
    if (rows > facts.access.length) facts.reserve(rows);
    // Every viewer goes through every player, so a row with no news has to be cheap.
    const { access: sent, linked } = facts;
    const { openlyAlteredAt } = shared.changes;
    const { since } = this.turn;
    for (let row = 0; row < rows; row++) {
      const access = isPlayers ? this.toPlayer(row) : isLocations ? this.toLocation(row) : Access.seen;
      if (access === Access.seen && access === sent[row] && linked[row] === 0 && openlyAlteredAt[row] <= since)
        continue;
      if (access !== Access.none) facts.send(row, row, access);
      else if (sent[row] !== Access.none) facts.clear(row);
    }
    shared.patch.flush(this.world.writer);
  }

  private toPlayer(row: number): number {
    if (this.presence[row] === 0) return Access.none;
    if (row + 1 === this.turn.player) return Access.seen | Access.near | Access.own;
    return this.world.sees(this.bodies[row]) ? Access.seen | Access.near : Access.seen;
  }

  private toLocation(row: number): number {
    const { viewpoints, sight } = this.world;
    return row === viewpoints.location || sight.locations.includes(row) ? Access.seen : Access.none;
  }
}
