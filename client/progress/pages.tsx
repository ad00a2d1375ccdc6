import { boardOf, marketOf } from "../../host/progress/views.ts";
import { shortcutIn } from "../input/shortcuts.ts";
import type { Page } from "../story/page.ts";
import { Board } from "./board.tsx";
import { Character } from "./character.tsx";
import { Market } from "./market.tsx";
import "./styles/character.css";
import "./styles/counters.css";

const hasMarket: Page["offered"] = (now) => marketOf(now) !== undefined;
const hasBoard: Page["offered"] = (now) => boardOf(now) !== undefined;

export const PROGRESS_PAGES: readonly Page[] = [
  {
    id: "character",
    label: "Character",
    icon: "character",
    shortcut: "character",
    View: Character,
    offered: ({ pack }) => shortcutIn(pack, "character") !== undefined,
  },
  { id: "market", label: "Market", icon: "market", View: Market, offered: hasMarket, opens: hasMarket },
  { id: "board", label: "Jobs", icon: "board", View: Board, offered: hasBoard, opens: hasBoard },
];
