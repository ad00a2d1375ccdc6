import type { JSX } from "preact";
import type { Game } from "../../host/game/game.ts";
import type { LocalState } from "../saves/local.ts";
import type { Session } from "./session.ts";

/** What the play screen shows. */
export interface Opened {
  readonly game: Game;
  readonly local?: LocalState;
  /** A replay's controls. */
  readonly deck?: (session: Session) => JSX.Element;
}

/** Puts a live game on screen, from a save and its pack. */
export type OpenSave = (save: Uint8Array, pack: Uint8Array, local: LocalState) => Promise<void>;
