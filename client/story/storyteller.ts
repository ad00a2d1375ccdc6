import { signal } from "@preact/signals";
import type { Frame } from "../../host/game/game.ts";
import { idsOf } from "../../host/pack/compiled.ts";
import type { Hint } from "../../host/pack/story/story.ts";
import type { Intent } from "../../host/simulation/commands.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import type { Point } from "../../host/simulation/queries.ts";
import type { CutsceneView, QuestView } from "../../host/story/views.ts";
import { Speaker } from "../audio/speaker.ts";
import { hasSlots } from "../input/scheme.ts";
import { isShortcut } from "../input/shortcuts.ts";
import type { Session } from "../play/session.ts";
import { linear } from "../scene/colors.ts";
import { CHIMES } from "./chimes.ts";
import { Director } from "./director.ts";
import { advancedBy, exitTowards, focusOf, spotOf, trackedOf, type Goal, type Spot } from "./goals.ts";
import type { Page } from "./page.ts";
import { pagesOf } from "./pages.ts";
import { Requests } from "./requests.ts";
import { screensOf, type Screens } from "./screens.tsx";
import { situationOf, type Situation } from "./situation.ts";
import { Toasts } from "./toasts.ts";
import { signpost, type Signpost } from "./signposts.ts";
import "./styles/tracker.css";
import "./styles/hud.css";
import "./styles/interludes.css";
import "./styles/panels.css";
import "./styles/talk.css";

const GOAL_COLORS = { objective: "#ffd27a", taxi: "#7fdcff" };
/** A press this soon after the last line was meant for another, and neither acts nor starts the talk again. */
const OVERRUN_MS = 400;
/** The hints that each intent is the end of. */
const ENDINGS: Partial<Record<Intent["kind"], readonly Hint["until"][]>> = {
  move: ["move"],
  attackMove: ["move", "attack"],
  use: ["use"],
  chase: ["attack"],
  act: ["act"],
};
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** What a story adds to a session: the state of its screens, the cutscenes' camera, and the player's answers. */
export class Storyteller {
  /** The id of the page that is open. */
  panel?: string;
  /** The speaker whose chat is open on the phone. */
  chat?: string;
  /** Those in the location that is shown. */
  goals: readonly Goal[] = [];
  readonly signposts = signal<readonly Signpost[]>([]);
  readonly requests: Requests;
  readonly toasts: Toasts;
  private readonly director: Director;
  private readonly pages: readonly Page[];
  /** The entity whose screen the panel last followed. */
  private opened?: number;
  private talkedAtMs = -Infinity;
  private situation?: Situation;
  private shown?: { readonly location: number; readonly key: string };

  /** `tracked` is the player's choice of quest, as `LocalState` has it. */
  constructor(
    readonly session: Session,
    public tracked: string | undefined,
  ) {
    const speaker = new Speaker(CHIMES, session.camera);
    this.pages = pagesOf(session.pack);
    this.requests = new Requests(session.game);
    this.toasts = new Toasts(({ kind }) => speaker.play(kind, session.viewer));
    this.director = new Director(session.camera, () => stillness.matches);
  }

  get now(): Situation {
    const { pack, game, watched: player } = this.session;
    if (this.situation?.snapshot !== game.snapshot() || this.situation.player !== player) {
      // A game that has gone on to another pack is about to get another session.
      if (game.pack === pack || !this.situation)
        this.situation = situationOf({ pack, snapshot: game.snapshot(), player });
    }
    return this.situation;
  }

  /** Whether the player's body must be given no order. */
  get holdsBody(): boolean {
    const { conversation, cutscene, fallen } = this.now;
    return !this.session.game.spectator && (conversation !== undefined || cutscene !== undefined || fallen);
  }

  /** The pages that can be opened just now. */
  get tabs(): Page[] {
    return this.pages.filter(({ offered }) => offered(this.now));
  }

  /** Whether the panel has grids and lists that need more of the screen than a story's pages do. */
  get roomy(): boolean {
    const { pack } = this.session;
    return hasSlots(pack) || pack.progress !== undefined || idsOf(pack, "recipes").length > 0;
  }

  screens(): Screens {
    return screensOf(this);
  }

  take(events: readonly GameEvent[], { previous, current }: Frame): void {
    this.requests.update();
    // A load or a seek gives a state that has none before it.
    this.toasts.take(events, this.now, previous === current);
    const begun = events.find(
      ({ kind, name }) => kind === "questUnlocked" && this.now.quests.some(({ id }) => id === name),
    );
    // A new quest does not take the tracker from one that is under way, until the player sets to work on it.
    const chosen = this.tracked === "" ? (begun?.name ?? "") : (advancedBy(this.now, events)?.id ?? this.tracked);
    this.tracked = trackedOf(this.now.quests, chosen)?.id ?? this.tracked;
  }

  /** Call it before the camera follows. */
  direct({ blend }: Frame, elapsedSeconds: number): void {
    const { session, now } = this;
    const { location } = session.stage.staging.land;
    const cutscene = session.lookout?.spot ? undefined : now.cutscene;
    if (location !== this.shown?.location) this.director.forget();
    if (now.taxi?.car?.phase !== "waiting" || now.taxi.boardable) this.toasts.withdraw("taxi");
    if (this.panel === "phone") this.toasts.withdraw("message");
    if (this.panel === "inventory" && now.carried) this.toasts.withdraw("item");
    this.followOpened();
    if (cutscene) this.director.film(cutscene, this.subjectOf(cutscene), blend);
    else this.director.rest(session.viewer, elapsedSeconds);
    if (!cutscene && !document.hidden) this.toasts.pass(session.game.pace?.paused ? 0 : elapsedSeconds);
    if (now.conversation) this.talkedAtMs = performance.now();
    const key = [location, now.conversation?.line, cutscene?.shotId, now.fallen].join();
    if (key === this.shown?.key) return;
    this.shown = { location, key };
    if (this.holdsBody) this.panel = undefined;
    session.refreshHud();
  }

  /** Marks the goals. Call it before the stage draws. */
  guide(): void {
    const { stage, camera } = this.session;
    const { cutscene, conversation, location } = this.now;
    // The player's own name would cover whoever they talk to.
    stage.labels.unnamed = this.session.game.playerId;
    this.goals = this.allGoals().filter((goal) => goal.location === location);
    const marked = cutscene || conversation ? [] : this.goals.map((goal) => ({ ...goal, ...this.drawnAt(goal) }));
    const pulse = stillness.matches ? 0.5 : (stage.staging.clock.seconds / 1.6) % 1;
    for (const goal of marked) stage.glows.ring(goal, goal.radius + 0.3 + pulse * 0.6, linear(goal.color), 1 - pulse);
    const posts = marked.map((goal) => signpost(camera, goal, goal.top));
    if (JSON.stringify(posts) !== JSON.stringify(this.signposts.value)) this.signposts.value = posts;
  }

  /** Gives a key to what the story is asking. Returns whether it had a use. */
  answer(key: string): boolean {
    const { pack, game } = this.session;
    const { conversation, cutscene, fallen, taxi } = this.now;
    const index = /^[1-9]$/.test(key) ? Number(key) - 1 : -1;
    const onwards = isShortcut(pack, "next", key) || isShortcut(pack, "use", key);
    if (game.spectator) return false;
    if (isShortcut(pack, "skip", key) && this.leave()) return true;
    if (cutscene) return false;
    if (onwards && !this.holdsBody && performance.now() - this.talkedAtMs < OVERRUN_MS) return true;
    if (fallen && onwards) this.requests.send({ kind: "retry" });
    else if (conversation && index >= 0) this.choose(conversation.line, conversation.choices.at(index)?.number ?? -1);
    else if (conversation && onwards) this.choose(conversation.line);
    else if (taxi?.boardable && taxi.destinations[index])
      this.requests.send({ kind: "ride", stop: taxi.destinations[index].id });
    else return false;
    return true;
  }

  /** Takes a choice of a line, or goes on from one that offers none. What is no longer offered is ignored. */
  choose(line: string, choice?: number): void {
    const { conversation } = this.now;
    if (conversation?.line !== line) return;
    const offered =
      choice === undefined
        ? conversation.choices.length === 0
        : conversation.choices.some(({ number }) => number === choice);
    if (offered) this.requests.send({ kind: "choose", line, choice }, `line ${line}`);
  }

  /** Skips the cutscene or ends the conversation. Returns whether there was one. */
  leave(): boolean {
    const { cutscene, conversation } = this.now;
    if (this.session.game.spectator || !(cutscene ?? conversation)) return false;
    this.requests.send({ kind: cutscene ? "skip" : "endTalk" });
    return true;
  }

  dismissHint(hint = this.now.hints.at(0)?.id): boolean {
    if (hint !== undefined) this.requests.send({ kind: "dismissHint", hint }, `hint ${hint}`);
    return hint !== undefined;
  }

  /** Ends the hints that were waiting for the player to do this. */
  did(deed: string): void {
    const endings: readonly unknown[] = ENDINGS[deed as Intent["kind"]] ?? [deed];
    for (const { id, until } of this.now.hints) if (endings.includes(until)) this.dismissHint(id);
  }

  toggle(panel: string): boolean {
    if (this.now.cutscene || !this.tabs.some(({ id }) => id === panel)) return false;
    if (this.panel === panel) return (this.close(), true);
    [this.panel, this.chat] = [panel, undefined];
    this.did(panel);
    this.session.refreshHud();
    return true;
  }

  close(): void {
    if (this.panel) [this.panel, this.chat] = [undefined, undefined];
    this.session.refreshHud();
  }

  /** Where a quest wants the player next. */
  spotOf(quest: QuestView): Spot | undefined {
    const { snapshot, location } = this.now;
    return spotOf(snapshot, focusOf(quest), this.session.partial ? location : undefined);
  }

  /** The room says what the player has open. A screen that they have shut stays shut while it hears of that. */
  private followOpened(): void {
    const opened = this.session.game.spectator || this.requests.awaits("close") ? undefined : this.now.opened?.entity;
    if (opened === this.opened) {
      if (opened !== undefined && !this.panel) this.requests.send({ kind: "close" });
      return;
    }
    this.opened = opened;
    const page = opened === undefined ? undefined : this.tabs.find(({ opens }) => opens?.(this.now));
    if (this.panel && !page && this.requests.awaits("close")) return;
    this.panel = this.session.menu.value ? undefined : page?.id;
    if (this.panel) this.did(this.panel);
    this.session.refreshHud();
  }

  private allGoals(): Goal[] {
    const { pack, snapshot, location, quests, taxi } = this.now;
    const quest = trackedOf(quests, this.tracked);
    const wanted = quest && this.spotOf(quest);
    const spot = wanted && wanted.location !== location ? exitTowards(pack, location, wanted.location) : wanted;
    const car =
      taxi?.car && taxi.car.phase !== "leaving" && !taxi.boardable ? snapshot.entity(taxi.car.entity) : undefined;
    const goals: Goal[] = spot ? [{ ...spot, kind: "objective", color: GOAL_COLORS.objective }] : [];
    if (car)
      goals.push({ x: car.x, y: car.y, location: car.location, entity: car.id, kind: "taxi", color: GOAL_COLORS.taxi });
    return goals;
  }

  private subjectOf({ shot }: CutsceneView): Point {
    const spot = spotOf(this.now.snapshot, shot);
    return spot?.location === this.now.location ? this.drawnAt(spot) : this.session.viewer;
  }

  /** Between two ticks, an entity is not quite where the state has it. */
  private drawnAt({ x, y, entity }: Spot): Point & { top: number; radius: number } {
    const { stage } = this.session;
    const drawn = stage.picker.find(entity ?? 0) ?? {
      x,
      y,
      top: stage.floorAt(x, y) + (entity ? 1.4 : 0.4),
      radius: 0.3,
    };
    return { x: drawn.x, y: drawn.y, top: drawn.top, radius: drawn.radius };
  }
}
