// What each release stored, opened with today's kernel and today's bundled games. See docs/contributing.md.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { carriedKernel } from "../../../host/replay/carried-kernel.ts";
import { Replay } from "../../../host/replay/replay.ts";
import { verifyReplay } from "../../../host/replay/verify.ts";
import { Match } from "../../../host/room/match.ts";
import { decodeSave } from "../../../host/save/save-file.ts";
import { installedVersion } from "../../../server/installation.ts";
import { bundledPacks } from "../../../server/packs/load.ts";
import { openStorage } from "../../../server/storage/open.ts";
import { DATABASE_FILE } from "../../../server/storage/sqlite/open.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { openRoom } from "../database.ts";
import { factsOfPlayer, factsOfWorld } from "./facts.ts";
import { addScripts, bundled, FOLDER, perform } from "./plays.ts";

const stored = readdirSync(FOLDER)
  .filter((name) => /^\d/.test(name))
  .flatMap((release) =>
    readdirSync(join(FOLDER, release))
      .filter((file) => file.endsWith(".facts.gz"))
      .map((file) => [release, file.split(".")[0]]),
  );

test("this version has the files of every bundled game", async () => {
  const version = await installedVersion();
  const names = stored.filter(([release]) => release === version).map(([, name]) => name);
  expect(names, `"npx tsx test/corpus/games/add.ts ${version}" adds them`).toEqual(await bundledPacks());
});

describe.each(stored)("%s, %s", async (release, name) => {
  const read = (kind: string) => new Uint8Array(gunzipSync(readFileSync(join(FOLDER, release, `${name}.${kind}.gz`))));
  const facts = JSON.parse(new TextDecoder().decode(read("facts"))) as Record<"outcome" | "world" | "player", object>;
  const { game, after } = await bundled(name);

  test("the save opens whole, and the game goes on", async () => {
    const match = new Match(game);
    // As a later kernel loads it, even while the kernel is still its own.
    const seat = match.resume({ ...decodeSave(read("save")), kernel: "" }).find(({ bot }) => !bot)!;
    expect(match.lost).toEqual([]);
    expect(factsOfWorld(match)).toMatchObject(facts.world);
    expect(factsOfPlayer(match, seat.player)).toMatchObject(facts.player);
    await addScripts(match);
    perform(match, seat, after);
  });

  test("the database opens whole, and the game goes on", async () => {
    const data = scratchFolder();
    writeFileSync(join(data, DATABASE_FILE), read("db"));
    const storage = await openStorage({ data });
    const { match, admit, close } = await openRoom(storage, name, game);
    onTestFinished(() => close().then(() => storage.close()));
    expect(match.sources.drainFaults()).toEqual([]);
    expect(factsOfWorld(match)).toMatchObject(facts.world);
    await addScripts(match);
    const seat = await admit();
    expect(factsOfPlayer(match, seat.player)).toMatchObject(facts.player);
    perform(match, seat, after);
  });

  test("the replay plays on the kernel that it carries, to the outcome that the match had", async () => {
    const replay = new Replay(read("replay"));
    const trustsNothing = { kernelFingerprint: "", packFingerprints: [] };
    expect(verifyReplay(replay, await carriedKernel(replay), trustsNothing)).toMatchObject(facts.outcome);
  });
});
