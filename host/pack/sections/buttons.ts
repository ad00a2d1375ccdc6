// What the HUD's buttons must agree on, with each other and with their actions.
import type { ActionButton } from "../look/hud.ts";
import type { Site } from "../source/site.ts";
import { suggest } from "../source/suggest.ts";

interface Shortcut {
  readonly site: Site;
  readonly button: ActionButton;
}

export function checkButtons(root: Site, buttons: Readonly<Record<string, ActionButton>>): void {
  const taken: Shortcut[] = [];
  for (const [id, button] of Object.entries(buttons)) {
    const [action, site] = [root.at("actions", id), root.at("hud", "actions", id)];
    if (!action.given) continue;
    const listed = action.at("place").or(action.at("types"));
    const offered = listed.items().flatMap(({ text }) => text ?? []);
    for (const type of site.at("types").entries()) {
      if (offered.includes(type.key) || !root.at("types", type.key).given) continue;
      type.reportKey(`the action "${id}" does not offer "${type.key}"${suggest(type.key, offered)}`);
    }
    for (const key of keysOf(site, offered)) claim(taken, { site: key, button });
  }
}

/** An action with several types has a button for each, and none of its own. */
function keysOf(button: Site, offered: readonly string[]): Site[] {
  const ofTypes = offered.map((type) => button.at("types", type, "key"));
  const keys = offered.length > 1 ? ofTypes : [ofTypes.at(0)?.or(button.at("key")) ?? button.at("key")];
  return keys.filter(({ given }) => given);
}

function claim(taken: Shortcut[], shortcut: Shortcut): void {
  const { site, button } = shortcut;
  const rival = taken.find((other) => other.site.text === site.text && shownTogether(other.button, button));
  if (!rival) return void taken.push(shortcut);
  const holder = rival.site.path.slice(0, -1).join(".");
  site.report(`"${site.text}" is also the key of ${holder}; choose another, or keep the two apart with "when"`);
}

/** Two different conditions are taken to exclude each other. */
function shownTogether(one: ActionButton, other: ActionButton): boolean {
  const conditions = new Set([one, other].map(({ when }) => JSON.stringify(when)).filter((text) => text !== "{}"));
  return conditions.size < 2 && (one.selected?.some((type) => other.selected?.includes(type) ?? true) ?? true);
}
