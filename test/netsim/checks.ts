// What must be true at the end of a run. Each check gives a line for each thing that is not.
import { isDeepStrictEqual } from "node:util";
import { PREDICTED_KINDS } from "../../host/prediction/event-queue.ts";
import { isInput, MAX_CREDITS } from "../../host/room/input-queue.ts";
import { BRIDGED_TICKS, MAX_INPUTS_PER_TICK } from "../../host/simulation/capsule.ts";
import { COMMAND_KINDS } from "../../host/simulation/commands.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import type { EntityView, Snapshot } from "../../host/simulation/snapshot.ts";
import type { Truth } from "./oracle.ts";
import { serialOf } from "./orders.ts";
import type { Page } from "./page.ts";
import type { World } from "./world.ts";

/** A replicated room sends positions to this fraction of a cell. */
const POSITION_STEP = 1 / 256;

export function* checkRoom({ room, reports }: World, { hashes }: Truth): Iterable<string> {
  const { tick, hash } = room.confirmed;
  for (const report of reports) if (report.kind === "failed") yield `the room failed: ${String(report.error)}`;
  if (hashes[tick] !== hash) yield `the room's hash at tick ${tick} is wrong`;
}

export function* checkHashes({ name, confirmed, retired, replica }: Page, { hashes }: Truth): Iterable<string> {
  const wrong = [...confirmed].find(([tick, hash]) => hashes[tick] !== hash);
  if (wrong) yield `${name} confirmed a wrong hash at tick ${wrong[0]}`;
  if (retired || !replica) return;
  const { simulation } = replica;
  if (simulation.hash() !== hashes[simulation.tick]) yield `${name} ended with a wrong state`;
}

export function* checkDesyncs({ name, corrupted, game }: Page): Iterable<string> {
  if (!corrupted && game.status.desyncs > 0) yield `${name} saw a desync without being corrupted`;
}

/** With no commands to guess, a prediction is exact. */
export function* checkPicture({ name, replica }: Page, shown: Snapshot, { snapshots }: Truth): Iterable<string> {
  const truth = snapshots.get(shown.tick);
  if (!replica) return yield* checkView(name, shown, truth);
  const differs = (column: string): boolean =>
    !isDeepStrictEqual(shown.column("entities", column), truth?.column("entities", column));
  if (["id", "x", "y", "health"].some(differs)) yield `${name} shows a wrong picture of tick ${shown.tick}`;
}

/** Everything in these games is within a player's sight. */
function* checkView(name: string, shown: Snapshot, truth?: Snapshot): Iterable<string> {
  const isShown = ({ id, type, x, y, health }: EntityView): boolean => {
    const seen = shown.entity(id);
    return (
      seen?.type === type && seen.health === health && Math.hypot(seen.x - x, seen.y - y) <= Math.SQRT2 * POSITION_STEP
    );
  };
  const isRight = shown.entityCount === truth?.entityCount && truth.entities().every(isShown);
  if (!isRight) yield `${name} shows a wrong picture of tick ${shown.tick}`;
}

/** Once it has come to rest, a body is drawn where it truly is. Bodies that touch may creep. */
export function* checkOwnBody({ name, own, game }: Page, shown: Snapshot, { snapshots }: Truth): Iterable<string> {
  const truth = snapshots.get(shown.tick);
  const body = truth?.entity(truth.player(game.playerId)?.body ?? 0);
  const error = own && body ? Math.hypot(own.x - body.x, own.y - body.y, own.z - body.z) : Infinity;
  if (!game.spectator && error > POSITION_STEP) yield `${name} draws their own body ${error} cells from its place`;
}

/** In no stretch of ticks does a body take more steps than its seat has earned. */
export function* checkInputs({ bundles }: World): Iterable<string> {
  const seats = new Map<number, { silentTicks: number; surplus: number }>();
  for (const [index, bundle] of bundles.entries()) {
    for (const { kind, player } of bundle) {
      if (COMMAND_KINDS[kind] === "join") seats.set(player, { silentTicks: 0, surplus: 0 });
    }
    for (const [player, seat] of seats) {
      const inputs = bundle.filter((command) => isInput(command) && command.player === player).length;
      seat.silentTicks = inputs > 0 ? 0 : seat.silentTicks + 1;
      seat.surplus = Math.max(0, seat.surplus + (seat.silentTicks > BRIDGED_TICKS ? 1 : inputs) - 1);
      if (inputs <= MAX_INPUTS_PER_TICK && seat.surplus < MAX_CREDITS) continue;
      return yield `player ${player} took too many steps by tick ${index + 1}`;
    }
  }
}

/** An event that was only predicted may never happen, so a player's are checked only if they wait to be confirmed. */
export function* checkEvents(page: Page, { mode }: World, truth: Truth): Iterable<string> {
  // A relay peer runs a tick before the majority has judged it.
  if (page.corrupted && mode === "relay") return;
  const matched = new Set<GameEvent>();
  for (const event of page.events) {
    if (page.replica && !page.game.spectator && PREDICTED_KINDS.includes(event.kind)) continue;
    const alike = (truth.events[event.tick] ?? []).filter((real) =>
      isSameEvent(real, event, page.replica ? 0 : POSITION_STEP),
    );
    // A flipped bit in an entity that goes in the same tick leaves no trace in the state, and shows only in its events.
    if (alike.length === 0 && page.spoiledTicks.has(event.tick)) continue;
    const fresh = alike.find((real) => !matched.has(real));
    const what = `the event "${event.kind}" of tick ${event.tick}`;
    if (!fresh) return yield `${page.name} was given ${what} ${alike.length > 0 ? "twice" : "that never happened"}`;
    matched.add(fresh);
  }
}

function isSameEvent(one: GameEvent, other: GameEvent, slackCells: number): boolean {
  const isSame = (field: keyof GameEvent): boolean =>
    field === "x" || field === "y" ? Math.abs(one[field] - other[field]) <= slackCells : one[field] === other[field];
  return (Object.keys(one) as (keyof GameEvent)[]).every(isSame);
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
