import { signal } from "@preact/signals";
import type { Frame, Game } from "../../host/game/game.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import type { PlayerId } from "../../host/simulation/commands.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import { Speaker } from "../audio/speaker.ts";
import { readCast, type Role } from "../crowd/cast.ts";
import { Corrections } from "../crowd/corrections.ts";
import { findViewer, type Viewer } from "../crowd/viewer.ts";
import { showEvents } from "../effects/events.ts";
import { ChatLog } from "../hud/chat-log.ts";
import { Notices } from "../hud/notices.ts";
import { Traffic } from "../hud/traffic.ts";
import { Controls } from "../input/controls.ts";
import type { LocalState } from "../saves/local.ts";
import { OrbitCamera } from "../scene/camera.ts";
import { Stage } from "../scene/stage.ts";
import { settings } from "../settings/settings.ts";
import { sameEdits, withEdits } from "../terrain/edits.ts";
import { groundOf, readLand } from "../terrain/land.ts";
import type { Clock } from "./clock.ts";
import { Lookout } from "./lookout.ts";

const HUD_PERIOD_MS = 100;
/** A longer gap between frames is a stall, which effects do not try to make up. */
const LONGEST_FRAME_SECONDS = 0.25;
const HIDDEN_PERIOD_MS = 500;

/** A game on screen: the frame loop, and all that it drives. */
export class Session {
  readonly camera: OrbitCamera;
  /** A game can go on to another pack, which takes another session. */
  readonly pack: CompiledPack;
  readonly controls: Controls;
  readonly notices: Notices;
  readonly chat: ChatLog;
  readonly traffic = new Traffic();
  /** Present for a spectator. */
  readonly lookout?: Lookout;
  /** Whether the chat is open. */
  readonly typing = signal(false);
  /** Counts up a few times a second. The HUD is redrawn when it does. */
  readonly pulse = signal(0);
  stage: Stage;
  viewer!: Viewer;
  frames = 0;
  frameMs = 0;
  /** Why drawing has stopped, if it has. */
  fault?: string;
  private readonly cast: readonly Role[];
  private readonly corrections: Corrections;
  private readonly clock: Clock;
  private readonly speaker: Speaker;
  private readonly stopping = new AbortController();
  private drawnAt = performance.now();
  private pulsedAt = 0;
  /** The state whose blocked and opened cells the stage shows. */
  private painted!: Snapshot;

  /** `before` showed the same game with its last pack. What the player had on screen carries over. */
  constructor(
    readonly game: Game,
    private readonly surface: HTMLElement,
    local?: LocalState,
    before?: Session,
  ) {
    this.pack = game.pack;
    this.camera = before?.camera ?? new OrbitCamera();
    if (!before && local?.camera) this.camera.pose = local.camera;
    this.chat = before?.chat ?? new ChatLog();
    this.clock = before?.clock ?? { seconds: 0, elapsed: 0 };
    this.cast = readCast(game.pack);
    this.corrections = new Corrections(this.cast, game.pack.capacities.entities);
    this.notices = new Notices(game);
    if (game.spectator) this.lookout = before?.lookout ?? new Lookout();
    this.lookout?.update(game.snapshot());
    this.speaker = new Speaker(game.pack.look.sounds, this.camera);
    this.stage = this.buildStage();
    this.controls = new Controls(game, this.camera, () => this.stage, surface, this.stopped, this.lookout);
    this.step();
    this.loop();
    // A hidden page gets no frames, and would otherwise come back far behind its room.
    const timer = setInterval(() => document.hidden && this.advance(), HIDDEN_PERIOD_MS);
    this.stopped.addEventListener("abort", () => clearInterval(timer));
  }

  get stopped(): AbortSignal {
    return this.stopping.signal;
  }

  /** Whether the room is a server's, with other people in it. */
  get shared(): boolean {
    return !this.game.pace;
  }

  /** Whether this is single player, which can be saved. */
  get alone(): boolean {
    return !this.shared && !this.game.spectator;
  }

  /** The player whose location and fortunes are shown. */
  get watched(): PlayerId {
    return this.lookout?.player ?? this.game.playerId;
  }

  /** Runs the ticks that are due, and draws one frame. */
  step(): void {
    const elapsedSeconds = this.passTime();
    const { frame, events } = this.advance();
    if (this.game.pack !== this.pack) return this.refreshHud();
    this.corrections.take(frame, elapsedSeconds);
    this.lookout?.update(frame.current);
    this.restage();
    const { camera, stage, surface } = this;
    const followed = findViewer(frame, this.watched, stage.staging);
    this.viewer = this.lookout?.view(followed) ?? followed;
    camera.resize(surface.clientWidth || 1, surface.clientHeight || 1);
    camera.follow(this.viewer, elapsedSeconds);
    this.controls.update(elapsedSeconds);
    showEvents(events, frame, this.viewer, stage, this.speaker);
    stage.draw(frame, this.viewer, this.controls.hovered, elapsedSeconds);
    this.frames++;
    if (this.drawnAt - this.pulsedAt >= HUD_PERIOD_MS) this.refreshHud();
  }

  refreshHud(): void {
    this.pulsedAt = this.drawnAt;
    this.traffic.sample(this.game.status, this.drawnAt);
    this.pulse.value++;
  }

  stop(): void {
    this.stopping.abort();
    this.stage.dispose();
  }

  private loop(): void {
    requestAnimationFrame(() => {
      if (this.stopped.aborted) return;
      try {
        this.step();
        this.loop();
      } catch (error) {
        reportError(error);
        this.fault = `the game could not be drawn: ${String(error)}`;
        // A shared room keeps the seat, so that a reload returns to it.
        this.game.pace?.set({ paused: true });
        this.refreshHud();
      }
    });
  }

  private passTime(): number {
    const now = performance.now();
    const elapsedSeconds = Math.min((now - this.drawnAt) / 1000, LONGEST_FRAME_SECONDS);
    this.frameMs += (now - this.drawnAt - this.frameMs) / 8;
    this.drawnAt = now;
    const { paused = false, speed = 1 } = this.game.pace ?? {};
    this.clock.elapsed = paused ? 0 : elapsedSeconds * speed;
    this.clock.seconds += this.clock.elapsed;
    return elapsedSeconds;
  }

  private advance(): { frame: Frame; events: GameEvent[] } {
    const frame = this.game.update();
    const events = this.game.drainEvents();
    this.notices.take(events, performance.now());
    this.chat.take(this.game.drainChat(), performance.now());
    return { frame, events };
  }

  private restage(): void {
    const { land, quality } = this.stage.staging;
    const snapshot = this.game.snapshot();
    if (land.ground !== groundOf(snapshot, this.watched) || quality !== settings.value.quality) {
      this.stage.dispose();
      this.stage = this.buildStage();
      if (this.stage.staging.land.location !== land.location) this.camera.cut();
    } else if (!sameEdits(this.painted, snapshot)) this.stage.repaint(withEdits(this.game.pack, land, snapshot));
    this.painted = snapshot;
  }

  private buildStage(): Stage {
    const { game, cast, corrections, camera, clock } = this;
    this.painted = game.snapshot();
    const land = withEdits(game.pack, readLand(game.pack, groundOf(this.painted, this.watched)), this.painted);
    const stage = new Stage({
      pack: game.pack,
      cast,
      corrections,
      land,
      quality: settings.value.quality,
      camera,
      clock,
    });
    this.surface.replaceChildren(stage.renderer.domElement, stage.labels.canvas);
    return stage;
  }
}
