import { shortcutIn } from "../input/shortcuts.ts";
import type { Page } from "../story/page.ts";
import { Crafting } from "./crafting.tsx";
import { Pack } from "./pack.tsx";
import "./styles/belt.css";
import "./styles/crafting.css";
import "./styles/pack.css";

export const PACK_PAGE: Page = {
  id: "inventory",
  label: "Pack",
  icon: "inventory",
  shortcut: "inventory",
  View: Pack,
  offered: () => true,
  opens: ({ opened }) => opened?.slots !== undefined,
};

export const CRAFTING_PAGE: Page = {
  id: "crafting",
  label: "Crafting",
  icon: "crafting",
  shortcut: "crafting",
  View: Crafting,
  offered: ({ pack }) => shortcutIn(pack, "crafting") !== undefined,
  opens: ({ opened }) => opened?.workstation !== undefined,
};
