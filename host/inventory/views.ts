// Items as one player finds them in a snapshot.
import { idsOf, packValue, type CompiledPack } from "../pack/compiled.ts";
import type { EntityId } from "../simulation/commands.ts";
import type { Snapshot } from "../simulation/snapshot.ts";
import type { Reader } from "../story/views.ts";
import { idIn, itemsOf, stackOf, type ItemView, type Stack } from "./catalogue.ts";
import { portionsOf } from "./crafting.ts";
import { FIRST_CONTAINER_SLOT } from "./intents.ts";

export { itemsOf, type ItemView, type Stack, type ToolWork } from "./catalogue.ts";
export { queueOf, recipesOf, type QueueEntry, type RecipeView } from "./crafting.ts";
export { ELSEWHERE, FIRST_CONTAINER_SLOT, MAX_BATCH } from "./intents.ts";

const MAX_DEFENCE = 90;

export interface SlotView {
  /** Its number in intents. */
  readonly slot: number;
  readonly stack?: Stack;
  /** For a slot of armour, its name. */
  readonly wears?: string;
}

export interface Carried {
  /** The whole bag, which starts with the hotbar. */
  readonly slots: readonly SlotView[];
  readonly hotbar: readonly SlotView[];
  readonly armour: readonly SlotView[];
  readonly selected: number;
  /** The percentage of damage that what is worn stops. */
  readonly defence: number;
  /** What the player has, but no slot for. It moves in as room appears. */
  readonly waiting: readonly Stack[];
}

export interface Opened {
  readonly entity: EntityId;
  readonly type: string;
  readonly name: string;
  readonly workstation?: string;
  /** For a container. */
  readonly slots?: readonly SlotView[];
}

export interface ResourceView {
  readonly gives: readonly Stack[];
  readonly uses: number;
  readonly usesLeft: number;
  readonly paceTicks: number;
  /** Zero if it is whole, or never grows back. */
  readonly regrowsInTicks: number;
  readonly tool?: string;
  /** Whether it needs that tool, and the player has not selected one. */
  readonly lacksTool: boolean;
}

/** As the columns of these names in `types`. */
export type Attack = Readonly<Record<"firstStrike" | "strikeCount" | "attackRange" | "comboTicks", number>>;

/** Nothing in a pack that has no `inventory`. */
export function carriedOf({ pack, snapshot, player }: Reader): Carried | undefined {
  if (idsOf(pack, "slots").length === 0) return undefined;
  const [items, counts, totals] = ["slotItem", "slotCount", "items"].map((name) =>
    snapshot.row("players", name, player - 1),
  );
  const all = idsOf(pack, "slots").map((id, slot) => ({
    slot,
    stack: stackOf(pack, items[slot], counts[slot]),
    wears: packValue(pack, "slots", "worn", slot) ? id : undefined,
  }));
  const armour = all.filter(({ wears }) => wears);
  const waiting = Array.from(totals);
  for (const { slot, stack } of all) if (stack) waiting[items[slot] - 1] -= stack.count;
  const defence = armour.reduce((sum, { stack }) => sum + (stack?.item.armour?.defence ?? 0), 0);
  return {
    slots: all.filter(({ wears }) => !wears),
    hotbar: all.filter(({ slot }) => packValue(pack, "slots", "onHotbar", slot)),
    armour,
    selected: snapshot.column("players", "selected")[player - 1] ?? 0,
    defence: Math.min(defence, MAX_DEFENCE),
    waiting: waiting.flatMap((count, row) => stackOf(pack, row + 1, count) ?? []),
  };
}

/** The selected item of any player whose body is seen. */
export function wieldedBy({ pack, snapshot, player }: Reader): ItemView | undefined {
  return itemsOf(pack)[snapshot.column("players", "wielded")[player - 1] - 1];
}

/** How the body of any such player strikes just now: with their tool, or as its type does. */
export function attackOf(reader: Reader): Attack {
  const { pack, snapshot, player } = reader;
  const item = wieldedBy(reader);
  const body = snapshot.rowOf(snapshot.idOfHandle(snapshot.column("players", "body")[player - 1]));
  const type = body === undefined ? -1 : snapshot.column("entities", "type")[body];
  const [table, row] =
    item?.tool?.attacks || item?.tool?.does ? ["wares", itemsOf(pack).indexOf(item)] : ["types", type];
  const value = (column: string): number => packValue(pack, table, column, row);
  return {
    firstStrike: value("firstStrike"),
    strikeCount: value("strikeCount"),
    attackRange: value("attackRange"),
    comboTicks: value("comboTicks"),
  };
}

/** The container, workstation, market or board that the player has open. */
export function openedOf({ pack, snapshot, player }: Reader): Opened | undefined {
  const entity = snapshot.idOfHandle(snapshot.column("players", "opened")[player - 1] ?? 0);
  const row = snapshot.rowOf(entity);
  if (row === undefined) return undefined;
  const typeRow = snapshot.column("entities", "type")[row];
  const type = idsOf(pack, "types")[typeRow];
  const [items, counts] = ["openItem", "openCount"].map((name) => snapshot.row("players", name, player - 1));
  const slots = Array.from({ length: packValue(pack, "fixtures", "containerSlots", typeRow) }, (_, place) => ({
    slot: FIRST_CONTAINER_SLOT + place,
    stack: stackOf(pack, items[place], counts[place]),
  }));
  const workstation = idIn(pack, "fixtures", "workstation", typeRow, "workstations");
  return { entity, type, name: pack.types[type].name, workstation, slots: slots.length > 0 ? slots : undefined };
}

/** What picking an entity up would give. */
export function looseAt(pack: CompiledPack, snapshot: Snapshot, entity: EntityId): Stack | undefined {
  const row = snapshot.rowOf(entity);
  if (row === undefined) return undefined;
  const [item, count, type] = ["item", "itemCount", "type"].map((name) => snapshot.column("entities", name)[row]);
  return item ? stackOf(pack, item, count) : stackOf(pack, packValue(pack, "fixtures", "item", type), 1);
}

export function resourceOf(reader: Reader, entity: EntityId): ResourceView | undefined {
  const { pack, snapshot } = reader;
  const row = snapshot.rowOf(entity) ?? -1;
  const [type, location, gathered, regrowAt] = ["type", "location", "gathered", "regrowAt"].map(
    (name) => snapshot.column("entities", name)[row],
  );
  const resource = packValue(pack, "fixtures", "resource", type) - 1;
  if (resource < 0) return undefined;
  const value = (column: string): number => packValue(pack, "resources", column, resource);
  const tool = idIn(pack, "resources", "toolKind", resource, "toolKinds");
  return {
    gives: portionsOf(pack, "resources", resource, "firstYield", "yieldCount"),
    uses: value("uses"),
    usesLeft: Math.max(0, value("uses") - gathered),
    paceTicks: value("paceTicks"),
    regrowsInTicks: Math.max(0, regrowAt - snapshot.column("locationStates", "clock")[location]),
    tool,
    lacksTool: value("needsTool") === 1 && wieldedBy(reader)?.tool?.kind !== tool,
  };
}
