import { signal } from "@preact/signals";
import type { Frame, Game } from "../../host/game/game.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import type { PlayerId } from "../../host/simulation/commands.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import { Speaker } from "../audio/speaker.ts";
import { readCast } from "../crowd/cast.ts";
import { Corrections } from "../crowd/corrections.ts";
import { findViewer, type Viewer } from "../crowd/viewer.ts";
import type { EyeLevel } from "../direct/eye-level.ts";
import { showEvents } from "../effects/events.ts";
import { ChatLog } from "../hud/chat-log.ts";
import { Notices } from "../hud/notices.ts";
import { offeredActions, type Offer } from "../hud/offers.ts";
import { read, type Reading } from "../hud/reading.ts";
import { Traffic } from "../hud/traffic.ts";
import type { Controls } from "../input/controls.ts";
import { Pad } from "../input/gamepad.ts";
import { takePad } from "../input/pad-commands.ts";
import type { Gaze } from "../input/panner.ts";
import { PointerControls } from "../input/pointer-controls.ts";
import { hasSlots, hasStory, pans } from "../input/scheme.ts";
import { Selection } from "../input/selection.ts";
import { Hotbar } from "../inventory/hotbar.ts";
import type { LocalState } from "../saves/local.ts";
import type { CameraPose } from "../scene/camera.ts";
import { EyeCamera } from "../scene/eye-camera.ts";
import type { Stage } from "../scene/stage.ts";
import { settings } from "../settings/settings.ts";
import type { Storyteller } from "../story/storyteller.ts";
import { locationId, type Land } from "../terrain/land.ts";
import type { Clock } from "./clock.ts";
import { homeOf } from "./home.ts";
import { Lookout } from "./lookout.ts";
import { Theatre } from "./theatre.ts";

const HUD_PERIOD_MS = 100;
/** A longer gap between frames is a stall, which effects do not try to make up. */
const LONGEST_FRAME_SECONDS = 0.25;
const HIDDEN_PERIOD_MS = 500;

export interface SessionOptions {
  readonly local?: LocalState;
  /** It showed the same game with its last pack. What the player had on screen carries over. */
  readonly before?: Session;
  /** The code for a game that is played in the first or the third person. */
  readonly direct?: { readonly EyeLevel: typeof EyeLevel };
}

/** A game on screen: the frame loop, and all that it drives. */
export class Session {
  readonly camera: EyeCamera;
  /** A game can go on to another pack, which takes another session. */
  readonly pack: CompiledPack;
  readonly controls: Controls;
  /** Present in a game that is played in the first or the third person. */
  readonly eyeLevel?: EyeLevel;
  /** Present in a game with slots. */
  readonly hotbar?: Hotbar;
  readonly pad: Pad;
  readonly notices: Notices;
  readonly chat: ChatLog;
  readonly traffic = new Traffic();
  /** Present for a spectator. */
  readonly lookout?: Lookout;
  readonly gaze: Gaze;
  readonly selection: Selection;
  /** Whether the menu is open, and whether the chat is. */
  readonly menu = signal(false);
  readonly typing = signal(false);
  /** Counts up a few times a second. The HUD is redrawn when it does. */
  readonly pulse = signal(0);
  /** Present in a pack that has a story, once its code has been fetched. */
  story?: Storyteller;
  viewer!: Viewer;
  frames = 0;
  frameMs = 0;
  /** Why drawing has stopped, if it has. */
  fault?: string;
  private readonly corrections: Corrections;
  private readonly clock: Clock;
  private readonly speaker: Speaker;
  private readonly stopping = new AbortController();
  /** How the camera was left in each location, by its id. */
  private readonly cameras: Map<string, CameraPose>;
  /** What the story's screens will want, while their code is on its way. */
  private readonly untold?: { readonly events: GameEvent[]; readonly tracked?: string };
  private readonly theatre: Theatre;
  private drawnAt = performance.now();
  private pulsedAt = 0;

  constructor(
    readonly game: Game,
    private readonly surface: HTMLElement,
    { local, before, direct }: SessionOptions,
  ) {
    this.pack = game.pack;
    this.camera = before?.camera ?? new EyeCamera();
    this.camera.eye = undefined;
    this.pad = before?.pad ?? new Pad();
    // Setting it takes the camera back from a cutscene.
    this.camera.pose = { ...this.camera.pose };
    this.cameras = before?.cameras ?? new Map(Object.entries(local?.cameras ?? {}));
    const { distance } = this.pack.look.controls;
    if (distance !== before?.pack.look.controls.distance) this.camera.pose = { ...this.camera.pose, distance };
    if (!before && local?.camera) this.camera.pose = local.camera;
    this.selection = before?.selection ?? new Selection(local?.selection, local?.groups);
    if (!this.pack.look.controls.select) this.selection.set([]);
    this.chat = before?.chat ?? new ChatLog();
    this.clock = before?.clock ?? { seconds: 0, elapsed: 0 };
    const cast = readCast(game.pack);
    this.corrections = new Corrections(cast, game.pack.capacities.entities);
    this.notices = new Notices(game);
    if (game.spectator) this.lookout = before?.lookout ?? new Lookout();
    this.lookout?.update(game.snapshot());
    this.gaze = this.lookout ?? { spot: pans(this.pack) ? (before?.gaze ?? local)?.spot : undefined };
    this.speaker = new Speaker(game.pack.look.sounds, this.camera);
    const { pack, corrections, camera, clock } = this;
    this.theatre = new Theatre({ pack, cast, corrections, camera, clock }, surface, game.snapshot(), this.watched);
    if (hasSlots(pack)) this.hotbar = new Hotbar(game, () => this.refreshHud());
    // From above, the wheel zooms.
    if (direct) this.hotbar?.takeWheel(surface, this.stopped);
    if (direct) this.eyeLevel = new direct.EyeLevel(this, surface, before);
    this.controls = this.eyeLevel?.controls ?? new PointerControls(this, surface);
    if (this.gaze.spot) this.controls.panner?.lookAt(this.gaze.spot);
    if (hasStory(this.pack)) {
      this.untold = { events: [], tracked: (before?.local ?? local)?.tracked };
      this.fetchStory().catch((error: unknown) => this.fail("the story's screens could not be loaded", error));
    }
    this.step();
    this.loop();
    // A hidden page gets no frames, and would otherwise come back far behind its room.
    const timer = setInterval(() => document.hidden && this.advance(), HIDDEN_PERIOD_MS);
    this.stopped.addEventListener("abort", () => clearInterval(timer));
  }

  get stage(): Stage {
    return this.theatre.stage;
  }

  get stopped(): AbortSignal {
    return this.stopping.signal;
  }

  /** Whether the room is a server's, with other people in it. */
  get shared(): boolean {
    return !this.game.pace;
  }

  /** Whether the room sends only what is near. */
  get partial(): boolean {
    return this.game.status.mode === "replicated";
  }

  /** Whether this is single player, which can be saved. */
  get alone(): boolean {
    return !this.shared && !this.game.spectator;
  }

  /** The player whose location and fortunes are shown. */
  get watched(): PlayerId {
    return this.lookout?.player ?? this.game.playerId;
  }

  /** What a save keeps beside the game's state. */
  get local(): LocalState {
    const { ids, groups } = this.selection;
    return {
      player: this.game.playerId,
      camera: this.camera.pose,
      cameras: this.cameras.size > 0 ? Object.fromEntries(this.cameras) : undefined,
      tracked: (this.story ?? this.untold)?.tracked,
      spot: this.gaze.spot,
      selection: ids,
      groups,
    };
  }

  read(): Reading {
    return read(this.game, this.watched, this.selection.ids);
  }

  offers(reading = this.read()): Offer[] {
    return this.game.spectator ? [] : offeredActions(reading, settings.value.keys);
  }

  /** Runs the ticks that are due, and draws one frame. */
  step(): void {
    const elapsedSeconds = this.passTime();
    takePad(this);
    this.eyeLevel?.controls?.steer(elapsedSeconds);
    const { frame, events } = this.advance();
    if (this.game.pack !== this.pack) return this.refreshHud();
    this.corrections.take(frame, elapsedSeconds);
    this.lookout?.update(frame.current);
    const left = this.theatre.show(this.game.snapshot(), this.watched);
    if (left) this.arrive(left);
    const { camera, stage, surface } = this;
    this.selection.prune(frame.current, this.watched);
    this.viewer = this.view(frame);
    camera.resize(surface.clientWidth || 1, surface.clientHeight || 1);
    this.story?.direct(frame, elapsedSeconds);
    this.eyeLevel?.place(frame, elapsedSeconds);
    camera.follow(this.viewer, elapsedSeconds);
    this.controls.update(elapsedSeconds);
    showEvents(events, frame, this.viewer, stage, this.speaker);
    this.theatre.guides.draw(frame, this.viewer, this.selection.ids, this.controls.aiming);
    this.story?.guide();
    this.eyeLevel?.controls?.guide(frame, elapsedSeconds);
    stage.draw(frame, this.viewer, this.controls.hovered, elapsedSeconds);
    this.eyeLevel?.draw(events, frame);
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

  /** A panning camera starts at the player's home, as soon as they are in the game. */
  private view(frame: Frame): Viewer {
    const { gaze, watched, stage } = this;
    const followed = findViewer(frame, watched, stage.staging);
    const home = followed.body === 0 && !gaze.spot ? homeOf(frame.current, watched, stage.staging.land) : followed;
    if (this.lookout) return this.lookout.view({ ...followed, x: home.x, y: home.y });
    if (pans(this.pack) && !gaze.spot && frame.current.player(watched)?.present) {
      gaze.spot = { x: home.x, y: home.y };
      this.camera.cut();
    }
    const { x, y } = gaze.spot ?? home;
    return { ...followed, x, y };
  }

  private loop(): void {
    requestAnimationFrame(() => {
      if (this.stopped.aborted) return;
      try {
        this.step();
        this.loop();
      } catch (error) {
        this.fail("the game could not be drawn", error);
      }
    });
  }

  private fail(what: string, error: unknown): void {
    if (this.stopped.aborted) return;
    reportError(error);
    this.fault = `${what}: ${String(error)}`;
    // A shared room keeps the seat, so that a reload returns to it.
    this.game.pace?.set({ paused: true });
    this.refreshHud();
  }

  private async fetchStory(): Promise<void> {
    const { Storyteller } = await import("../story/storyteller.ts");
    if (this.stopped.aborted || this.game.pack !== this.pack) return;
    this.story = new Storyteller(this, this.untold?.tracked);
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
    this.hotbar?.update();
    this.notices.take(events, performance.now());
    if (!this.story) for (const event of events) this.untold?.events.push(event);
    else if (this.game.pack === this.pack) this.story.take([...this.untold!.events.splice(0), ...events], frame);
    this.chat.take(this.game.drainChat(), performance.now());
    return { frame, events };
  }

  private arrive(from: Land): void {
    this.cameras.set(locationId(this.pack, from), this.camera.pose);
    this.camera.pose = this.cameras.get(locationId(this.pack, this.stage.staging.land)) ?? this.camera.pose;
    this.camera.cut();
    this.controls.cancel();
    this.gaze.spot = undefined;
  }
}
