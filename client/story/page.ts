import type { JSX } from "preact";
import type { SHORTCUTS } from "../input/bindings.ts";
import type { IconName } from "./icons.tsx";
import type { Props } from "./screens.tsx";
import type { Situation } from "./situation.ts";

/** One tab of the panel. */
export interface Page {
  /** Also a class of the dialog, while the page shows. */
  readonly id: string;
  readonly label: string;
  readonly icon: IconName;
  /** A page with a key also has a button on the HUD. */
  readonly shortcut?: keyof typeof SHORTCUTS;
  readonly View: (props: Props) => JSX.Element | null;
  /** Whether it has a tab just now. */
  readonly offered: (now: Situation) => boolean;
  /** Whether it is the page for what the player has opened in the world. */
  readonly opens?: (now: Situation) => boolean;
}
