import { setTimeout as sleep } from "node:timers/promises";
import { figure, median } from "../report.ts";
import { percent, type Load, type Verdict } from "./load.ts";
import type { BenchServer } from "./server.ts";

const MOST_RATIO = 1.1;
const WARM_UP_SECONDS = 10;
const CPU = /^process_cpu_seconds_total/;

interface Round {
  /** Of the slowest room. */
  readonly p99Ms: number;
  /** Of the whole process: ticks, captures, sockets and SQLite. */
  readonly cores: number;
  readonly flushes: number;
}

/** The servers take turns, in the order ABBA, so that a drift in the machine's speed falls on both alike. */
export async function compare(
  plain: BenchServer,
  stored: BenchServer,
  load: Load,
  rounds: number,
  seconds: number,
): Promise<Verdict> {
  const arms = [
    { name: "Without storage", server: plain, rounds: [] as Round[] },
    { name: "With storage", server: stored, rounds: [] as Round[] },
  ];
  for (const { server } of arms) await playRound(server, load, Math.min(seconds, WARM_UP_SECONDS));
  for (let round = 0; round < rounds; round++) {
    for (const arm of round % 2 === 0 ? arms : arms.toReversed()) {
      const result = await playRound(arm.server, load, seconds);
      arm.rounds.push(result);
      console.error(`${arm.name}, round ${round + 1} of ${rounds}: ${figure(result.p99Ms, " ms")}`);
    }
  }
  if (arms[1].rounds.some(({ flushes }) => flushes === 0)) throw new Error("a round with storage stored nothing");
  const [before, after] = arms.map(({ rounds }) => median(rounds.map(({ p99Ms }) => p99Ms)));
  const met = after / before <= MOST_RATIO;
  const change = `Storage changes the 99th-percentile tick by ${percent(after / before)}`;
  const verdict = `${change}; at most +10%: ${met ? "met" : "MISSED"}`;
  return { lines: [...arms.map(({ name, rounds }) => describe(name, rounds, load)), verdict], met };
}

/** Its rooms are new, so both servers play the same part of the game, and no earlier tick is in the percentile. */
async function playRound(server: BenchServer, { rooms, players }: Load, seconds: number): Promise<Round> {
  const games: Promise<void>[] = [];
  for (let room = 0; room < rooms; room++) {
    const id = await server.createRoom();
    await new Promise<void>((playing, failed) => {
      const game = server.play(id, players, seconds, playing);
      game.catch(failed);
      games.push(game);
    });
  }
  const [before, startMs] = [await server.metrics(), performance.now()];
  await Promise.race(games);
  const [after, elapsedMs] = [await server.metrics(), performance.now() - startMs];
  await Promise.all(games);
  while ((await server.metrics())(/^lockstride_rooms/) > 1) await sleep(250);
  return {
    p99Ms: 1000 * after(/^lockstride_tick_seconds.*quantile="0.99"/),
    cores: (1000 * (after(CPU) - before(CPU))) / elapsedMs,
    flushes: after(/^lockstride_flushes_total/) - before(/^lockstride_flushes_total/),
  };
}

function describe(name: string, rounds: readonly Round[], { rooms, players }: Load): string {
  const [p99s, cores] = [rounds.map(({ p99Ms }) => p99Ms), median(rounds.map(({ cores }) => cores))];
  const spread = `${figure(Math.min(...p99s), "")} to ${figure(Math.max(...p99s), "")}`;
  const perCore = `${figure(rooms / cores, " rooms")} and ${figure((rooms * players) / cores, " players")} per core`;
  const tick = `99th-percentile tick ${figure(median(p99s), " ms")} (${spread})`;
  return `${name}: ${tick}; ${figure(cores, " cores")} in use, so ${perCore}`;
}
