import binaryen from "assemblyscript/binaryen";
import { deflateSync } from "fflate";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { checkHeader, encodeRecord, fileHeader, readRecord } from "../../../host/replay/format.ts";
import { Replay } from "../../../host/replay/replay.ts";
import { Match } from "../../../host/room/match.ts";
import { decodeSave, encodeSave } from "../../../host/save/save-file.ts";
import { between, seededRandom } from "../../../host/scenes/random.ts";
import { formatHash } from "../../../host/simulation/simulation.ts";
import { builtPath } from "../../../server/installation.ts";
import { bundledPacks, loadPack } from "../../../server/packs/load.ts";
import { addPrintingScripts, runtimeFor } from "../../../server/scripts/runtime.ts";
import { lockstride, startServing } from "../../support/command.ts";
import { kernel } from "../../support/kernel.ts";
import { scratchFolder } from "../../support/scratch.ts";

const PACK = "test/corpus/pack";
const folder = mkdtempSync(join(tmpdir(), "lockstride-"));
const [save, replay] = ["save", "replay"].map((kind) => readFileSync(`test/corpus/v1.${kind}`));
afterAll(() => rmSync(folder, { recursive: true }));
vi.setConfig({ testTimeout: 120_000 });

function written(name: string, bytes: Uint8Array | string): string {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

async function json(...words: string[]): Promise<Record<string, unknown>> {
  return JSON.parse((await lockstride(...words, "--json")).stdout) as never;
}

test.each(await bundledPacks())("%s, saved in mid-path and mid-attack, goes on in a fresh process", async (name) => {
  const pack = await loadPack(name);
  const [match, runtime] = [new Match({ kernel, pack, seed: 3 }), await runtimeFor(pack)];
  addPrintingScripts(match, runtime);
  const has = (column: string): boolean => match.simulation.snapshot().column("entities", column).some(Boolean);
  const entities = (type?: string) => match.simulation.snapshot().entities(type);
  // Only a combo counts its strikes, and Scrapyard has none.
  const isSwinging = (): boolean =>
    name === "scrapyard" ? entities().some(({ animation }) => animation === "attack") : has("strike");
  const isBusy = (): boolean => isSwinging() && match.simulation.snapshot().column("legs", "cell").some(Boolean);
  const run = (ticks: number): void => Array.from({ length: ticks }).forEach(() => match.step());
  const random = seededRandom(1);
  match.addBots(4);
  for (let trial = 0; trial < 2; trial++) {
    run(between(random, 1, 150));
    // Scrapyard's bots keep away from its creatures, so a rat is given somebody to bite, and a warden a long walk.
    const [rat, warden] = ["rust-rat", "warden"].map((type) => entities(type).at(trial));
    if (name === "scrapyard") {
      match.command({ kind: "spawn", type: "scavenger", x: rat.x, y: rat.y });
      match.command({ kind: "move", x: 56, y: 94, entities: [warden.id] });
    }
    while (!isBusy() && match.simulation.tick < 2000) match.step();
    expect(isBusy()).toBe(true);
    const file = written(`${name}.save`, match.save());
    run(40);
    const hash = formatHash(match.simulation.hash());
    expect(await json("sim", name, "--ticks", "40", "--load", file, "--save", file)).toMatchObject({ hash, lost: [] });
    expect(decodeSave(readFileSync(file)).hash).toBe(hash);
  }
});

test("a recording replaces an older one, and no other file", async () => {
  const [older, notes] = [join(folder, "older.replay"), join(folder, "notes.txt")];
  writeFileSync(older, replay);
  writeFileSync(notes, "mine");
  const [replaced, refused] = await Promise.all(
    [older, notes].map((file) => lockstride("sim", PACK, "--ticks", "3", "--record", file)),
  );
  expect([replaced.status, new Replay(readFileSync(older)).length]).toEqual([0, 3]);
  expect([refused.status, readFileSync(notes, "utf8")]).toEqual([1, "mine"]);
  expect(refused.stderr).toContain("is not a replay");
});

test("a replay plays while a bundled game does not compile", () => {
  const copy = scratchFolder({ "content/broken/game.yaml": "game: 1" });
  for (const part of ["package.json", "dist/bin", "dist/kernel.wasm"])
    cpSync(part, join(copy, part), { recursive: true });
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"), "junction");
  const words = [join(copy, "dist/bin/lockstride.js"), "replay", "test/corpus/v1.replay", "--json"];
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { encoding: "utf8" });
  expect(stderr).toContain("broken does not compile");
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { tick: 520 }]);
});

test("a recording is proven only for a trusted pack", async () => {
  const file = join(folder, "sim.replay");
  const { hash } = await json("sim", PACK, "--ticks", "30", "--bots", "2", "--record", file);
  expect(await json("replay", file, "--pack", PACK)).toMatchObject({ tick: 30, hash, proven: true, complete: true });
  expect(await json("replay", file)).toMatchObject({
    hash,
    proven: false,
    doubts: ["its pack is not an installed one"],
  });
  expect(await json("replay", file, "--seek", "30")).toMatchObject({ tick: 30, hash, proven: false });
});

test("a server that is killed leaves a replay that plays", async () => {
  const into = join(folder, "rooms");
  const words = ["serve", PACK, "--port", "0", "--bots", "1", "--record", into];
  const { child, outcome } = await startServing(builtPath("dist/bin/lockstride.js"), ...words);
  const file = join(into, readdirSync(into)[0]);
  await vi.waitFor(() => expect(new Replay(readFileSync(file)).length).toBeGreaterThan(2), 60_000);
  child.kill("SIGKILL");
  await outcome;
  expect(await json("replay", file, "--pack", PACK)).toMatchObject({ proven: true, complete: false });
});

test("a kernel that loops is ended", async () => {
  const binary = binaryen.parseText("(module (func $spin (loop $l (br $l))) (start $spin))").emitBinary();
  const looping = encodeRecord({ type: "kernel", binaryBytes: binary.length, deflated: deflateSync(binary) });
  const rest = replay.subarray(readRecord(replay, checkHeader(replay))?.next);
  const file = written("loop.replay", Buffer.concat([fileHeader(), looping, rest]));
  expect((await json("replay", file, "--stall", "1")).error).toContain("made no progress for 1 s");
});

test.each([
  ["replay", "cut short", replay.subarray(0, 500)],
  ["replay", "checksum", replay.with(500, replay[500] ^ 1)],
  ["replay", "it is a save", save],
  ["replay", "newer Lockstride", replay.with(8, 99)],
  ["save", "cut short", save.subarray(0, 500)],
  ["save", "checksum", Buffer.from(String(save).replace('"tick":520', '"tick":521'))],
  ["save", "it is a replay", replay],
  ["save", "newer Lockstride", Buffer.from(String(save).replace('"version":1', '"version":99'))],
])("a bad %s is refused with the cause, %s, and is untouched", async (kind, cause, bytes) => {
  const file = written("bad", bytes);
  const words = kind === "save" ? ["sim", PACK, "--ticks", "1", "--load", file, "--save", file] : ["replay", file];
  const { status, stderr } = await lockstride(...words);
  expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
  expect(readFileSync(file).equals(bytes)).toBe(true);
});

test("a pack starts from a bundled save, whose local state and layout are not in its fingerprint", async () => {
  const copy = join(folder, "started");
  cpSync(PACK, copy, { recursive: true });
  written("started/game.yaml", readFileSync(`${PACK}/game.yaml`, "utf8").replace("id: corpus", "$&, start: a.save"));
  const load = (bytes: Uint8Array | string) => (written("started/a.save", bytes), loadPack(copy));
  const pack = await load(save);
  const local = new TextDecoder().decode(encodeSave({ ...decodeSave(save), local: { zoom: 2 } }));
  expect((await load(JSON.stringify(JSON.parse(local), null, 2))).fingerprint).toBe(pack.fingerprint);
  expect(new Match({ kernel, pack }).simulation.snapshot().variable("rings")).toBeGreaterThan(0);
  await expect(load("")).rejects.toThrow(/game.yaml:2:\d+: game.start: a.save: .* it is empty/);
});
