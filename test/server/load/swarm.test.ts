import { expect, test, vi } from "vitest";
import type { Mode } from "../../../host/net/protocol.ts";
import { transportPair, type Transport } from "../../../host/net/transport.ts";
import { Room } from "../../../host/room/room.ts";
import { COMMAND_KINDS } from "../../../host/simulation/commands.ts";
import { loadPack } from "../../../server/packs/load.ts";
import { Swarm, type SwarmOptions, type SwarmResult } from "../../../server/load/swarm.ts";
import { ManualClock } from "../../support/clock.ts";
import { kernel } from "../../support/kernel.ts";
import { horde, withSeats } from "../../support/room.ts";

/** A room of Horde, and a swarm in it, on a manual clock. */
class Range {
  readonly clock = new ManualClock();
  readonly room: Room;
  eachStep = (): void => {};

  constructor(mode: Mode = "lockstep", pack = horde) {
    let tokens = 0;
    this.room = new Room({ kernel, pack, mode, clock: this.clock, seed: 7, newToken: () => `token-${++tokens}` });
    this.room.start();
  }

  connect(): Transport {
    const [near, far] = transportPair((deliver) => this.clock.after(0, deliver));
    this.room.accept(far);
    return near;
  }

  async run(options: Pick<SwarmOptions, "count" | "seconds"> & Partial<SwarmOptions>): Promise<SwarmResult> {
    let settled = false;
    const result = new Swarm({ kernel, clock: this.clock, connect: () => this.connect(), ...options }).run();
    void Promise.allSettled([result]).then(() => (settled = true));
    while (!settled) {
      this.clock.advance(20);
      this.eachStep();
      await new Promise(setImmediate);
    }
    return result;
  }
}

test.each([50, 5000])("64 bots each receive at most 1,000 bytes a second among %i monsters", async (monsters) => {
  const range = new Range();
  const match = range.room.match;
  const set = (variable: string, value: number): void => match.command({ kind: "setVariable", variable, value });
  const alive = (): number => match.simulation.snapshot().variable("monsters")!;
  match.command({ kind: "keepRunning", running: true });
  for (const [variable, value] of Object.entries({ wave: 8, phase: 1, pending: monsters })) set(variable, value);
  range.clock.advance(7000);
  let fewest = Infinity;
  range.eachStep = () => (fewest = Math.min(fewest, alive()));
  const result = await range.run({ count: 64, seconds: 4 });
  expect(fewest).toBeGreaterThan(monsters * 0.5);
  expect(result).toMatchObject({ joined: 64, desyncs: 0, lost: [] });
  expect(result.commands).toBeGreaterThan(64 * 3.4);
  expect(result.bytesPerSecondPerClient).toBeGreaterThan(64 * 4);
  expect(result.mostBytesPerSecond).toBeLessThanOrEqual(1000);
});

test.each<Mode>(["lockstep", "relay"])("in a %s room, bots that are dropped come back to their seats", async (mode) => {
  const range = new Range(mode);
  let mostPlayers = 0;
  range.eachStep = () => (mostPlayers = Math.max(mostPlayers, range.room.playerCount));
  const result = await range.run({ count: 8, seconds: 11, latencyMs: 100, dropEveryMs: 4000 });
  expect(result).toMatchObject({ mode, joined: 8, simulating: 4, desyncs: 0, lost: [] });
  expect(result.reconnects).toBeGreaterThanOrEqual(16);
  expect(result.ticks).toBeGreaterThan(90);
  expect(result.bytesPerSecondPerClient).toBeLessThan(600);
  expect(mostPlayers).toBe(8);
});

test("in a replicated room every bot plays from its own view, and comes back when it is dropped", async () => {
  const range = new Range("replicated");
  const result = await range.run({ count: 6, seconds: 7, latencyMs: 100, dropEveryMs: 4000 });
  expect(result).toMatchObject({ mode: "replicated", joined: 6, simulating: 6, lost: [] });
  expect(result.reconnects).toBeGreaterThanOrEqual(6);
  expect(result.ticks).toBeGreaterThan(55);
  expect(result.commands).toBeGreaterThan(6 * 5);
});

test("bots with direct bodies steer them, with an input a tick", async () => {
  const range = new Range("replicated", await loadPack("test/support/packs/arena"));
  const closeTick = vi.spyOn(range.room.match.seats, "closeTick");
  expect(await range.run({ count: 5, seconds: 3 })).toMatchObject({ joined: 5, lost: [] });
  const applied = closeTick.mock.results.flatMap((result) => (result.type === "return" ? result.value : []));
  const inputs = applied.filter(({ kind }) => COMMAND_KINDS[kind] === "input");
  for (let player = 1; player <= 5; player++) {
    const own = inputs.filter((input) => input.player === player);
    expect(own.length).toBeGreaterThan(30);
    expect(own.some(({ words: [, forward] }) => forward !== 0)).toBe(true);
  }
});

test("bots give up their seats at the end", async () => {
  const range = new Range();
  await range.run({ count: 6, seconds: 1 });
  range.clock.advance(1000);
  expect(range.room.playerCount).toBe(0);
});

test("a room whose state goes wrong shows as desyncs", async () => {
  const range = new Range();
  const { simulation } = range.room.match;
  range.clock.after(2000, () => (simulation.memory[simulation.addressOf("room", "randomLow")] ^= 1));
  expect(await range.run({ count: 6, seconds: 4 })).toMatchObject({ desyncs: 4, lost: [] });
});

test("bots whose room closes are lost, with its reason", async () => {
  const range = new Range();
  range.clock.after(2000, () => range.room.close("closing time"));
  expect((await range.run({ count: 5, seconds: 3 })).lost).toEqual(Array(5).fill("closing time"));
});

test("a full room says how many got in, and those leave again", async () => {
  const range = new Range("lockstep", withSeats(6));
  await expect(range.run({ count: 9, seconds: 1 })).rejects.toThrow(/only 6 of 9 bots could join: the room is full/);
  range.clock.advance(1000);
  expect(range.room.playerCount).toBe(0);
});

test("it gives up on a server that never answers", async () => {
  const connect = (): Transport => transportPair()[0];
  await expect(new Range().run({ count: 2, seconds: 1, connect })).rejects.toThrow("no bot could join");
});
