import type { Game } from "../../host/game/game.ts";
import { idsOf, packValue } from "../../host/pack/compiled.ts";
import type { Intent } from "../../host/simulation/commands.ts";
import type { Point } from "../../host/simulation/queries.ts";
import type { Lookout } from "../play/lookout.ts";
import type { OrbitCamera } from "../scene/camera.ts";
import { ENEMY_COLOR, FRIEND_COLOR, NEUTRAL_COLOR } from "../scene/colors.ts";
import type { Stage } from "../scene/stage.ts";
import { Gestures } from "./gestures.ts";
import { CameraKeys } from "./keys.ts";
import type { Target } from "./picker.ts";

const REPEAT_SECONDS = 0.2;
/** A free camera crosses this share of its distance from the ground each second. */
const PAN_RATE = 0.8;

/** Turns the pointer and the keys into intents and camera moves. With a lookout, they only move the camera. */
export class Controls {
  hovered?: Target;
  /** An action that was chosen by its button, and waits for a click to aim it. */
  aiming?: string;
  private readonly gestures: Gestures;
  private readonly keys: CameraKeys;
  /** What the press that is being held began as. A walk does not turn into a fight as enemies pass under it. */
  private holding?: "walk" | "fight";
  private target = 0;
  private sinceOrderSeconds = 0;

  constructor(
    private readonly game: Game,
    private readonly camera: OrbitCamera,
    private readonly stage: () => Stage,
    private readonly surface: HTMLElement,
    signal: AbortSignal,
    private readonly lookout?: Lookout,
  ) {
    const listener = {
      press: (at: Point) => this.press(at),
      orbit: camera.orbit.bind(camera),
      zoom: camera.zoom.bind(camera),
    };
    this.gestures = new Gestures(surface, listener, signal);
    this.keys = new CameraKeys(signal);
  }

  update(elapsedSeconds: number): void {
    const { pointer, held } = this.gestures;
    this.keys.steer(this.camera, elapsedSeconds);
    if (this.lookout) this.pan(this.lookout, elapsedSeconds);
    else this.hovered = pointer && this.targetAt(pointer, this.aiming !== undefined);
    this.surface.style.cursor = this.aiming ? "crosshair" : this.hovered ? "pointer" : "";
    this.sinceOrderSeconds += elapsedSeconds;
    if (pointer && held && this.sinceOrderSeconds >= REPEAT_SECONDS && !this.game.pace?.paused) this.hold(pointer);
  }

  /** None is given while the connection is down: a pile of stale orders would be a surprise when it returns. */
  private order(intent: Intent): void {
    if (this.game.status.connection === "connected") this.game.submit(intent);
  }

  /** Takes an action. One that needs an aim takes it from the pointer, or else from the next click. */
  act(action: string, at = this.gestures.pointer): void {
    const { pack } = this.game;
    const aimed = packValue(pack, "actions", "aim", idsOf(pack, "actions").indexOf(action)) !== 0;
    // Its button, pressed again, puts it away: a phone has no Escape key.
    this.aiming = aimed && !at && this.aiming !== action ? action : undefined;
    if (!aimed) return this.order({ kind: "act", action });
    if (!at) return;
    const point = this.camera.groundAt(at);
    this.order({ kind: "act", action, ...point, target: this.targetAt(at, true)?.id });
    this.stage().markers.mark(point, NEUTRAL_COLOR);
  }

  private press(at: Point): void {
    this.holding = undefined;
    if (this.aiming) return this.act(this.aiming, at);
    const target = this.lookout ? undefined : this.targetAt(at);
    if (target) this.engage(target);
    else this.walk(at);
    if (target?.order !== "use") this.holding = target ? "fight" : "walk";
  }

  private hold(at: Point): void {
    if (this.holding === "walk") this.walk(at);
    if (this.holding !== "fight" || this.game.snapshot().entity(this.target)?.alive) return;
    if (this.hovered?.order === "chase") this.engage(this.hovered);
  }

  private walk(at: Point): void {
    const goal = this.onLand(this.camera.groundAt(at));
    if (this.lookout) this.lookout.spot = goal;
    else this.order({ kind: "move", ...goal });
    this.stage().markers.mark(goal, this.lookout ? NEUTRAL_COLOR : FRIEND_COLOR);
    this.sinceOrderSeconds = 0;
  }

  private pan(lookout: Lookout, elapsedSeconds: number): void {
    const { focus, distance } = this.camera;
    const heading = this.keys.heading(this.camera);
    if (heading.x === 0 && heading.y === 0) return;
    const { x, y } = lookout.spot ?? { x: focus.x, y: focus.z };
    const cells = distance * PAN_RATE * elapsedSeconds;
    lookout.spot = this.onLand({ x: x + heading.x * cells, y: y + heading.y * cells });
  }

  private onLand({ x, y }: Point): Point {
    const { width, height } = this.stage().staging.land;
    const within = (value: number, size: number): number => Math.min(Math.max(value, 0.5), size - 0.5);
    return { x: within(x, width), y: within(y, height) };
  }

  private engage(target: Target): void {
    if (!target.order) return;
    this.order({ kind: target.order, target: target.id });
    this.stage().markers.mark(target, target.order === "chase" ? ENEMY_COLOR : NEUTRAL_COLOR);
    this.target = target.id;
    this.sinceOrderSeconds = 0;
  }

  private targetAt(at: Point, anybody = false): Target | undefined {
    return this.stage().picker.pick(this.camera.rayThrough(at), anybody);
  }
}
