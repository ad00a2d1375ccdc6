import type { CompiledPack } from "../../host/pack/compiled.ts";
import { buttonsOf } from "../hud/offers.ts";
import type { Session } from "../play/session.ts";
import { changeSettings, settings } from "../settings/settings.ts";
import { keysOf, movementBindings, SHORTCUTS, type Binding } from "./bindings.ts";
import { pans } from "./scheme.ts";

const ZOOM_STEP = 1.25;

/** Every key that a game has a use for. With no game, those that any may have. */
export function bindingsOf(pack?: CompiledPack): Binding[] {
  const { select = true, attackMove = true } = pack?.look.controls ?? {};
  const panning = pack !== undefined && pans(pack);
  const unused: Record<string, boolean> = { attackMove: !attackMove, stop: !select, home: !!pack && !panning };
  return [
    ...(pack ? buttonsOf(pack).map(({ binding }) => binding) : []),
    ...movementBindings(panning),
    ...Object.values(SHORTCUTS).filter(({ id }) => !unused[id]),
  ];
}

/** Returns whether the key had a use. The pack's actions come before the engine's own shortcuts. */
export function takeShortcut(session: Session, key: string): boolean {
  const { controls, camera, shared, typing } = session;
  const offer = session.offers().find((offered) => offered.key === key);
  if (offer) return (controls.choose(offer, "key"), true);
  const uses: Record<keyof typeof SHORTCUTS, () => boolean> = {
    zoomIn: () => (camera.zoom(1 / ZOOM_STEP), true),
    zoomOut: () => (camera.zoom(ZOOM_STEP), true),
    home: () => controls.lookHome(),
    attackMove: () => controls.attackMove(),
    stop: () => controls.stop(),
    chat: () => shared && document.activeElement === document.body && (typing.value = true),
    overlay: () => (changeSettings({ overlay: !settings.value.overlay }), true),
  };
  return Object.values(SHORTCUTS).some(
    (binding) => keysOf(binding, settings.value.keys).includes(key) && uses[binding.id](),
  );
}
