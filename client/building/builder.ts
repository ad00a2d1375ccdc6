import { Ray } from "three";
import type { BuildingIntent, BuildingTool } from "../../host/building/intents.ts";
import { placedFrom, type BuildingRules } from "../../host/building/views.ts";
import type { Frame } from "../../host/game/game.ts";
import { itemsOf, type ItemView } from "../../host/inventory/views.ts";
import { idsOf } from "../../host/pack/compiled.ts";
import type { EntityId } from "../../host/simulation/commands.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import type { Grip } from "../direct/grip.ts";
import type { PadButton } from "../input/gamepad.ts";
import type { Orders } from "../input/orders.ts";
import type { Session } from "../play/session.ts";
import { directionOf, inScene, type Eye, type Spot } from "../scene/eye-camera.ts";
import { padButtonOf } from "./bindings.ts";
import { Joiner } from "./joiner.ts";
import { Physgun } from "./physgun.ts";
import { Placer } from "./placer.ts";
import { surfaceAlong } from "./siting.ts";
import { ToolInput } from "./tool-input.ts";
import type { Prompt, Tool, Workplace } from "./tool.ts";

/** Things are picked from this much beyond the reach, so that the player learns that they are too far. */
const BEYOND_CELLS = 4;
/** What an intent takes to show, besides the round trip: the room's updates, their buffer, and a prop's own pace. */
const LAG_SECONDS = 0.35;

/** Works whichever tool or placeable item is in the player's hand, and packs up what they have placed. */
export class Builder implements Workplace {
  readonly input: ToolInput;
  readonly reach: number;
  tool?: Tool;
  /** Each item or tool keeps its settings while another is in the hand. */
  private readonly tools = new Map<string, Tool>();
  /** Which of the tools that need no item is in an empty hand. One past the last is none. */
  private spare = 0;
  private packable?: EntityId;
  private judged?: { readonly key: string; readonly refusal: string | undefined };

  constructor(
    private readonly session: Session,
    private readonly orders: Orders,
    private readonly rules: BuildingRules,
  ) {
    this.reach = rules.reach;
    this.input = new ToolInput(() => this.tool?.holding ?? false, session.stopped);
  }

  get delaySeconds(): number {
    return this.session.game.status.roundTripMs / 1000 + LAG_SECONDS;
  }

  get prompts(): Prompt[] {
    const prompts = [...(this.tool?.prompts ?? [])];
    if (this.packable) prompts.push({ control: "packUp", text: "Pack up", label: "Pack up" });
    if (this.swaps) prompts.push({ control: "throw", text: "Next tool", label: "Tool" });
    return prompts;
  }

  /** Whether a gamepad's button is a tool's just now, and so not an action's. */
  claims(button: PadButton): boolean {
    return this.prompts.some(({ control }) => padButtonOf(control) === button);
  }

  send(intent: BuildingIntent): void {
    this.orders.send(intent);
    if (["place", "attach", "detach", "throw", "freeze", "packUp"].includes(intent.kind))
      this.session.stage.hand.recoil();
  }

  /** A still crosshair asks the kernel once a tick. */
  refusal(intent: BuildingIntent): string | undefined {
    const { game } = this.session;
    const key = JSON.stringify([game.snapshot().revision, intent]);
    if (this.judged?.key !== key) this.judged = { key, refusal: game.refusal?.(intent) };
    return this.judged.refusal;
  }

  /** Takes what is a tool's from the grip, and returns the rest. */
  steer(grip: Grip, state: { taps: boolean; busy: boolean }, seconds: number): Grip {
    const handling = this.input.read(grip, this.session.pad, state, seconds);
    if (this.swaps && handling.pressed.has("throw")) this.spare = (this.spare + 1) % (this.rules.tools.length + 1);
    if (this.packable && handling.pressed.has("packUp")) this.send({ kind: "packUp", target: this.packable });
    const tool = this.chosen();
    if (tool !== this.tool || state.busy) this.tool?.cancel();
    if (tool === this.tool) tool?.handle(handling);
    this.tool = tool;
    return tool ? { ...grip, fire: false, ...(tool.turning && { right: 0, up: 0 }) } : grip;
  }

  take(events: readonly GameEvent[]): void {
    const { tool, session } = this;
    for (const { kind, name, player, entity } of events) {
      if (kind === "released" && name && player === session.game.playerId && tool instanceof Physgun) tool.lose(entity);
    }
  }

  /** Without a `view` there is no crosshair. */
  see(frame: Frame, view: { lens: Eye; eyes: Spot } | undefined, seconds: number): void {
    const { stage, viewer } = this.session;
    const [all, body] = [stage.crowd.propsIn(frame, stage.staging), frame.current.rowOf(viewer.body)];
    this.packable = undefined;
    if (!view || !stage.rigging || body === undefined) return void this.tool?.cancel();
    const ray = new Ray(inScene(view.lens), directionOf(view.lens));
    ray.recast(Math.max(0, inScene(view.eyes).sub(ray.origin).dot(ray.direction)));
    const around = { land: stage.staging.land, props: all.near(ray.origin, this.reach + BEYOND_CELLS) };
    const surface = surfaceAlong(around, ray, this.reach + BEYOND_CELLS);
    const prop = around.props.find((near) => near === surface?.prop);
    this.tool?.see({ ...around, all, ray, yaw: view.lens.yaw, surface, prop, rigging: stage.rigging, body, seconds });
    if (!this.tool?.holding) this.packable = this.findPackable(frame, prop?.id);
  }

  private get item(): ItemView | undefined {
    const { pack, hotbar } = this.session;
    return hotbar?.item === undefined ? undefined : itemsOf(pack).find(({ id }) => id === hotbar.item);
  }

  private get swaps(): boolean {
    return this.rules.tools.length > 0 && !this.session.hotbar?.item && !this.tool?.holding;
  }

  /** What was placed need not be a rigid body. */
  private findPackable({ current }: Frame, prop: EntityId | undefined): EntityId | undefined {
    const target = this.session.eyeLevel?.controls?.mark?.target?.id ?? prop;
    const placed = target !== undefined && placedFrom(current, target) !== undefined;
    return placed && this.isNear(target) ? target : undefined;
  }

  private isNear(id: EntityId): boolean {
    const { game, viewer } = this.session;
    const { x = Infinity, y = Infinity } = game.snapshot().entity(id) ?? {};
    return Math.hypot(x - viewer.x, y - viewer.y) < this.reach;
  }

  private chosen(): Tool | undefined {
    const { pack, stage, hotbar } = this.session;
    const { item } = this;
    const does = item ? item.tool?.does : this.rules.tools[this.spare];
    if (does) return this.kept(does, () => this.makeTool(does));
    if (!item?.place) return undefined;
    const role = stage.staging.cast[idsOf(pack, "types").indexOf(item.place)];
    return this.kept(`place ${item.id}`, () => new Placer(this, role, () => hotbar!.slot));
  }

  private makeTool(does: BuildingTool): Tool {
    return does === "physgun" ? new Physgun(this, () => this.session.game.playerId) : new Joiner(this, does);
  }

  private kept(key: string, make: () => Tool): Tool {
    if (!this.tools.has(key)) this.tools.set(key, make());
    return this.tools.get(key)!;
  }
}
