import { signal } from "@preact/signals";
import type { Point } from "../../host/simulation/queries.ts";
import { intentOf, type Offer } from "../hud/offers.ts";
import { centreOf, homeOf } from "../play/home.ts";
import type { Session } from "../play/session.ts";
import { NEUTRAL_COLOR } from "../scene/colors.ts";
import { settings } from "../settings/settings.ts";
import { Aiming } from "./aiming.ts";
import { digitOf, movementBindings } from "./bindings.ts";
import { BodyControls } from "./body.ts";
import type { Controls } from "./controls.ts";
import { Gestures, type GestureListener, type Press } from "./gestures.ts";
import { HeldKeys, isInForm } from "./keys.ts";
import { Orders } from "./orders.ts";
import { Panner } from "./panner.ts";
import type { Target } from "./picker.ts";
import { hasBodies, pans } from "./scheme.ts";
import { UnitControls } from "./units.ts";

/** A finger that rests this long before it drags draws a box. */
const LONG_PRESS_MS = 350;
/** A finger this near to something usable hits it, however small it is drawn. */
const FINGER_PIXELS = 28;
/** How far the keys look for something to use or to attack. */
const NEAR_CELLS = { use: 4, chase: 16 };

/** Turns the pointer and the keys into intents, selections and camera moves, as the pack's `controls` choose. */
export class PointerControls implements Controls, GestureListener {
  hovered?: Target;
  aiming?: Aiming;
  marching = false;
  readonly box = signal<readonly [Point, Point] | undefined>(undefined);
  readonly pointedAt = signal<(Point & { readonly type: number }) | undefined>(undefined);
  readonly panner?: Panner;
  readonly units?: UnitControls;
  private readonly body?: BodyControls;
  private readonly gestures: Gestures;
  private readonly keys: HeldKeys;
  private readonly orders: Orders;
  /** A press that an aim has used, and that is therefore no click. */
  private spent?: Press;

  constructor(
    private readonly session: Session,
    private readonly surface: HTMLElement,
  ) {
    const { game, pack, camera, stopped } = session;
    const stage = (): Session["stage"] => session.stage;
    this.orders = new Orders(game, stage, (intent) => session.story?.did(intent.kind));
    this.gestures = new Gestures(surface, this, stopped);
    this.keys = new HeldKeys(movementBindings(pans(pack)), stopped);
    if (pans(pack) || game.spectator) this.panner = new Panner(session.gaze, camera, stage, stopped);
    if (game.spectator) return;
    if (hasBodies(pack)) this.body = new BodyControls(game, this.orders);
    if (pack.look.controls.select) this.units = new UnitControls(game, camera, stage, this.orders, session.selection);
    if (pack.look.controls.groups) addEventListener("keydown", (event) => this.groupKey(event), { signal: stopped });
  }

  get touch(): boolean {
    return this.gestures.touch;
  }

  update(elapsedSeconds: number): void {
    const { session, aiming } = this;
    const { pointer, held, touch } = this.gestures;
    const pointed = touch && !held ? undefined : pointer;
    const anybody = aiming?.button.action.aim === "entity" || (!!this.units && !this.marching);
    const picks = pointed && !session.game.spectator && !aiming?.snaps && !this.box.value && !this.suspended;
    this.hovered = picks ? this.targetAt(pointed, anybody) : undefined;
    this.point(touch || aiming ? undefined : this.hovered);
    if (this.suspended) this.abandon();
    if (!touch) aiming?.point(pointer && session.camera.groundAt(pointer), this.hovered);
    aiming?.update();
    this.surface.style.cursor = aiming || this.marching ? "crosshair" : this.hovered ? "pointer" : "";
    this.moveByKeys(elapsedSeconds);
    this.body?.pass(elapsedSeconds);
    if (!held) this.box.value = undefined;
    if (held && pointer) this.hold(held, pointer);
    else this.body?.letGo();
  }

  /** A key aims at the pointer at once, unless there are cells to preview, and a gamepad at the nearest enemy. */
  choose(offer: Offer, by: "key" | "button" | "pad"): void {
    const { game, camera } = this.session;
    // Its button, pressed again, puts it away: a phone has no Escape key.
    const again = this.aiming?.button.binding === offer.binding;
    this.cancel();
    if (offer.action.aim === "none" || offer.subject) return this.orders.send(intentOf(offer, offer.subject));
    if (again && (by !== "key" || offer.action.aim === "cell")) return;
    const aiming = new Aiming(offer, game, this.orders, () => this.session.stage);
    const { pointer } = this.gestures;
    const enemy = by === "pad" && !aiming.snaps ? this.nearest("chase") : undefined;
    if (enemy) aiming.point(enemy, enemy);
    else if (by !== "key" || aiming.snaps || !pointer) return void (this.aiming = aiming);
    else aiming.point(camera.groundAt(pointer), this.targetAt(pointer, true));
    aiming.commit();
  }

  nearest(order: "use" | "chase"): Target | undefined {
    const { game, viewer, stage } = this.session;
    const body = this.body && !this.suspended ? game.snapshot().entity(viewer.body) : undefined;
    return body?.alive ? stage.picker.nearest(order, body, NEAR_CELLS[order]) : undefined;
  }

  /** A walk key that is still down does not call the body away again. */
  engageNearest(order: "use" | "chase"): boolean {
    const target = this.nearest(order);
    if (!target) return false;
    this.keys.forget();
    this.abandon();
    this.orders.engage(target);
    return true;
  }

  confirm(): void {
    if (this.aiming?.commit()) this.aiming.point(undefined);
  }

  cancel(): boolean {
    const was = this.aiming !== undefined || this.marching;
    this.aiming = undefined;
    this.marching = false;
    return was;
  }

  attackMove(): boolean {
    const able = this.units ? this.units.walkers().length > 0 : this.body !== undefined;
    if (!this.session.pack.look.controls.attackMove || !able) return false;
    this.aiming = undefined;
    this.marching = !this.marching;
    return true;
  }

  stop(): boolean {
    const entities = this.units?.walkers() ?? [];
    if (entities.length > 0) this.orders.send({ kind: "stop", entities });
    return entities.length > 0;
  }

  /** Looks at the selection, or else at what the player owns. */
  lookHome(): boolean {
    const { game, selection, watched, stage } = this.session;
    this.panner?.lookAt(
      centreOf(game.snapshot(), selection.ids) ?? homeOf(game.snapshot(), watched, stage.staging.land),
    );
    return this.panner !== undefined;
  }

  recall(digit: string, adding = false): void {
    const { selection } = this.session;
    const members = this.units?.members(digit) ?? [];
    if (members.length === 0) return;
    if (members.join() === selection.ids.join()) this.lookHome();
    selection[adding ? "add" : "set"](members);
  }

  press(press: Press): void {
    if (this.suspended) return void (this.spent = press);
    if (press.touch && this.dragsTheCamera) return;
    if (this.aiming || this.marching) {
      this.spent = press;
      this.aimAt(press);
    } else if (!this.units && !this.dragsTheCamera) this.click(press);
  }

  drag(press: Press, from: Point, to: Point): void {
    const { aiming } = this;
    if (press === this.spent) {
      const moved = aiming?.snaps && aiming.point(this.session.camera.groundAt(to));
      if (moved && press.shift) aiming.commit();
    } else if (this.boxes(press)) this.box.value = [press.from, to];
    else if (this.dragsTheCamera) this.panner?.slide(from, to);
  }

  release(press: Press, at: Point): void {
    if (press === this.spent || this.suspended) return;
    if (press.draggedAfterMs !== undefined) return this.boxes(press) ? this.units?.box(press, at) : undefined;
    if (this.aiming || this.marching) this.aimAt(press);
    else if (this.units) this.units.click(press, this.targetAt(press.from, true));
    else if (this.dragsTheCamera) this.click(press);
  }

  secondary(at: Point): boolean {
    return this.cancel() || (!this.suspended && (this.units?.command(at) ?? false));
  }

  slide(from: Point, to: Point): boolean {
    if (!pans(this.session.pack)) return false;
    this.panner?.slide(from, to);
    return true;
  }

  orbit(yaw: number, pitch: number): void {
    this.session.camera.orbit(yaw, pitch);
  }

  zoom(factor: number): void {
    this.session.camera.zoom(factor);
  }

  /** Any order would end a conversation, so none is given during one, or during a cutscene. */
  private get suspended(): boolean {
    return this.session.story?.holdsBody ?? false;
  }

  private abandon(): void {
    this.cancel();
    this.body?.abandon();
    this.spent = this.gestures.held ?? this.spent;
  }

  private point(target: Target | undefined): void {
    const [was, { camera }] = [this.pointedAt.value, this.session];
    if (target?.order !== "use") return void (this.pointedAt.value = undefined);
    const top = camera.project(target.x, target.y, target.top);
    const [x, y] = [Math.round(top.x), Math.round(top.y)];
    if (was?.x !== x || was.y !== y || was.type !== target.type) this.pointedAt.value = { x, y, type: target.type };
  }

  /** If so, a press is not known to be a click until it ends. */
  private get dragsTheCamera(): boolean {
    return this.panner !== undefined;
  }

  private boxes({ touch, atMs, draggedAfterMs = performance.now() - atMs }: Press): boolean {
    if (!this.units || this.aiming || this.marching) return false;
    return !touch || !this.dragsTheCamera || draggedAfterMs >= LONG_PRESS_MS;
  }

  private hold(press: Press, pointer: Point): void {
    const { camera, game } = this.session;
    if (press === this.spent) return;
    if (press.touch && !this.box.value && this.dragsTheCamera && this.boxes(press))
      this.box.value = [press.from, pointer];
    if (!this.dragsTheCamera && !game.pace?.paused) this.body?.hold(camera.groundAt(pointer), this.hovered);
  }

  private click({ from }: Press): void {
    const { camera, stage, game } = this.session;
    const ground = camera.groundAt(from);
    if (!game.spectator) return this.body?.press(ground, this.targetAt(from, false));
    this.panner?.lookAt(ground);
    stage.markers.mark(ground, NEUTRAL_COLOR);
  }

  private aimAt({ from, touch, shift }: Press): void {
    const { aiming } = this;
    const ground = this.session.camera.groundAt(from);
    if (!aiming) return this.march(ground, this.targetAt(from, false), shift);
    // A finger hides what is under it, so its first tap only previews.
    if (touch && aiming.snaps) return aiming.covers(ground) ? this.confirm() : void aiming.point(ground);
    aiming.point(ground, this.targetAt(from, true));
    if (aiming.commit() && !shift) this.cancel();
  }

  private march(ground: Point, target: Target | undefined, again: boolean): void {
    const entities = this.units?.walkers();
    this.marching = again;
    if (entities?.length === 0) return;
    if (target?.order === "chase") this.orders.engage(target, entities);
    else this.orders.walk("attackMove", ground, entities);
  }

  private moveByKeys(elapsedSeconds: number): void {
    const { camera, viewer, game, pack, pad, menu } = this.session;
    const { x, y } = menu.value ? this.keys.heading : pad.left;
    const heading = x || y ? { x, y } : this.keys.heading;
    this.keys.steer(camera, elapsedSeconds, pad.right);
    this.panner?.pan(heading, elapsedSeconds);
    if (pans(pack) && settings.value.edgePan) this.panner?.pan(this.panner.edge, elapsedSeconds);
    if (!this.panner && !this.suspended && !game.pace?.paused) this.body?.steer(camera.onMap(heading), viewer);
  }

  private groupKey(event: KeyboardEvent): void {
    const digit = digitOf(event);
    if (digit === undefined || event.repeat || event.altKey || isInForm(event)) return;
    if (event.ctrlKey || event.metaKey) this.session.selection.keepAs(digit);
    else if (this.units?.members(digit).length) this.recall(digit, event.shiftKey);
    else return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  private targetAt(at: Point, anybody: boolean): Target | undefined {
    const { stage, camera } = this.session;
    return stage.picker.pick(camera.rayThrough(at), anybody, this.touch ? FINGER_PIXELS * camera.cellsPerPixel : 0);
  }
}
