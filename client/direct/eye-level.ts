import type { Frame } from "../../host/game/game.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import type { Session } from "../play/session.ts";
import { settings } from "../settings/settings.ts";
import { DirectControls } from "./controls.ts";
import { DirectHud } from "./hud.tsx";
import { Reticle } from "./reticle.ts";
import { sightIn, Viewpoint } from "./viewpoint.ts";

/** What a game in the first or the third person adds to a session. No other game fetches this code. */
export class EyeLevel {
  readonly viewpoint: Viewpoint;
  /** A spectator has none. */
  readonly controls?: DirectControls;
  readonly reticle = new Reticle();
  readonly Hud = DirectHud;

  /** `before` showed the same game with its last pack. */
  constructor(
    private readonly session: Session,
    surface: HTMLElement,
    before?: Session,
  ) {
    const { pack, game } = session;
    const { camera } = pack.look.controls;
    const kept = camera === before?.pack.look.controls.camera ? before.eyeLevel?.viewpoint : undefined;
    this.viewpoint = kept ?? new Viewpoint(camera === "third" || game.spectator ? "third" : "first");
    if (!game.spectator) this.controls = new DirectControls(session, this.viewpoint, surface);
  }

  /** Call it before the camera follows. */
  place(frame: Frame, elapsedSeconds: number): void {
    const { stage, camera, viewer, pack, game, partial } = this.session;
    const [sight, { fieldOfView }] = [sightIn(pack, partial), settings.value];
    const outlook = { body: viewer.body, steered: !game.spectator, sight, fieldOfView };
    this.viewpoint.place(frame, stage, camera, outlook, elapsedSeconds);
  }

  /** Call it after the stage has drawn. */
  draw(events: readonly GameEvent[], { current }: Frame): void {
    const { stage, camera, viewer, story } = this.session;
    const { seconds } = stage.staging.clock;
    this.controls?.chores?.take(events);
    this.controls?.builder?.take(events);
    this.reticle.take(events, current, viewer.body, seconds);
    if (!camera.eye || camera.directed || story?.holdsBody || !current.entity(viewer.body)?.alive) return;
    if (!this.controls && this.viewpoint.person === "third") return;
    const middle = { x: Math.round(camera.width / 2), y: Math.round(camera.height / 2) };
    const under = this.controls?.mark?.target;
    this.reticle.draw(
      stage.labels.pen,
      middle,
      camera.eye,
      under?.order === "chase" ? under : this.controls?.hovered,
      seconds,
    );
  }
}
