import { buildingRules } from "../../host/building/views.ts";
import type { Frame } from "../../host/game/game.ts";
import { Builder } from "../building/builder.ts";
import { Wielding } from "../crowd/wielding.ts";
import { Aiming } from "../input/aiming.ts";
import { DIRECT_BINDINGS } from "../input/bindings.ts";
import type { Controls } from "../input/controls.ts";
import { HeldKeys } from "../input/keys.ts";
import { Orders } from "../input/orders.ts";
import type { Target } from "../input/picker.ts";
import { intentOf, type Offer } from "../hud/offers.ts";
import type { Session } from "../play/session.ts";
import { settings } from "../settings/settings.ts";
import { Chores } from "./chores.ts";
import { converge, markOf, type Mark } from "./crosshair.ts";
import { readGrip, SLACK, type Grip } from "./grip.ts";
import { Mouse } from "./mouse.ts";
import { Thumbs } from "./thumbs.ts";
import type { Viewpoint } from "./viewpoint.ts";

/** How far away something under the crosshair can be used. The body walks up to it. */
const USE_CELLS = 4;

/** Steers the player's body in the first or the third person, and aims their actions by the crosshair. */
export class DirectControls implements Controls {
  readonly mouse: Mouse;
  readonly thumbs: Thumbs;
  /** Present in a game with props, and in one with a hotbar. */
  readonly builder?: Builder;
  readonly chores?: Chores;
  aiming?: Aiming;
  /** Absent while there is no crosshair. */
  mark?: Mark;
  private readonly keys: HeldKeys;
  private readonly orders: Orders;
  private last = SLACK;
  /** A press that has placed something fires nothing, for as long as it lasts. */
  private triggerSpent = false;

  constructor(
    private readonly session: Session,
    private readonly viewpoint: Viewpoint,
    surface: HTMLElement,
  ) {
    const { game, stopped } = session;
    const escaped = (): void => void (this.cancel(), (session.menu.value = true));
    this.mouse = new Mouse(surface, escaped, stopped);
    this.thumbs = new Thumbs(surface, stopped);
    this.keys = new HeldKeys(DIRECT_BINDINGS, stopped);
    this.orders = new Orders(
      game,
      () => session.stage,
      (intent) => session.story?.did(intent.kind),
    );
    const rules = buildingRules(session.pack);
    if (rules) this.builder = new Builder(session, this.orders, rules);
    if (Wielding.isNeededBy(session.pack)) this.chores = new Chores(session, this.orders);
    // Controls hold until they are given again, and a hidden page gets no frames.
    document.addEventListener("visibilitychange", () => this.send(SLACK), { signal: stopped });
  }

  get touch(): boolean {
    return this.thumbs.used.value;
  }

  get hovered(): Target | undefined {
    return this.aiming?.button.action.aim === "entity" ? this.mark?.target : this.nearest("use");
  }

  /** Call it in each frame, before the game is updated. */
  steer(elapsedSeconds: number): void {
    const { session, keys, mouse, thumbs, last } = this;
    const read = readGrip({ keys, mouse, thumbs, pad: session.pad }, settings.value, elapsedSeconds);
    const busy = this.busy;
    const grip = (this.last = this.work(busy ? SLACK : read, busy, elapsedSeconds));
    mouse.lend(busy || this.viewpoint.overhead);
    this.viewpoint.turn(grip.right, grip.up);
    if (this.suspended || (grip.secondary && !last.secondary && mouse.state.value !== "refused")) this.stopAiming();
    if (grip.fire && !last.fire) this.pull();
    if ((grip.forward || grip.strafe) && !last.forward && !last.strafe) session.story?.did("move");
    this.triggerSpent &&= grip.fire;
    this.send({ ...grip, fire: grip.fire && !this.triggerSpent && !this.aiming });
  }

  update(): void {
    const { camera, stage } = this.session;
    const { eyes } = this.viewpoint;
    this.mark = camera.eye && eyes && !this.suspended ? markOf(stage, camera.eye, eyes) : undefined;
    this.aiming?.point(this.mark, this.mark?.target);
  }

  /** Call it after `update`, before the stage is drawn. */
  guide(frame: Frame, elapsedSeconds: number): void {
    const [lens, { eyes }] = [this.session.camera.eye, this.viewpoint];
    const alive = frame.current.entity(this.session.viewer.body)?.alive;
    this.builder?.see(frame, lens && eyes && this.mark && alive ? { lens, eyes } : undefined, elapsedSeconds);
  }

  /** What is aimed at cells is previewed until it is put away. Anything else goes to the crosshair at once. */
  choose(offer: Offer): void {
    const { session, mark } = this;
    const again = this.aiming?.button.binding === offer.binding;
    this.cancel();
    if (offer.action.aim === "none") return this.orders.send(intentOf(offer));
    const aiming = new Aiming(offer, session.game, this.orders, () => session.stage);
    aiming.point(mark, mark?.target);
    if (!aiming.snaps) aiming.commit();
    else if (!again) this.aiming = aiming;
  }

  /** Only what is under the crosshair counts. */
  nearest(order: "use" | "chase"): Target | undefined {
    const { target, distance = Infinity } = this.mark ?? {};
    if (this.builder?.tool?.holding) return undefined;
    return order === "use" && target?.order === "use" && distance < USE_CELLS && !this.aiming ? target : undefined;
  }

  /** A walk key that is still down would cancel the order. */
  engageNearest(order: "use" | "chase"): boolean {
    const target = this.nearest(order);
    if (!target) return false;
    this.keys.forget();
    this.orders.engage(target);
    this.chores?.used();
    return true;
  }

  confirm(): void {
    this.aiming?.commit();
  }

  cancel(): boolean {
    return this.stopAiming() || (this.builder?.tool?.cancel() ?? false);
  }

  private stopAiming(): boolean {
    const was = this.aiming !== undefined;
    this.aiming = undefined;
    return was;
  }

  /** Any order would end a conversation, so none is given during one, or during a cutscene. */
  private get suspended(): boolean {
    return this.session.story?.holdsBody ?? false;
  }

  /** Whether the player's hands are on a menu, the chat or one of the story's screens. */
  private get busy(): boolean {
    const { menu, typing } = this.session;
    return this.suspended || menu.value || typing.value || document.querySelector("dialog[open]") !== null;
  }

  /** Gives what is in the hand its share of the grip, and returns the rest. An aimed action comes first. */
  private work(grip: Grip, busy: boolean, elapsedSeconds: number): Grip {
    if (this.aiming || this.triggerSpent) return grip;
    const secondary = grip.secondary && (this.mouse.state.value !== "refused" || this.session.pad.holds("LT"));
    const left = this.builder?.steer({ ...grip, secondary }, { taps: this.touch, busy }, elapsedSeconds) ?? grip;
    return this.chores?.steer(left, busy ? undefined : this.nearest("use")) ?? left;
  }

  private pull(): void {
    this.triggerSpent = this.aiming !== undefined;
    if (this.aiming) this.confirm();
    else this.session.story?.did("chase");
  }

  /** Nothing is sent before the viewpoint has taken the way that the body faces. */
  private send({ forward, strafe, jump, crouch, fire }: Grip): void {
    const { game, camera } = this.session;
    const { yaw, pitch, eyes, person } = this.viewpoint;
    if (!eyes) return;
    const controls = { forward, strafe, yaw, pitch, jump, crouch, fire };
    const lens = person === "third" ? camera.eye : undefined;
    game.control?.(lens && this.mark ? converge(controls, lens, eyes, this.mark.distance) : controls);
  }
}
