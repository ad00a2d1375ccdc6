import { buildingRules } from "../../host/building/views.ts";
import { itemsOf } from "../../host/inventory/views.ts";
import { idsOf, type CompiledPack } from "../../host/pack/compiled.ts";
import { keyName } from "../input/key-names.ts";
import { bindingOf, type ToolKey } from "./bindings.ts";

/** The menu's lines on gathering and on the tools that a game has. */
export function buildingHelp(pack: CompiledPack, touch: boolean): (string | false)[] {
  const items = itemsOf(pack);
  const tools = [...(buildingRules(pack)?.tools ?? []), ...items.flatMap(({ tool }) => tool?.does ?? [])];
  const [gathers, places] = [idsOf(pack, "resources").length > 0, items.some(({ place }) => place)];
  if (touch) {
    const builds = places || tools.length > 0;
    return [gathers && "Hold Use to keep gathering.", builds && "The buttons on the right work what is in your hand."];
  }
  const key = (id: ToolKey): string => keyName(bindingOf(id)) || "(no key)";
  return [
    gathers && "Hold the key for using, or the left button, to keep gathering.",
    places &&
      `Select something to build, and click to place it. ` +
        `${key("rotate")} turns it, and ${key("packUp")} packs it up again.`,
    tools.includes("physgun") &&
      `With a lifting tool, hold the left button to carry a prop. The wheel pushes and pulls it, ` +
        `${key("rotate")} and the mouse turn it, ${key("throw")} throws it, and a right-click freezes it.`,
    tools.some((tool) => tool !== "physgun") &&
      "With a joining tool, click one prop and then another, or the ground. A right-click detaches.",
  ];
}
