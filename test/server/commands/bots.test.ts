import { expect, test, vi } from "vitest";
import { builtPath } from "../../../server/installation.ts";
import type { SwarmResult } from "../../../server/load/swarm.ts";
import { lockstride, startServing, type RunningServer } from "../../support/command.ts";

function serve(...words: string[]): Promise<RunningServer> {
  return startServing(builtPath("dist/bin/lockstride.js"), "serve", "horde", "--port", "0", ...words);
}

test.each([
  ["lockstep", 4],
  ["relay", 4],
  ["replicated", 6],
])("bots play in a %s room over real sockets, and then leave", async (mode, simulating) => {
  const { url } = await serve("--mode", mode);
  const { status, stdout, stderr } = await lockstride(
    "bots",
    url,
    "--count",
    "6",
    "--seconds",
    "3",
    "--latency",
    "40",
    "--json",
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  const result = JSON.parse(stdout) as SwarmResult;
  expect(result).toMatchObject({ mode, joined: 6, simulating, reconnects: 0, desyncs: 0 });
  expect(Math.min(result.ticks, result.bytesPerSecondPerClient)).toBeGreaterThan(0);
  const rooms = async (): Promise<unknown> => (await fetch(`${url}api/rooms`)).json();
  await vi.waitFor(async () => expect(await rooms()).toMatchObject([{ players: 0 }]), 30_000);
});

test("an unknown room, and a server that has gone, each get a clear message", async () => {
  const { url, child, outcome } = await serve();
  const bots = (...words: string[]) => lockstride("bots", url, "--count", "2", "--seconds", "1", ...words);
  const unknown = await bots("--room", "attic");
  expect(unknown).toMatchObject({ status: 1, stdout: "" });
  expect(unknown.stderr).toMatch(/^error: no bot could join: there is no room "attic".*\n$/);
  child.kill();
  await outcome;
  const gone = await bots();
  expect(gone).toMatchObject({ status: 1, stdout: "" });
  expect(gone.stderr).toMatch(/^error: no bot could join: the server could not be reached .*ECONNREFUSED.*\n$/);
});
