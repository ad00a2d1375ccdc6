import { idsOf, packValue, type CompiledPack } from "../../host/pack/compiled.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import type { Reader } from "../../host/story/views.ts";
import { hasSlots } from "../input/scheme.ts";
import { progressToast } from "../progress/toasts.ts";

const SHOWN_SECONDS = 4;
/** How much faster they go while others wait. */
const HURRY = 1.6;
const MAX_SHOWN = 3;
const MAX_WAITING = 12;

export interface Toast {
  readonly kind: "item" | "money" | "quest" | "objective" | "met" | "done" | "failed" | "message" | "taxi" | "level";
  readonly heading: string;
  readonly text: string;
  /** What was gained, or below zero lost. */
  readonly amount?: number;
  readonly model?: string;
  /** How many the player then has, in a game with slots. */
  readonly total?: number;
  /** For news of an objective: its quest, whose next news makes it stale. */
  readonly quest?: string;
}

/** The news that a player gets, a few pieces at a time. */
export class Toasts {
  private queue: { toast: Toast; readonly serial: number; seconds: number }[] = [];
  private serial = 0;
  private purse?: Pick<Reader, "player" | "snapshot"> & { readonly amount: number | undefined };

  constructor(private readonly chime: (toast: Toast) => void) {}

  get shown(): (Toast & { serial: number })[] {
    return this.queue.slice(0, MAX_SHOWN).map(({ toast, serial }) => ({ ...toast, serial }));
  }

  /** Money has no event, so a change in it is news unless the game `jumped` there. */
  take(events: readonly GameEvent[], reader: Reader, jumped: boolean): void {
    const { pack, snapshot, player } = reader;
    const { money } = pack.story ?? {};
    const amount = snapshot.player(player)?.variables[money?.variable ?? ""];
    const { purse } = this;
    // A slow frame can come some ticks after a jump, which then shows only if it went back.
    const onwards = !jumped && snapshot.tick >= (purse?.snapshot.tick ?? 0);
    const ran = purse?.player === player && (onwards || purse.snapshot === snapshot);
    if (purse && !ran) this.queue = [];
    const advanced = events.flatMap(({ kind, name }) => (kind in QUEST_NEWS ? questOf(pack, name) : []));
    this.queue = this.queue.filter(({ toast }) => !advanced.includes(toast.quest ?? ""));
    for (const event of events) this.add(progressToast(event, reader) ?? toastOf(event, events, reader));
    const gain = ran && amount !== undefined ? amount - (purse.amount ?? amount) : 0;
    if (money && gain !== 0) this.add({ kind: "money", heading: "", text: money.name, amount: gain });
    this.purse = { player, snapshot, amount };
  }

  /** For news that has gone stale. */
  withdraw(kind: Toast["kind"]): void {
    this.queue = this.queue.filter(({ toast }) => toast.kind !== kind);
  }

  /** Call it only while they can be seen. */
  pass(seconds: number): void {
    const shown = this.queue.slice(0, MAX_SHOWN);
    const fresh = shown.findLast((entry) => entry.seconds === 0);
    if (fresh && seconds > 0) this.chime(fresh.toast);
    for (const entry of shown) entry.seconds += seconds * (this.queue.length > MAX_SHOWN ? HURRY : 1);
    this.queue = this.queue.filter((entry) => entry.seconds < SHOWN_SECONDS);
  }

  private add(toast: Toast | undefined): void {
    if (!toast) return;
    const { kind, text, amount = 0 } = toast;
    const alike = this.queue.find(
      ({ toast: other }) => other.kind === kind && other.text === text && (other.amount ?? 0) * amount > 0,
    );
    if (alike) Object.assign(alike, { toast: { ...toast, amount: alike.toast.amount! + amount }, seconds: 0 });
    else this.queue = [...this.queue, { toast, serial: this.serial++, seconds: 0 }].slice(-MAX_WAITING);
  }
}

function toastOf(event: GameEvent, all: readonly GameEvent[], { pack, snapshot, player }: Reader): Toast | undefined {
  const { kind, name, value, location } = event;
  const { story } = pack;
  if (!story) return undefined;
  if ((kind === "itemGained" || kind === "itemLost") && event.player === player) {
    const { name: text, model } = story.items[idsOf(pack, "items").indexOf(name)];
    const amount = Math.abs(value) * (kind === "itemLost" ? -1 : 1);
    if (!hasSlots(pack)) return { kind: "item", heading: "", text, model, amount };
    // With slots, things leave the pack all the time, and the player sees them go.
    const total = snapshot.player(player)?.items[name];
    return amount > 0 ? { kind: "item", heading: "", text, model, amount, total } : undefined;
  }
  if (kind === "message") {
    const row = idsOf(pack, "messages").indexOf(name);
    const heading = story.speakers[packValue(pack, "messages", "speaker", row)].name;
    return packValue(pack, "messages", "answers", row) ? undefined : { kind, heading, text: story.messages[row] };
  }
  if (kind === "taxiArrived" && location === snapshot.player(player)?.location) {
    return { kind: "taxi", heading: "The taxi is waiting", text: story.stops[idsOf(pack, "stops").indexOf(name)] };
  }
  return questToast(event, all, pack);
}

const QUEST_NEWS: Partial<Record<GameEvent["kind"], readonly [Toast["kind"], string, Toast["kind"], string]>> = {
  questUnlocked: ["quest", "New quest", "objective", "New objective"],
  questCompleted: ["done", "Quest completed", "met", "Done"],
  questFailed: ["failed", "Quest failed", "failed", "Failed"],
};

function questOf(pack: CompiledPack, task: string): string {
  const ids = idsOf(pack, "quests");
  return ids[packValue(pack, "quests", "quest", ids.indexOf(task))];
}

/** News of an objective is left out beside news of its quest, which says more. */
function questToast({ kind, name }: GameEvent, all: readonly GameEvent[], pack: CompiledPack): Toast | undefined {
  const news = QUEST_NEWS[kind];
  if (!news) return undefined;
  const { text } = pack.story!.quests[idsOf(pack, "quests").indexOf(name)];
  const quest = questOf(pack, name);
  if (quest === name) return { kind: news[0], heading: news[1], text };
  return all.some((other) => other.kind in QUEST_NEWS && other.name === quest)
    ? undefined
    : { kind: news[2], heading: news[3], text, quest };
}
