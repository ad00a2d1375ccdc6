// What a compiled pack says of each item.
import { idsOf, packValue, type CompiledPack, type KernelPack } from "../pack/compiled.ts";
import type { Item } from "../pack/story/story.ts";

export type ToolWork = "physgun" | "weld" | "hinge" | "rope";
const WORKS = [undefined, "physgun", "weld", "hinge", "rope"] as const;

export interface ItemView extends Item {
  readonly id: string;
  /** How many fit in a slot. */
  readonly stack: number;
  readonly usable: boolean;
  /** The types that it is dropped and placed as. Without a `prop` it cannot be dropped. */
  readonly prop?: string;
  readonly place?: string;
  readonly workstation?: string;
  readonly tool?: {
    readonly kind?: string;
    readonly power: number;
    readonly does?: ToolWork;
    readonly attacks: boolean;
  };
  /** `defence` is a percentage. */
  readonly armour?: { readonly slot: string; readonly defence: number };
}

export interface Stack {
  readonly item: ItemView;
  readonly count: number;
}

const catalogues = new WeakMap<CompiledPack, readonly ItemView[]>();

/** One for each row of the `items` table. */
export function itemsOf(pack: CompiledPack): readonly ItemView[] {
  const items = catalogues.get(pack) ?? (pack.story?.items ?? []).map((item, row) => itemAt(pack, item, row));
  catalogues.set(pack, items);
  return items;
}

/** `item` is a row plus one, as the state has it. */
export function stackOf(pack: CompiledPack, item: number, count: number): Stack | undefined {
  const view = itemsOf(pack)[item - 1] as ItemView | undefined;
  return view && count > 0 ? { item: view, count } : undefined;
}

/** The id that an optional column of the pack names. */
export function idIn(pack: KernelPack, table: string, column: string, row: number, refers: string): string | undefined {
  return idsOf(pack, refers)[packValue(pack, table, column, row) - 1];
}

function itemAt(pack: CompiledPack, item: Item, row: number): ItemView {
  const value = (column: string): number => packValue(pack, "wares", column, row);
  const id = (column: string, table: string): string | undefined => idIn(pack, "wares", column, row, table);
  const [kind, does, attacks] = [id("toolKind", "toolKinds"), WORKS[value("does")], value("strikeCount") > 0];
  const slot = id("wornIn", "slots");
  return {
    ...item,
    id: idsOf(pack, "items")[row],
    stack: value("stack") || Infinity,
    usable: packValue(pack, "items", "rule", row) !== 0,
    prop: id("prop", "types"),
    place: id("place", "types"),
    workstation: idIn(pack, "fixtures", "workstation", value("place") - 1, "workstations"),
    tool: kind || does || attacks ? { kind, power: value("power"), does, attacks } : undefined,
    armour: slot ? { slot, defence: value("defence") } : undefined,
  };
}
