import { Command, InvalidArgumentError } from "commander";
import { serverAddress } from "../../host/net/address.ts";
import { systemClock } from "../../host/net/clock.ts";
import { jsonOption, wholeNumber } from "../cli/options.ts";
import { printable, printResult, type OutputOptions } from "../cli/output.ts";
import { startProgress } from "../cli/progress.ts";
import { installedKernel } from "../installation.ts";
import { Dialler } from "../load/dialler.ts";
import { Swarm, type SwarmResult } from "../load/swarm.ts";

const MAX_BOTS = 1024;
const MAX_SECONDS = 86_400;
/** With more than this, a client takes the silence for a dead connection. */
const MAX_LATENCY_MS = 4000;
const GOODBYE_MS = 1000;

interface BotsOptions extends OutputOptions {
  readonly count: number;
  readonly seconds: number;
  readonly room?: string;
  readonly latency: number;
  readonly dropEvery?: number;
}

export function botsCommand(): Command {
  return new Command("bots")
    .description("load a server with bots that play over real sockets")
    .argument("<URL>", "the server, as `serve` prints it")
    .requiredOption("--count <N>", "how many bots play", wholeNumber(1, MAX_BOTS))
    .requiredOption("--seconds <S>", "how long they play, once all have joined", duration)
    .option("--room <ID>", "the room to play in (default: the server's first)")
    .option("--latency <MS>", "add this to each bot's round trip", wholeNumber(0, MAX_LATENCY_MS), 0)
    .option("--drop-every <S>", "cut each bot's connection this often", duration)
    .addOption(jsonOption())
    .action(bots);
}

function duration(text: string): number {
  const seconds = Number(text);
  if (/^\d*\.?\d+$/.test(text) && seconds >= 0.1 && seconds <= MAX_SECONDS) return seconds;
  throw new InvalidArgumentError(`It must be a number of seconds from 0.1 to ${MAX_SECONDS}.`);
}

async function bots(url: string, options: BotsOptions): Promise<void> {
  const result = await runSwarm(url, options);
  printResult(options, result, describe(result));
  const failure = failureOf(result);
  if (failure === undefined) return;
  console.error(`error: ${printable(failure)}`);
  process.exitCode = 1;
}

async function runSwarm(url: string, options: BotsOptions): Promise<SwarmResult> {
  const { count, seconds, latency, dropEvery = Infinity } = options;
  const { socketUrl, room } = serverAddress(url);
  const [dialler, stop] = [new Dialler(socketUrl), new AbortController()];
  const bars = { joining: startProgress(options, "bots", count), playing: startProgress(options, "seconds", seconds) };
  // Bots that were killed would hold their seats for the room's grace period.
  process.on("SIGINT", () => stop.abort()).on("SIGTERM", () => stop.abort());
  try {
    return await new Swarm({
      kernel: await installedKernel(),
      clock: systemClock(globalThis),
      connect: (server) => dialler.connect(server),
      room: options.room ?? room,
      count,
      seconds,
      latencyMs: latency,
      dropEveryMs: dropEvery * 1000,
      signal: stop.signal,
      progress: (phase, done) => bars[phase].update(done),
    }).run();
  } finally {
    bars.playing.finish();
    dialler.cutAfter(latency + GOODBYE_MS);
  }
}

function describe(result: SwarmResult): string[] {
  const { joined, mode, seconds, simulating, ticks, expectedTicks, commands, reconnects, desyncs } = result;
  const checked = mode === "replicated" ? "decoded every update" : "checked every hash";
  return [
    `${joined} bots played in a ${mode} room for ${seconds} s, and ${simulating} of them ${checked}`,
    `${ticks} ticks of ${expectedTicks}, for the bot that saw fewest`,
    `${commands} commands, ${reconnects} reconnects, ${desyncs} desyncs`,
    `${result.bytesPerSecondPerClient} bytes a second to each bot, and ${result.mostBytesPerSecond} at most`,
  ];
}

function failureOf({ lost, desyncs, joined }: SwarmResult): string | undefined {
  if (lost.length > 0) return `${lost.length} of ${joined} bots lost the room: ${lost[0]}`;
  return desyncs > 0 ? `the bots that simulate had ${desyncs} desyncs` : undefined;
}
