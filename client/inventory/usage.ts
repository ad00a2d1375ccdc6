import { itemsOf, looseAt, resourceOf, type ResourceView } from "../../host/inventory/views.ts";
import { idsOf, packValue, ticksPerSecond, type CompiledPack } from "../../host/pack/compiled.ts";
import type { EntityId } from "../../host/simulation/commands.ts";
import type { Reader } from "../../host/story/views.ts";
import { duration } from "./words.ts";

export interface Usage {
  readonly verb: string;
  readonly name: string;
  /** How much is left of it, or why using it would do nothing. */
  readonly note?: string;
}

/** What the prompt says of something that can be used. `type` is a row of the pack's types. */
export function usageOf(reader: Reader, type: number, entity: EntityId = 0): Usage {
  const { pack, snapshot } = reader;
  const { name, verb } = pack.types[idsOf(pack, "types")[type]];
  if (idsOf(pack, "fixtures").length === 0) return { verb: verb ?? "Use", name };
  const [loose, resource] = [looseAt(pack, snapshot, entity), resourceOf(reader, entity)];
  if (resource) return { verb: verb ?? "Gather", name, note: stateOf(pack, resource) };
  if (loose) return { verb: "Pick up", name: loose.item.name + (loose.count > 1 ? ` ×${loose.count}` : "") };
  return { verb: verb ?? (packValue(pack, "fixtures", "containerSlots", type) ? "Open" : "Use"), name };
}

function stateOf(pack: CompiledPack, { uses, usesLeft, regrowsInTicks, lacksTool, tool }: ResourceView): string {
  const seconds = Math.ceil(regrowsInTicks / ticksPerSecond(pack));
  if (usesLeft === 0) return seconds > 0 ? `Back in ${duration(seconds)}` : "Nothing left";
  if (lacksTool) return `Needs: ${itemsOf(pack).find((item) => item.tool?.kind === tool)?.name}`;
  return uses > 1 ? `${usesLeft} left` : "";
}
