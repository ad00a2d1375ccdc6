import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { serverAddress } from "../../host/net/address.ts";
import { systemClock } from "../../host/net/clock.ts";
import { builtPath, installedKernel } from "../../server/installation.ts";
import { Dialler } from "../../server/load/dialler.ts";
import { Swarm } from "../../server/load/swarm.ts";

const KEPT_LOG_CHARACTERS = 4000;
/** So that a room is gone soon after its players. */
const FLAGS = ["--port", "0", "--grace", "1", "--max-rooms", "1000", "--guard", "emptyRoomMs=5000"];

const kernel = await installedKernel();

/** Gives the largest value of the series whose name and labels match. */
export type Metrics = (series: RegExp) => number;

/**
 * The built `serve` in a process of its own, on loopback, so that its time and memory are not mixed with the players'.
 */
export class BenchServer {
  private constructor(
    private readonly child: ChildProcess,
    private readonly url: string,
  ) {}

  static start(pack: string, flags: readonly string[]): Promise<BenchServer> {
    const words = [builtPath("dist/bin/lockstride.js"), "serve", pack, ...FLAGS, ...flags];
    const child = spawn(process.execPath, words, { env: { ...process.env, LOCKSTRIDE_DATABASE: "" } });
    process.on("exit", () => child.kill());
    let log = "";
    child.stderr.on("data", (chunk) => (log = (log + String(chunk)).slice(-KEPT_LOG_CHARACTERS)));
    return new Promise((resolve, reject) => {
      child.on("close", () => reject(new Error(`the server ended: ${log}`)));
      child.stdout.on("data", (chunk) => {
        const url = /http:\/\/\S+/.exec(String(chunk))?.[0];
        if (url) resolve(new BenchServer(child, url));
      });
    });
  }

  async createRoom(): Promise<string> {
    const [{ id: game }] = (await (await this.ask("api/games")).json()) as { id: string }[];
    const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify({ game }) };
    return ((await (await this.ask("api/rooms", request)).json()) as { id: string }).id;
  }

  /** New guests join over sockets, give an order a second each, and leave. `onPlay` is called once all have joined. */
  async play(room: string | undefined, count: number, seconds: number, onPlay?: () => void): Promise<void> {
    const dialler = new Dialler(serverAddress(this.url).socketUrl);
    const options = { kernel, clock: systemClock(globalThis), connect: () => dialler.connect(), room, count, seconds };
    const progress = (phase: string): void => {
      if (phase !== "playing") return;
      onPlay?.();
      onPlay = undefined;
    };
    const { lost, desyncs } = await new Swarm({ ...options, progress }).run().finally(() => dialler.cutAfter(5000));
    if (lost.length > 0 || desyncs > 0) throw new Error(`${desyncs} desyncs, and ${lost.length} lost: ${lost[0]}`);
  }

  async metrics(): Promise<Metrics> {
    const samples = (await (await this.ask("metrics")).text()).split("\n").map((line) => line.split(" "));
    return (series) => {
      const values = samples.filter(([name]) => series.test(name)).map(([, value]) => Number(value));
      if (values.length === 0) throw new Error(`/metrics has nothing like ${series.source}`);
      return Math.max(...values);
    };
  }

  async stop(): Promise<void> {
    if (this.child.kill()) await once(this.child, "close");
  }

  private async ask(path: string, request?: RequestInit): Promise<Response> {
    const response = await fetch(new URL(path, this.url), request);
    if (!response.ok) throw new Error(`/${path} gave HTTP ${response.status}: ${await response.text()}`);
    return response;
  }
}
