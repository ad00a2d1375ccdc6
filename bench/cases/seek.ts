import type { Kernel } from "../../host/kernel/kernel.ts";
import { concatenate } from "../../host/pack/encoding.ts";
import { carriedKernel } from "../../host/replay/carried-kernel.ts";
import { ReplayPlayer } from "../../host/replay/player.ts";
import { CHECKPOINT_EVERY_TICKS } from "../../host/replay/recorder.ts";
import { Replay } from "../../host/replay/replay.ts";
import { Match } from "../../host/room/match.ts";
import { between, seededRandom } from "../../host/scenes/random.ts";
import { loadPack } from "../../server/packs/load.ts";
import { figure, mean, type Row } from "../report.ts";

const TICKS = 36_000;
const BOTS = 8;
const BUDGET_TICKS = 600;
const RANDOM_PLACES = 7;
const WORST_PLACE_EVERY_TICKS = 8 * CHECKPOINT_EVERY_TICKS;
/** The fastest of these counts, for the seek and for its budget alike. */
const REPEATS = 2;

/** An hour of Horde. Seeks go to the last tick before some checkpoints, which costs most, and to random places. */
export async function benchSeek(kernel: Kernel): Promise<Row[]> {
  const { bytes, hashes, entities } = await recordHour(kernel);
  const replay = new Replay(bytes);
  const player = new ReplayPlayer(replay, await carriedKernel(replay));
  const seeks = places().map((place) => {
    const times = Array.from({ length: REPEATS }, () => [
      timeSeek(player, place, hashes[place]),
      timeBudget(player, place),
    ]);
    const [ms, budgetMs] = [0, 1].map((which) => Math.min(...times.map((pair) => pair[which])));
    return { place, ms, budgetMs };
  });
  const row = (work: string, { place, ms, budgetMs }: (typeof seeks)[number]): Row => ({
    work: `${work} of ${seeks.length} seeks, to tick ${place}`,
    ours: figure(ms, " ms"),
    peer: `${BUDGET_TICKS} ticks there: ${figure(budgetMs, " ms")}`,
    result: figure(ms / budgetMs, "×"),
    target: { text: "at most 1×", met: ms <= budgetMs },
  });
  const crowd = `${Math.round(mean(entities))} entities on average, ${Math.max(...entities)} at most`;
  return [
    { work: `Replay of ${TICKS} ticks, ${BOTS} bots, ${crowd}`, ours: figure(bytes.length / 1e6, " MB") },
    { work: "Mean seek", ours: figure(mean(seeks.map(({ ms }) => ms)), " ms") },
    row("Slowest", seeks.toSorted((a, b) => b.ms - a.ms)[0]),
    row("Nearest its budget", seeks.toSorted((a, b) => b.ms / b.budgetMs - a.ms / a.budgetMs)[0]),
  ];
}

async function recordHour(kernel: Kernel): Promise<{ bytes: Uint8Array; hashes: bigint[]; entities: number[] }> {
  const chunks: Uint8Array[] = [];
  const match = new Match({ kernel, pack: await loadPack("horde"), record: (bytes) => chunks.push(bytes) });
  const [hashes, entities] = [[match.simulation.hash()], [] as number[]];
  match.addBots(BOTS);
  while (match.simulation.tick < TICKS) {
    match.step();
    hashes.push(match.simulation.hash());
    entities.push(match.simulation.snapshot().entityCount);
  }
  match.endRecording("the hour was over");
  return { bytes: concatenate(chunks), hashes, entities };
}

function places(): number[] {
  const random = seededRandom(1);
  return [
    ...Array.from({ length: TICKS / WORST_PLACE_EVERY_TICKS }, (_, index) => (index + 1) * WORST_PLACE_EVERY_TICKS - 1),
    ...Array.from({ length: RANDOM_PLACES }, () => between(random, 1, TICKS)),
  ];
}

/** From the far end of the replay, so that it finds no cache warm. */
function timeSeek(player: ReplayPlayer, place: number, hash: bigint): number {
  player.seek(place < TICKS / 2 ? TICKS : 0);
  player.simulation.dropCaches();
  const ms = timed(() => player.seek(place));
  if (player.simulation.hash() !== hash) throw new Error(`the seek to tick ${place} gives another hash than the match`);
  return ms;
}

/** Plays through the ticks that lead up to a place. */
function timeBudget(player: ReplayPlayer, place: number): number {
  player.seek(Math.max(0, place - BUDGET_TICKS));
  return timed(() => {
    for (let tick = 0; tick < BUDGET_TICKS; tick++) player.step();
  });
}

/** Processor time, since other work on the machine can stretch one of two long stretches and not the other. */
function timed(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
