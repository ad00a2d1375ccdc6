import { collectDefaultMetrics, Counter, Gauge, Registry } from "prom-client";
import type { Hosting, Services } from "../hosting/extension.ts";
import type { HostedRoom, RoomStatistics } from "../hosting/hosted-room.ts";
import { pathOf, send } from "../hosting/responses.ts";

type Figure = (statistics: RoomStatistics, room: HostedRoom) => number;
type Metered = Pick<Hosting, "rooms" | "traffic" | "storageIsUp">;

const QUANTILES = { "0.5": "p50", "0.9": "p90", "0.99": "p99", "1": "max" } as const;
/** So that what a room counted is not lost when it closes between two scrapes. */
const SAMPLE_MS = 1000;

const SUMS: Readonly<Record<string, readonly [string, Figure]>> = {
  rooms: ["Rooms that are running.", () => 1],
  players: ["Players in rooms, with bots and held seats.", (_, room) => room.listing().players],
  entities_awake: ["Entities in locations that run.", ({ entitiesAwake }) => entitiesAwake],
  entities_asleep: ["Entities in locations that sleep.", ({ entitiesAsleep }) => entitiesAsleep],
};

const COUNTS: Readonly<Record<string, readonly [string, Figure]>> = {
  ticks_total: ["Ticks run.", ({ ticks }) => ticks],
  tick_busy_seconds_total: ["Time spent in ticks.", ({ tickMsTotal }) => tickMsTotal / 1000],
  desyncs_total: ["Desyncs that clients have reported.", ({ desyncs }) => desyncs],
  flushes_total: ["Flushes to the database.", ({ storage }) => storage?.flushes ?? 0],
  flush_failures_total: ["Flushes that failed.", ({ storage }) => storage?.failedFlushes ?? 0],
};

export function startMetrics(hosting: Metered): Services {
  const meter = new Meter(hosting);
  collectDefaultMetrics({ register: meter.registry });
  const timer = setInterval(() => meter.count(), SAMPLE_MS).unref();
  return {
    async route(request, response) {
      if (pathOf(request) !== "/metrics" || !["GET", "HEAD"].includes(request.method ?? "")) return false;
      send(response, 200, meter.registry.contentType, Buffer.from(await meter.text()));
      return true;
    },
    close: () => clearInterval(timer),
  };
}

/** Labels name games and never rooms, whose ids may be secret and have no end. */
class Meter {
  readonly registry = new Registry();
  private readonly counters: (readonly [Counter, Figure, WeakMap<HostedRoom, number>])[];

  constructor(private readonly hosting: Metered) {
    this.counters = Object.entries(COUNTS).map(([name, [help, figure]]) => [
      new Counter({ ...this.named(name, help), labelNames: ["game"] }),
      figure,
      new WeakMap(),
    ]);
    for (const [name, [help, figure]] of Object.entries(SUMS)) {
      this.byGame(name, help, [], (gauge, game, rooms) => {
        gauge.set(
          { game },
          rooms.reduce((sum, room) => sum + figure(room.statistics(), room), 0),
        );
      });
    }
    this.addSlowest();
    this.addTraffic();
  }

  text(): Promise<string> {
    this.count();
    return this.registry.metrics();
  }

  /** A room counts from zero each time that it opens, and a counter must never go back. */
  count(): void {
    for (const room of this.hosting.rooms()) {
      const statistics = room.statistics();
      for (const [counter, figure, counted] of this.counters) {
        const [now, before] = [figure(statistics, room), counted.get(room) ?? 0];
        counter.inc({ game: room.pack.id }, now < before ? now : now - before);
        counted.set(room, now);
      }
    }
  }

  private addSlowest(): void {
    const ticks = "Time of a tick, over the last 1,024 of the game's slowest room.";
    this.byGame("tick_seconds", ticks, ["quantile"], (gauge, game, rooms) => {
      for (const [quantile, key] of Object.entries(QUANTILES)) {
        gauge.set({ game, quantile }, Math.max(0, ...rooms.map((room) => room.statistics().tickMs[key])) / 1000);
      }
    });
    this.byGame("flush_lag_seconds", "Age of the oldest play that is not yet stored.", [], (gauge, game, rooms) => {
      gauge.set({ game }, Math.max(0, ...rooms.map((room) => room.statistics().storage?.flushLagMs ?? 0)) / 1000);
    });
  }

  private addTraffic(): void {
    const { hosting } = this;
    const gauge = (name: string, help: string, read: () => number): void => {
      const metric: Gauge = new Gauge({ ...this.named(name, help), collect: () => metric.set(read()) });
    };
    const counter = (name: string, help: string, read: () => number): void => {
      const collect = (): void => (metric.reset(), metric.inc(read()));
      const metric: Counter = new Counter({ ...this.named(name, help), collect });
    };
    gauge("connections", "Open WebSockets.", () => hosting.traffic().connections);
    gauge("storage_up", "1 if the database answers, or there is none.", () => Number(hosting.storageIsUp()));
    counter("sent_bytes_total", "Bytes sent over WebSockets.", () => hosting.traffic().bytesSent);
    counter("received_bytes_total", "Bytes received over WebSockets.", () => hosting.traffic().bytesReceived);
  }

  private byGame(
    name: string,
    help: string,
    labels: readonly string[],
    set: (gauge: Gauge, game: string, running: HostedRoom[]) => void,
  ): void {
    const collect = (): void => {
      const rooms = this.hosting.rooms();
      gauge.reset();
      for (const game of new Set(rooms.map(({ pack }) => pack.id))) {
        set(
          gauge,
          game,
          rooms.filter(({ pack, ended }) => pack.id === game && ended === undefined),
        );
      }
    };
    const gauge: Gauge = new Gauge({ ...this.named(name, help), labelNames: ["game", ...labels], collect });
  }

  private named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `lockstride_${name}`, help, registers: [this.registry] };
  }
}
