export const LATENCIES_MS = [0, 100, 200, 400, 800];
export const DROP_PERIODS_SECONDS = [0, 60, 20, 5];
const MAX_LATENCY_MS = 5000;
const MAX_DROP_PERIOD_SECONDS = 3600;

/** A bad network to try a game on. It is never stored, so that nobody is left with one by mistake. */
export interface NetworkTrial {
  /** Added to each round trip. */
  readonly latencyMs: number;
  /** How often the connection is cut. Zero is never. */
  readonly dropEverySeconds: number;
  readonly predict: boolean;
}

export function readNetworkTrial(search: string): NetworkTrial {
  const query = new URLSearchParams(search);
  const whole = (name: string, most: number): number =>
    Math.min(Math.max(Math.round(Number(query.get(name))) || 0, 0), most);
  return {
    latencyMs: whole("latency", MAX_LATENCY_MS),
    dropEverySeconds: whole("drop-every", MAX_DROP_PERIOD_SECONDS),
    predict: query.get("predict") !== "off",
  };
}
