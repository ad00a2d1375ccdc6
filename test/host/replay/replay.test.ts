import binaryen from "assemblyscript/binaryen";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { instantiate, loadKernel } from "../../../host/kernel/kernel.ts";
import { packState } from "../../../host/net/state.ts";
import { sealPack } from "../../../host/pack/encoding.ts";
import { carriedKernel, MAX_REPLAY_MEMORY_BYTES } from "../../../host/replay/carried-kernel.ts";
import { encodeRecord, ReplayError } from "../../../host/replay/format.ts";
import { ReplayPlayer } from "../../../host/replay/player.ts";
import { CHECKPOINT_EVERY_TICKS, Recorder } from "../../../host/replay/recorder.ts";
import { Replay } from "../../../host/replay/replay.ts";
import { verifyReplay } from "../../../host/replay/verify.ts";
import { loadGame, saveGame } from "../../../host/save/save.ts";
import { between, seededRandom } from "../../../host/scenes/random.ts";
import { intentFault, packCommand } from "../../../host/simulation/commands.ts";
import { formatHash, Simulation } from "../../../host/simulation/simulation.ts";
import { kernel } from "../../support/kernel.ts";
import { meleeBundles, meleePack } from "../../support/melee.ts";
import { buildOtherKernel } from "../../support/other-kernel.ts";

const trusted = { kernelFingerprint: kernel.fingerprint, packFingerprints: [meleePack.fingerprint] };
const otherKernel = await loadKernel(await buildOtherKernel());

/** Records players' intents. `meddle` can change the match before each tick, and give more commands. */
function record(
  ticks,
  { simulation = new Simulation(kernel, meleePack, 4), pack = meleePack, meddle = () => [] } = {},
) {
  const chunks = [];
  const recorder = new Recorder((bytes) => chunks.push(bytes), simulation, pack);
  const hashes = [simulation.hash()];
  meleeBundles(4, ticks).forEach((all, tick) => {
    const more = meddle({ tick, simulation, recorder, chunks }) ?? [];
    const bundle = [...all.filter((command) => tick === 0 || !intentFault(command)), ...more];
    hashes[tick] = simulation.hash();
    simulation.step(bundle);
    recorder.tick(simulation, bundle);
    hashes.push(simulation.hash());
  });
  recorder.end("it was over");
  return { bytes: new Uint8Array(Buffer.concat(chunks)), hashes, simulation };
}

async function verify(bytes) {
  const replay = new Replay(bytes);
  return verifyReplay(replay, await carriedKernel(replay), trusted);
}

const match = record(1300);

describe("a replay", () => {
  it("verifies to the outcome of its match, and proves it", async () => {
    const verdict = await verify(match.bytes);
    expect(verdict).toMatchObject({
      game: "melee",
      tick: 1300,
      hash: formatHash(match.hashes[1300]),
      seed: 4,
      proven: true,
    });
    expect(verdict.variables.fallen).toBe(match.simulation.snapshot().variable("fallen"));
    expect(verdict.players.map(({ name }) => name)).toContain("Knight 4");
  });

  it("seeks both ways to the hash that playing through gives, in fewer ticks than lie between checkpoints", () => {
    const player = new ReplayPlayer(new Replay(match.bytes), kernel);
    const step = vi.spyOn(Simulation.prototype, "step");
    onTestFinished(() => step.mockRestore());
    for (const position of [1300, 0, 999, 1000, 499, 1, 1299, 500, 501]) {
      step.mockClear();
      player.seek(position);
      expect(player.simulation.hash()).toBe(match.hashes[position]);
      expect(step.mock.calls.length).toBeLessThan(CHECKPOINT_EVERY_TICKS);
    }
  });

  it("plays through a load that takes the game back, and is then not proven", async () => {
    let saved;
    const meddle = ({ tick, simulation, recorder }) => {
      if (tick === 20) saved = simulation.checkpoint();
      if (tick !== 60) return;
      simulation.rewind(saved);
      recorder.beginEpoch(simulation, meleePack);
    };
    const { bytes, hashes } = record(80, { meddle });
    expect(await verify(bytes)).toMatchObject({ tick: 40, doubts: ["a save or another pack was loaded during it"] });
    const player = new ReplayPlayer(new Replay(bytes), kernel);
    expect([10, 30, 50, 70].map((tick) => player.replay.positionOf(tick))).toEqual([10, 70, 50, undefined]);
    for (const position of [70, 59, 60, 80])
      expect((player.seek(position), player.simulation.hash())).toBe(hashes[position]);
  });

  it("from another kernel plays and verifies on the one that it carries, and can be taken over in this one", async () => {
    const { bytes, hashes, simulation } = record(700, { simulation: new Simulation(otherKernel, meleePack, 4) });
    expect(Math.max(...simulation.snapshot().column("entities", "scars"))).toBeGreaterThan(0);
    expect(await verify(bytes)).toMatchObject({
      hash: formatHash(hashes[700]),
      doubts: ["its kernel is not the installed one"],
    });
    const live = new Simulation(kernel, meleePack);
    expect(loadGame(live, meleePack, saveGame(simulation, meleePack))).toEqual({ exact: false, lost: [] });
    const knights = (game) =>
      game
        .snapshot()
        .entities("knight")
        .map(({ id, x, health }) => ({ id, x, health }));
    expect(knights(live)).toEqual(knights(simulation));
  });
});

describe("a forged replay is not proven", () => {
  const command = (player, given) => ({
    meddle: ({ tick }) => (tick === 5 ? [packCommand(meleePack, player, given)] : []),
  });

  it.each([
    [1, { kind: "setVariable", variable: "fallen", value: 999 }],
    [0, { kind: "stop", entities: [1] }],
  ])("with a privileged command from player %i: %j", async (player, given) => {
    const doubts = [`it has the privileged command "${given.kind}"`];
    expect(await verify(record(20, command(player, given)).bytes)).toMatchObject({ proven: false, doubts });
  });

  it("with a starting state of its own", async () => {
    const simulation = new Simulation(kernel, meleePack, 4);
    simulation.memory[simulation.addressOf("room", "variables")] = 200;
    const doubts = ["it does not start from the state that its seed gives"];
    expect(await verify(record(20, { simulation }).bytes)).toMatchObject({ proven: false, doubts });
  });

  it("with a pack of its own under the same name", async () => {
    const pack = sealPack({ ...meleePack, title: "Easier" });
    expect(await verify(record(20, { pack }).bytes)).toMatchObject({
      proven: false,
      doubts: ["its pack is not an installed one"],
    });
  });

  it("and is refused if its state or a checkpoint was changed on the way", async () => {
    const cheat = ({ tick, simulation }) =>
      void (tick === 9 && simulation.memory[simulation.addressOf("room", "variables")]++);
    await expect(verify(record(20, { meddle: cheat }).bytes)).rejects.toThrow(
      "tick 10 fails: it does not give the hash",
    );
    const other = ({ tick, simulation, chunks }) => {
      const state = packState(match.simulation.checkpoint(), simulation.hash());
      if (tick === 9) chunks.push(encodeRecord({ type: "checkpoint", state }));
    };
    await expect(verify(record(20, { meddle: other }).bytes)).rejects.toThrow(
      "its checkpoint at tick 9 is not the state",
    );
  });
});

describe("a replay file", () => {
  it("that a crash has cut short plays up to its last whole tick", () => {
    const whole = new Replay(match.bytes);
    const lengths = [1, 20, 21, 22, 5000, 20_000].map((lost) => {
      const player = new ReplayPlayer(new Replay(match.bytes.subarray(0, -lost)), kernel);
      player.seek(Infinity);
      expect([player.replay.endReason, player.simulation.hash()]).toEqual([undefined, match.hashes[player.position]]);
      return player.position;
    });
    expect([whole.endReason, lengths[0], lengths[3]]).toEqual(["it was over", 1300, 1299]);
    expect(lengths[5]).toBeLessThan(1000);
  });

  it.each([
    ["it is empty", new Uint8Array()],
    ["cut short before its first tick", match.bytes.subarray(0, 5)],
    ["cut short before its first tick", match.bytes.subarray(0, 5000)],
    ["not a Lockstride replay", new TextEncoder().encode("PK\x03\x04 and so on")],
    ["it is a save", new TextEncoder().encode('{"format":"lockstride-save"}')],
    ["newer Lockstride: its version is 9", match.bytes.with(8, 9)],
    ["does not match its checksum", match.bytes.with(5000, match.bytes[5000] ^ 1)],
  ])("is refused when %s", (cause, bytes) => {
    expect(() => new Replay(bytes)).toThrow(cause);
  });

  it("with any bit flipped is refused, or seen to be cut short", () => {
    const random = seededRandom(1);
    for (let trial = 0; trial < 300; trial++) {
      const at = match.bytes.length - 1 - between(random, 0, 30_000);
      try {
        expect(
          new Replay(match.bytes.with(at, match.bytes[at] ^ (1 << between(random, 0, 7)))).endReason,
        ).toBeUndefined();
      } catch (error) {
        expect(error).toBeInstanceOf(ReplayError);
      }
    }
  });

  it.each([
    ['imports "env.fetch function"', '(import "env" "fetch" (func))'],
    ["a memory of its own", "(memory 1)"],
    ["a table that is not bounded", "(table 1 funcref)"],
    ["reference types", '(func (export "keep") (param externref))'],
    ["its kernel cannot be loaded", '(func (export "nothing"))'],
  ])("is refused if its kernel has %s", async (cause, body) => {
    const module = binaryen.parseText(`(module ${body})`);
    module.setFeatures(binaryen.Features.ReferenceTypes);
    const simulation = new Simulation(kernel, meleePack);
    simulation.kernel = { binary: module.emitBinary() };
    await expect(verify(record(1, { simulation }).bytes)).rejects.toThrow(cause);
  });

  it("gives its kernel a memory that cannot grow past the limit", async () => {
    const { memory } = instantiate(await carriedKernel(new Replay(match.bytes)), 0);
    expect(() => memory.grow(MAX_REPLAY_MEMORY_BYTES / 65536)).toThrow(RangeError);
    const roomy = { ...meleePack, capacities: { ...meleePack.capacities, entities: 100_000 } };
    const cramped = await loadKernel(kernel.binary, 16 << 20);
    expect(() => new Simulation(cramped, roomy)).toThrow("need more than 16 MiB");
  });
});
