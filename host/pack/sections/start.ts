import { decodeSave, SaveError } from "../../save/save-file.ts";
import type { SavedState } from "../../save/saved-state.ts";
import type { PackFiles } from "../source/merge.ts";
import { namedFile } from "../source/named-file.ts";
import type { Site } from "../source/site.ts";

/** Only the state is kept, so the save's local state and its formatting cannot change the fingerprint. */
export function compileStart(game: Site, files: PackFiles): SavedState | undefined {
  const [site, id] = [game.at("start"), game.at("id").text];
  const file = namedFile(site, files);
  if (!file) return undefined;
  try {
    const save = decodeSave(typeof file.content === "string" ? new TextEncoder().encode(file.content) : file.content);
    if (save.game !== id) throw new SaveError(`it is from the game "${save.game}", and this is "${id}"`);
    return save.state;
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    site.report(`${file.name}: ${error.message}`);
    return undefined;
  }
}
