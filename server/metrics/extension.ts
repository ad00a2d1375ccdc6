import type { Extension } from "../hosting/extension.ts";

export const metrics: Extension = {
  flags: (command) => command,
  // Loaded late, so that the other commands start without prom-client.
  start: async (_, hosting) => (await import("./metrics.ts")).startMetrics(hosting),
};
