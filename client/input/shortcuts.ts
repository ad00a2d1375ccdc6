import { idsOf, type CompiledPack } from "../../host/pack/compiled.ts";
import { message } from "../app/messages.ts";
import { buildingBindings } from "../building/bindings.ts";
import { buttonsOf } from "../hud/offers.ts";
import type { Session } from "../play/session.ts";
import { hasCharacter } from "../progress/offered.ts";
import { changeSettings, settings } from "../settings/settings.ts";
import { DIRECT_BINDINGS, isBound, movementBindings, SHORTCUTS, type Binding } from "./bindings.ts";
import { anyType, hasBodies, hasSlots, hasStory, pans, steersDirectly } from "./scheme.ts";

const ZOOM_STEP = 1.25;
/** Some browsers pass on the Escape that ends a pointer lock, which has opened the menu already. */
const ECHO_MS = 150;

type Shortcut = keyof typeof SHORTCUTS;

/** Every key that a game has a use for. With no game, those that any may have. */
export function bindingsOf(pack?: CompiledPack): Binding[] {
  return [
    ...(pack ? buttonsOf(pack).map(({ binding }) => binding) : []),
    ...(pack && steersDirectly(pack) ? DIRECT_BINDINGS : movementBindings(pack !== undefined && pans(pack))),
    ...(pack && steersDirectly(pack) ? buildingBindings(pack) : []),
    ...Object.values(SHORTCUTS).flatMap(({ id }) => (pack ? (shortcutIn(pack, id) ?? []) : SHORTCUTS[id])),
  ];
}

/** Nothing if the game has no use for it. Where two would share a key, the one for a body or a story takes another. */
export function shortcutIn(pack: CompiledPack, id: Shortcut): Binding | undefined {
  const { story, look } = pack;
  const { select, attackMove } = look.controls;
  const direct = steersDirectly(pack);
  const needed: Partial<Record<Shortcut, () => unknown>> = {
    zoomIn: () => !direct,
    zoomOut: () => !direct,
    perspective: () => direct,
    attackMove: () => attackMove,
    stop: () => select,
    home: () => pans(pack),
    use: () => hasBodies(pack) && anyType(pack, "onUsed"),
    attack: () => !direct && hasBodies(pack) && anyType(pack, "strikeCount"),
    inventory: () => story?.money ?? story?.items.length,
    journal: () => story?.quests.length,
    phone: () => story && story.messages.length + story.stops.length,
    crafting: () => idsOf(pack, "recipes").length,
    character: () => hasCharacter(pack),
    useItem: () => hasSlots(pack),
    drop: () => hasSlots(pack),
    next: () => hasStory(pack),
    skip: () => story,
  };
  if (needed[id] && !needed[id]()) return undefined;
  if (id === "use" && direct) return { ...SHORTCUTS.use, label: "Use", defaults: ["e", "f"] };
  const other = id === "use" && attackMove ? "g" : id === "skip" && select ? "z" : undefined;
  return other ? { ...SHORTCUTS[id], defaults: [other] } : SHORTCUTS[id];
}

export function isShortcut(pack: CompiledPack, id: Shortcut, key: string): boolean {
  const binding = shortcutIn(pack, id);
  return binding !== undefined && isBound(binding, key, settings.value.keys);
}

/** Returns whether the key had a use. What the story is asking comes first, then the pack's actions, then the engine's. */
export function takeShortcut(session: Session, key: string): boolean {
  const { controls, camera, shared, typing, story, pack, hotbar } = session;
  if (message.value) return false;
  if (key === "escape") return (escape(session), true);
  if (story?.answer(key)) return true;
  const offer = story?.holdsBody ? undefined : session.offers().find((offered) => offered.key === key);
  if (offer) return (controls.choose(offer, "key"), true);
  if (!story?.holdsBody && !pack.look.controls.groups && hotbar?.takeKey(key)) return true;
  const uses: Partial<Record<Shortcut, () => boolean | undefined>> = {
    zoomIn: () => (camera.zoom(1 / ZOOM_STEP), true),
    zoomOut: () => (camera.zoom(ZOOM_STEP), true),
    home: () => controls.lookHome?.(),
    attackMove: () => controls.attackMove?.(),
    stop: () => controls.stop?.(),
    use: () => controls.engageNearest("use"),
    attack: () => controls.engageNearest("chase"),
    perspective: () => (session.eyeLevel?.viewpoint.swap(), true),
    inventory: () => story?.toggle("inventory"),
    journal: () => story?.toggle("journal"),
    phone: () => story?.toggle("phone"),
    crafting: () => story?.toggle("crafting"),
    character: () => story?.toggle("character"),
    useItem: () => hotbar?.use(),
    drop: () => hotbar?.dropOne(),
    skip: () => story?.dismissHint(),
    chat: () => shared && (typing.value = true),
    overlay: () => (changeSettings({ overlay: !settings.value.overlay }), true),
  };
  return Object.values(SHORTCUTS).some(({ id }) => isShortcut(pack, id, key) && uses[id]?.());
}

/** Undoes the nearest thing that it can, and otherwise opens the menu. */
export function escape({ controls, typing, selection, story, menu, eyeLevel }: Session): void {
  if (performance.now() - (eyeLevel?.controls?.mouse.escapedAtMs ?? -Infinity) < ECHO_MS) return;
  if (typing.value) typing.value = false;
  else if (story?.panel) story.close();
  else if (document.querySelector("dialog[open]")) menu.value = !menu.value;
  else if (story?.leave() || controls.cancel()) return;
  else if (selection.ids.length > 0) selection.set([]);
  else menu.value = !menu.value;
}
