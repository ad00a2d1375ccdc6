// Getting an item into a bot's hand. Each of these gives no intents if it is there, and nothing if it cannot be.
import type { BuildingTool } from "../building/intents.ts";
import { buildingRules } from "../building/views.ts";
import { carriedOf, type ItemView } from "../inventory/views.ts";
import type { Intent } from "../simulation/commands.ts";
import type { Reader } from "../story/views.ts";

/** What is deep in the bag changes places with what is in the hand. */
export function selecting(reader: Reader, wanted: (item: ItemView) => boolean): Intent[] | undefined {
  const carried = carriedOf(reader);
  const fitting = carried?.slots.filter(({ stack }) => stack && wanted(stack.item)).map(({ slot }) => slot) ?? [];
  if (!carried || fitting.length === 0) return undefined;
  if (fitting.includes(carried.selected)) return [];
  const [slot] = fitting;
  return [
    slot < carried.hotbar.length ? { kind: "select", slot } : { kind: "moveStack", from: slot, to: carried.selected },
  ];
}

/** Any of the tools will do. */
export function readying(reader: Reader, tools: readonly BuildingTool[]): Intent[] | undefined {
  if (buildingRules(reader.pack)?.tools.some((tool) => tools.includes(tool))) return [];
  return selecting(reader, ({ tool }) => tools.some((does) => does === tool?.does));
}
