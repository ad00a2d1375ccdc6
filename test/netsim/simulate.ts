import { isInput } from "../../host/room/input-queue.ts";
import { formatHash } from "../../host/simulation/simulation.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import * as checks from "./checks.ts";
import { scheduleIncidents } from "./incidents.ts";
import { replay } from "./oracle.ts";
import type { Page } from "./page.ts";
import { Person, type Role } from "./person.ts";
import { World, type Setting } from "./world.ts";

/** Incidents start, and players give commands, for this long. */
export const PLAY_MS = 6000;
/** After that, everybody has this long to recover. */
const RECOVERY_MS = 120_000;
/** Under direct control, the last picture waits until every body has been still for this long. */
const SETTLING_MS = 2500;
const STEP_MS = 50;
const NAMES = ["Ada", "Bo", "Cy", "Di", "Eve"];

export interface Outcome {
  readonly seed: number;
  readonly setting: Setting;
  readonly failures: readonly string[];
  /** The faults that were injected, and what came of them. */
  readonly counts: Readonly<Record<string, number>>;
  /** The true state's hash at the end. */
  readonly hash: string;
}

export interface RunOptions extends Setting {
  readonly trace?: (line: string) => void;
  /** Called before time starts, by a test that plants a fault. */
  readonly plant?: (world: World) => void;
}

export async function simulate(seed: number, { trace, plant, ...setting }: RunOptions = {}): Promise<Outcome> {
  const world = new World(seed, setting, trace);
  const people = cast(world);
  plant?.(world);
  try {
    await runUntil(world, () => false, PLAY_MS);
    world.resting = true;
    const stragglers = await recover(world, people);
    if (setting.direct) await settle(world);
    const pictures = await lastPictures(world);
    return judge(world, stragglers, pictures);
  } catch (error) {
    return { seed, setting, failures: [`it threw ${(error as Error).stack}`], counts: world.tally.counts, hash: "" };
  }
}

export function describeFailure({ seed, setting: { mode, direct }, failures }: Outcome): string {
  const flags = `${mode ? ` --mode ${mode}` : ""}${direct ? " --direct" : ""}`;
  const command = `npm run netsim -- --seeds 1 --from ${seed}${flags} --trace`;
  return [`Seed ${seed} failed:`, ...failures.map((failure) => `  ${failure}`), `To reproduce: ${command}`].join("\n");
}

function cast(world: World): Person[] {
  const { dice } = world;
  return rolesFor(world).map((role, index) => {
    const person = new Person(world, NAMES[index], role);
    const late = index > 0 && !role.steady && dice.chance(0.4);
    if (late) world.tally.add("late joins");
    person.open(late ? dice.between(1000, PLAY_MS - 1000) : dice.between(0, 200));
    scheduleIncidents(person, world, PLAY_MS);
    return person;
  });
}

function rolesFor(world: World): Role[] {
  const { dice, mode } = world;
  const players = mode === "relay" ? relayPeers(world) : Array<Role>(dice.between(1, 4)).fill({ corruptible: true });
  return dice.chance(0.4) ? [...players, { spectate: true, corruptible: true }] : players;
}

/** A relay room has no truth but its majority, so a peer is corrupted only where two steady ones outvote it. */
function relayPeers({ dice, seatsExpire }: World): Role[] {
  if (dice.chance(0.5)) return [{ steady: true, stays: true }, { steady: true }, { corruptible: true }];
  return [{ steady: seatsExpire, stays: true }, ...Array<Role>(dice.between(0, 3)).fill({})];
}

async function runUntil({ clock }: World, done: () => boolean, mostMs: number): Promise<void> {
  for (let ms = 0; ms < mostMs && !done(); ms += STEP_MS) {
    clock.advance(STEP_MS);
    // Lets `joinGame` settle.
    await Promise.resolve();
  }
}

/** Waits until everybody is back with nothing left to send, and has confirmed a tick that came after that. */
async function recover(world: World, people: readonly Person[]): Promise<string[]> {
  let quietSince = world.room.tick;
  const troubles = (): string[] => people.flatMap((person) => troubleOf(person) ?? []);
  const behind = (): Person[] => people.filter(({ page }) => (page?.drawnTick ?? 0) <= quietSince);
  const recovered = (): boolean => {
    const queued = world.room.authority.lineup.seats.all().some((seat) => seat.waitingWords > 0);
    const busy = queued || world.bundles.at(-1)?.length !== 0 || troubles().length > 0;
    if (busy) quietSince = world.room.tick + 1;
    return !busy && behind().length === 0;
  };
  await runUntil(world, recovered, RECOVERY_MS);
  return troubles().length > 0 ? troubles() : behind().map(({ name }) => `${name} never caught up`);
}

function troubleOf({ name, page, refusal, machine }: Person): string | undefined {
  if (!page) return `${name} never got in (${refusal ?? "no answer"})`;
  const { ended, connection, prediction } = page.game.status;
  if (ended !== undefined) return `${name}'s game ended: ${ended}`;
  if (connection !== "connected" || page.replica?.needsState) return `${name} is still waiting for a state`;
  if (prediction.pendingCommands > 0) return `${name} has commands that are still pending`;
  return machine.hidden ? `${name}'s tab is still hidden` : undefined;
}

/** Waits until no body that is being drawn has moved for a while. */
async function settle(world: World): Promise<void> {
  let [last, since] = ["", 0];
  const isSettled = (): boolean => {
    const bodies = JSON.stringify(world.pages.map(({ own }) => own));
    if (bodies !== last) [last, since] = [bodies, world.clock.now()];
    return world.clock.now() - since >= SETTLING_MS;
  };
  await runUntil(world, isSettled, RECOVERY_MS);
}

/** Takes what each page shows, and then lets the room come to the ticks that they have predicted. */
async function lastPictures(world: World): Promise<Map<Page, Snapshot>> {
  const pages = world.pages.filter(({ retired }) => !retired);
  const pictures = new Map(pages.map((page) => [page, page.game.snapshot()]));
  await runUntil(world, () => [...pictures.values()].every(({ tick }) => tick <= world.room.tick), RECOVERY_MS);
  return pictures;
}

function judge(world: World, stragglers: readonly string[], pictures: ReadonlyMap<Page, Snapshot>): Outcome {
  const { seed, setting, bundles, pages } = world;
  const shownTicks = [...pictures.values()].map(({ tick }) => tick);
  const truth = replay(world, shownTicks);
  const failures = [
    stragglers,
    checks.checkRoom(world, truth),
    checks.checkCommands(world),
    checks.checkSeats(world),
    checks.checkInputs(world),
    ...pages.map((page) => checks.checkHashes(page, truth)),
    ...pages.map((page) => checks.checkDesyncs(page)),
    ...pages.map((page) => checks.checkEvents(page, world, truth)),
    ...[...pictures].map(([page, shown]) => checks.checkPicture(page, shown, truth)),
    ...(setting.direct ? [...pictures] : []).map(([page, shown]) => checks.checkOwnBody(page, shown, truth)),
  ].flatMap((lines) => [...lines]);
  return { seed, setting, failures, counts: countAll(world), hash: formatHash(truth.hashes[bundles.length]) };
}

function countAll({ tally, mode, bundles, pages }: World): Outcome["counts"] {
  tally.merge({ [`${mode} rooms`]: 1, ticks: bundles.length, inputs: bundles.flat().filter(isInput).length });
  for (const { game, submitted } of pages) {
    const { reconnects, desyncs, prediction } = game.status;
    const { rollbacks, corrections = 0 } = prediction;
    tally.merge({ commands: submitted.length, reconnects, desyncs, rollbacks, corrections });
  }
  return tally.counts;
}
