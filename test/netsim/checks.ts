// What must be true at the end of a run. Each check gives a line for each thing that is not.
import { isDeepStrictEqual } from "node:util";
import { PREDICTED_KINDS } from "../../host/prediction/event-queue.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import type { Truth } from "./oracle.ts";
import { serialOf } from "./orders.ts";
import type { Page } from "./page.ts";
import type { World } from "./world.ts";

export function* checkRoom({ room, reports }: World, { hashes }: Truth): Iterable<string> {
  const { tick, hash } = room.confirmed;
  for (const report of reports) if (report.kind === "failed") yield `the room failed: ${String(report.error)}`;
  if (hashes[tick] !== hash) yield `the room's hash at tick ${tick} is wrong`;
}

export function* checkHashes({ name, confirmed, retired, game }: Page, { hashes }: Truth): Iterable<string> {
  const wrong = [...confirmed].find(([tick, hash]) => hashes[tick] !== hash);
  if (wrong) yield `${name} confirmed a wrong hash at tick ${wrong[0]}`;
  if (retired) return;
  const { simulation } = game.replica;
  if (simulation.hash() !== hashes[simulation.tick]) yield `${name} ended with a wrong state`;
}

export function* checkDesyncs({ name, corrupted, game }: Page): Iterable<string> {
  if (!corrupted && game.replica.desyncs > 0) yield `${name} saw a desync without being corrupted`;
}

/** With no commands to guess, a prediction is exact. */
export function* checkPicture({ name }: Page, shown: Snapshot, { snapshots }: Truth): Iterable<string> {
  const truth = snapshots.get(shown.tick);
  const differs = (column: string): boolean =>
    !isDeepStrictEqual(shown.column("entities", column), truth?.column("entities", column));
  if (["id", "x", "y", "health"].some(differs)) yield `${name} shows a wrong picture of tick ${shown.tick}`;
}

/** An event that was only predicted may never happen, so a player's are checked only if they wait to be confirmed. */
export function* checkEvents(page: Page, { mode }: World, truth: Truth): Iterable<string> {
  // A relay peer runs a tick before the majority has judged it.
  if (page.corrupted && mode === "relay") return;
  const matched = new Set<GameEvent>();
  for (const event of page.events) {
    if (!page.game.spectator && PREDICTED_KINDS.includes(event.kind)) continue;
    const alike = (truth.events[event.tick] ?? []).filter((real) => isSameEvent(real, event));
    // A flipped bit in an entity that goes in the same tick leaves no trace in the state, and shows only in its events.
    if (alike.length === 0 && page.spoiledTicks.has(event.tick)) continue;
    const fresh = alike.find((real) => !matched.has(real));
    const what = `the event "${event.kind}" of tick ${event.tick}`;
    if (!fresh) return yield `${page.name} was given ${what} ${alike.length > 0 ? "twice" : "that never happened"}`;
    matched.add(fresh);
  }
}

function isSameEvent(one: GameEvent, other: GameEvent): boolean {
  return (Object.keys(one) as (keyof GameEvent)[]).every((field) => one[field] === other[field]);
}

export function* checkCommands({ bundles, pages }: World): Iterable<string> {
  const applied = new Map<number, { place: number; player: number }>();
  for (const [place, command] of bundles.flat().entries()) {
    const serial = serialOf(command);
    if (serial === undefined) continue;
    if (applied.has(serial)) yield `command ${serial} was applied twice`;
    else applied.set(serial, { place, player: command.player });
  }
  const lastPlaces = new Map<string, number>();
  for (const { name, game, submitted, acknowledged, retired } of pages) {
    const lost = (retired ? acknowledged : submitted).find((serial) => !applied.has(serial));
    if (lost !== undefined) yield `${name}'s command ${lost} was lost`;
    for (const [index, serial] of submitted.entries()) {
      const found = applied.get(serial);
      if (!found) continue;
      const inOrder = found.place > (lastPlaces.get(game.token) ?? -1);
      if (!inOrder || (index > 0 && !applied.has(submitted[index - 1])))
        yield `${name}'s command ${serial} is out of order`;
      if (found.player !== game.playerId) yield `${name}'s command ${serial} was applied for another player`;
      lastPlaces.set(game.token, found.place);
    }
  }
}

/** A reload or a second tab returns to the same player. */
export function* checkSeats({ pages, seatsExpire }: World): Iterable<string> {
  for (const [index, page] of pages.entries()) {
    const next = pages.find(({ name }, later) => later > index && name === page.name);
    if (seatsExpire || !next || page.retired === "left") continue;
    if (next.game.playerId !== page.game.playerId) yield `${page.name} came back to another seat`;
  }
}
