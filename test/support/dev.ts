import { expect } from "vitest";
import { builtPath } from "../../server/installation.ts";
import { startServing, type RunningServer } from "./command.ts";

export const PATIENCE = { timeout: 30_000, interval: 20 };

export interface RunningDev extends RunningServer {
  /** The developer's own, with the key. */
  readonly link: string;
}

/** Starts the built `lockstride dev` on a free port. It is ended with the test. */
export async function startDev(...words: string[]): Promise<RunningDev> {
  const server = await startServing(builtPath("dist/bin/lockstride.js"), "dev", ...words, "--port", "0");
  await expect.poll(() => server.output.stdout, PATIENCE).toContain("#dev=");
  return { ...server, link: /\S+#dev=\S+/.exec(server.output.stdout)![0] };
}
