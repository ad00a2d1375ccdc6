// Taking a character out of a state, and the commands that put one back.
import type { StateView } from "../kernel/checkpoint.ts";
import type { ColumnLayout } from "../kernel/layout.ts";
import { idsOf, locationIds, packValue, type KernelPack } from "../pack/compiled.ts";
import type { Command, PlayerId } from "../simulation/commands.ts";
import { ANIMATIONS, HANDLE_ROW_MASK } from "../simulation/snapshot.ts";
import { durableColumns, fieldsOf, keeping, valuesOf } from "./fields.ts";
import type { Character, Fields } from "./records.ts";

type Tables = Pick<StateView, "tables">;

/** The columns of a player's record that joining sets. */
const OF_THE_SEAT = ["presence", "name", "bot", "location", "body", "guest"];
/** Those that are kept for each room. Every other durable column goes from room to room. */
const LOCAL = ["side", "actionReadyAt", "checkpoint", "readUpTo", "jobReadyAt"];
const OF_THE_BODY = ["type", "location", "x", "y", "facing", "health", "variables"];

/** Only a capsule leaves the floor. */
function bodyColumns(pack: KernelPack): string[] {
  return idsOf(pack, "capsules").length > 0 ? [...OF_THE_BODY, "z"] : OF_THE_BODY;
}

/** `before` gives the name, and what the pack has no place for. */
export function characterOf(
  pack: KernelPack,
  view: StateView,
  player: PlayerId,
  before: Character,
  body = bodyOf(pack, view, player),
): Character {
  const read = (shared: boolean): Fields => {
    const columns = keptColumns(view).filter(({ name }) => LOCAL.includes(name) !== shared);
    return keeping(shared ? before.shared : before.local?.record, fieldsOf(pack, view, "players", columns, player - 1));
  };
  return {
    name: before.name,
    shared: read(true),
    local: { record: read(false), body: body ? keeping(before.local?.body, body) : undefined },
  };
}

/** Null for a player who has none that lives. They come back at their start. */
export function bodyOf(pack: KernelPack, view: StateView, player: PlayerId): Fields | null {
  const handle = view.column("players", "body")[player - 1];
  const row = handle & HANDLE_ROW_MASK;
  if (!handle || ANIMATIONS[view.column("entities", "animation")[row]] === "death") return null;
  const columns = durableColumns(view, "entities").filter(({ name }) => bodyColumns(pack).includes(name));
  const fields = fieldsOf(pack, view, "entities", columns, row);
  // So that it follows the pack, if that comes to give players another type.
  if (view.column("entities", "type")[row] + 1 === packValue(pack, "settings", "playerType", 0)) delete fields.type;
  return fields;
}

/** They go before the player's `join`. `disown` says that the id was somebody else's. */
export function restoringRecord(
  pack: KernelPack,
  state: Tables,
  { shared, local }: Character,
  disown: boolean,
): Command[] {
  const all = state.tables.find(({ name }) => name === "players")?.columns ?? [];
  const columns = keptColumns(state).flatMap((column): Command[] => {
    const field = (LOCAL.includes(column.name) ? local?.record : shared)?.[column.name];
    if (field === undefined) return [];
    const values = valuesOf(pack, "players", column, field, (index) => packValue(pack, column.per, "initial", index));
    return [{ kind: "restoreColumn", values: [all.indexOf(column), ...values] }];
  });
  return [{ kind: "clearRecord", values: [Number(disown)] }, ...columns];
}

/** It goes after the `join`. A body whose location is gone starts afresh. */
export function restoringBody(pack: KernelPack, state: Tables, body: Fields | undefined): Command[] {
  if (!body || !locationIds(pack).includes(body.location as string)) return [];
  const changed = idsOf(pack, "types").indexOf(body.type as string) + 1;
  const type = (changed || packValue(pack, "settings", "playerType", 0)) - 1;
  const columns = durableColumns(state, "entities");
  const [, ...names] = bodyColumns(pack);
  const values = names.flatMap((name) => {
    const column = columns.find((one) => one.name === name) as ColumnLayout;
    const usual = (index: number): number =>
      column.per ? packValue(pack, "types", name, type * column.width + index) : 0;
    return valuesOf(pack, "entities", column, body[name], usual);
  });
  return [{ kind: "restoreBody", values: [changed, ...values] }];
}

function keptColumns(state: Tables): ColumnLayout[] {
  return durableColumns(state, "players").filter(({ name }) => !OF_THE_SEAT.includes(name));
}
