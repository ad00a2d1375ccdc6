import type { CompiledPack } from "../../host/pack/compiled.ts";
import { SHORTCUTS } from "../input/bindings.ts";
import { hasSlots } from "../input/scheme.ts";
import { shortcutIn } from "../input/shortcuts.ts";
import { CRAFTING_PAGE, PACK_PAGE } from "../inventory/pages.ts";
import { PROGRESS_PAGES } from "../progress/pages.tsx";
import { Inventory } from "./inventory.tsx";
import { Journal } from "./journal.tsx";
import type { Page } from "./page.ts";
import { Phone } from "./phone.tsx";

function storyPage(id: "inventory" | "journal" | "phone", View: Page["View"]): Page {
  const offered: Page["offered"] = ({ pack }) => shortcutIn(pack, id) !== undefined;
  return { id, label: SHORTCUTS[id].label, icon: id, shortcut: id, View, offered };
}

/** In the order of their tabs. */
export function pagesOf(pack: CompiledPack): Page[] {
  return [
    hasSlots(pack) ? PACK_PAGE : storyPage("inventory", Inventory),
    CRAFTING_PAGE,
    ...PROGRESS_PAGES,
    storyPage("journal", Journal),
    storyPage("phone", Phone),
  ];
}
