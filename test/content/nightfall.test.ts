import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { advancedBy } from "../../client/story/goals.ts";
import type { Game } from "../../host/game/game.ts";
import { Replay } from "../../host/replay/replay.ts";
import { ReplayPlayer } from "../../host/replay/player.ts";
import { verifyReplay } from "../../host/replay/verify.ts";
import type { Command } from "../../host/simulation/commands.ts";
import { chatsOf, inventoryOf, journalOf, type Reader } from "../../host/story/views.ts";
import { installedKernel } from "../../server/installation.ts";
import { loadPack } from "../../server/packs/load.ts";
import { addPrintingScripts, runtimeFor } from "../../server/scripts/runtime.ts";
import { lockstride } from "../support/command.ts";
import { bodyOf, SharedRoom, TICK_MS } from "../support/room.ts";
import { scratchFolder } from "../support/scratch.ts";

const pack = await loadPack("nightfall");
const [NIGHT, DARKLANDS] = [1, 2];
const ENDINGS = {
  "solo-gives-it-back": 1,
  "solo-feeds-the-lamp": 2,
  "pair-gives-it-back": 1,
  "pair-feeds-the-lamp": 2,
};

interface Result {
  readonly name: string;
  readonly tick: number;
  readonly hash: string;
  readonly replay: string;
}

test("every ending is reached, is the same with a save at every step, and replays with no Lua", async () => {
  const folder = scratchFolder();
  const { stdout, status } = await lockstride("test", "nightfall", "--save-every-step", "--record", folder, "--json");
  const { errors, playthroughs } = JSON.parse(stdout) as { errors: unknown[]; playthroughs: Result[] };
  expect({ status, errors }).toEqual({ status: 0, errors: [] });

  const kernel = await installedKernel();
  const trusted = { kernelFingerprint: kernel.fingerprint, packFingerprints: [pack.fingerprint] };
  for (const [name, ending] of Object.entries(ENDINGS)) {
    const { tick, hash, replay: path } = playthroughs.find((result) => result.name === name)!;
    const replay = new Replay(readFileSync(path));
    expect(new ReplayPlayer(replay, kernel).pack.scripts).toBeUndefined();
    expect(verifyReplay(replay, kernel, trusted)).toMatchObject({ tick, hash, variables: { ending } });
  }
}, 180_000);

/** A room with its scripts running. */
async function openRoom(): Promise<SharedRoom> {
  const shared = new SharedRoom(pack);
  addPrintingScripts(shared.room.match, await runtimeFor(pack));
  return shared;
}

function readerOf(game: Game): Reader {
  return { pack, snapshot: game.snapshot(), player: game.playerId };
}

function use(game: Game, placement: string): void {
  game.submit({ kind: "use", target: game.snapshot().entity(placement)!.id });
}

function command(shared: SharedRoom, ...commands: Command[]): void {
  shared.room.match.addSource({
    name: "the test",
    ticked: (turn) => commands.splice(0).forEach((given) => turn.submit(given)),
  });
  shared.run(10 * TICK_MS);
}

/** Puts two players on either side of a placement, and has both use it at once. */
function grab(shared: SharedRoom, games: readonly Game[], placement: string): void {
  const state = games[0].snapshot();
  const { location, x, y } = state.entity(placement)!;
  const targets = games.map(({ playerId }) => bodyOf(state, playerId).id);
  command(
    shared,
    ...targets.map((target, side): Command => ({ kind: "teleport", target, location, x: x - 0.5 + side, y })),
  );
  for (const game of games) use(game, placement);
  shared.run(2000);
  expect(games[0].snapshot().entity(placement)).toBeUndefined();
  expect(shared.reports.filter(({ kind }) => kind === "fault")).toEqual([]);
}

test("one who joins in mid-quest sees the world as it is, and can finish the quest", async () => {
  const shared = await openRoom();
  const ann = await shared.join("Ann");
  for (const placement of ["rack", "lamp-a", "lamp-b"]) {
    shared.run(500);
    use(ann, placement);
    shared.run(3500);
  }
  const bob = await shared.join("Bob");
  shared.run(500);
  const poses = ["rack", "lamp-a", "lamp-b", "lamp-c"].map((id) => bob.snapshot().entity(id)?.pose);
  expect(poses).toEqual(["empty", "lit", "lit", "dark"]);
  const [round] = journalOf(readerOf(bob));
  expect(round.objectives.filter(({ progress }) => progress === "done").map(({ id }) => id)).toEqual([
    "round.jars",
    "round.first",
    "round.second",
  ]);
  expect([ann, bob].map((game) => inventoryOf(readerOf(game)).map(({ id }) => id))).toEqual([["oil"], []]);

  use(bob, "lamp-c");
  shared.run(4000);
  for (const game of [ann, bob]) game.submit({ kind: "skip" });
  shared.run(500);
  command(shared, { kind: "sendMessage", message: "notice" });
  const cat = await shared.join("Cat");
  shared.run(500);
  const progress = journalOf(readerOf(cat)).map(({ id, progress }) => [id, progress]);
  expect(Object.fromEntries(progress)).toEqual({ round: "done", cups: "active" });
  expect(cat.snapshot().location("square")?.mode).toBe(NIGHT);
  expect(cat.snapshot().entities("moth").length).toBeGreaterThan(0);
  expect(chatsOf(readerOf(cat))).toMatchObject([{ speaker: "arrears", unread: 1 }]);
  expect(cat.snapshot().entity("lamp-c")).toEqual(ann.snapshot().entity("lamp-c"));
  expect(shared.reports.filter(({ kind }) => kind !== "joined")).toEqual([]);
});

test("two who grab the pennies at once get them once", async () => {
  const shared = await openRoom();
  const games = [await shared.join("Ann"), await shared.join("Bob")];
  shared.run(500);
  grab(shared, games, "square-pennies");
  const players = games[0].snapshot().players();
  expect(players.map(({ variables }) => variables.pence).sort()).toEqual([4, 7]);
});

test("two who grab the tin boat, which a script hands over, get one between them", async () => {
  const shared = await openRoom();
  const games = [await shared.join("Ann"), await shared.join("Bob")];
  command(shared, { kind: "setMode", location: "wharf", mode: DARKLANDS });
  grab(shared, games, "toy");
  expect(games.flatMap((game) => inventoryOf(readerOf(game)))).toMatchObject([{ id: "toy", count: 1 }]);
});

test("the tracker turns to the ferry errand for the one who takes it on", async () => {
  const shared = await openRoom();
  const games = [await shared.join("Ann"), await shared.join("Bob")];
  command(shared, { kind: "changeQuest", quest: "bell", change: "unlock" });
  command(shared, { kind: "changeQuest", quest: "bell.gammon", change: "complete", player: games[0].playerId });
  const advanced = games.map((game) =>
    advancedBy({ quests: journalOf(readerOf(game)), player: game.playerId }, game.drainEvents()),
  );
  expect(advanced.map((quest) => quest?.id)).toEqual(["bell", undefined]);
});
