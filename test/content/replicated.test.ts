import { expect, test } from "vitest";
import { botIntents } from "../../host/bots/bots.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { concatenate } from "../../host/pack/encoding.ts";
import { Replay } from "../../host/replay/replay.ts";
import { verifyReplay } from "../../host/replay/verify.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import { formatHash } from "../../host/simulation/simulation.ts";
import { loadPlaythroughs } from "../../server/packs/playthroughs.ts";
import { addPrintingScripts, runtimeFor } from "../../server/scripts/runtime.ts";
import { RemotePlay } from "../support/remote-play.ts";
import { horde, kernel, SharedRoom, TICK_MS } from "../support/room.ts";

class RecordedRoom {
  readonly stage: SharedRoom;
  private readonly chunks: Uint8Array[] = [];

  constructor(private readonly pack: CompiledPack) {
    this.stage = new SharedRoom(pack, { mode: "replicated", seed: 1, record: (bytes) => void this.chunks.push(bytes) });
  }

  verify(): ReturnType<typeof verifyReplay> {
    const { room } = this.stage;
    room.close("the test is over");
    const trusted = { kernelFingerprint: kernel.fingerprint, packFingerprints: [this.pack.fingerprint] };
    const verdict = verifyReplay(new Replay(concatenate(this.chunks)), kernel, trusted);
    expect(verdict).toMatchObject({ tick: room.tick, hash: formatHash(room.confirmed.hash) });
    return verdict;
  }
}

test("Horde is played from what two clients see, and the room's recording verifies", async () => {
  const recorded = new RecordedRoom(horde);
  const { stage } = recorded;
  stage.delayMs = () => 40;
  stage.room.match.addBots(2);
  const games = [await stage.join("Ada"), await stage.join("Bo")];
  const heard = games.map((): GameEvent[] => []);
  for (let round = 0; round < 300; round++) {
    stage.run(2 * TICK_MS, TICK_MS);
    for (const [index, game] of games.entries()) {
      for (const intent of botIntents(horde, game.snapshot(), game.playerId, 2)) game.submit(intent);
      heard[index].push(...game.drainEvents());
    }
  }
  for (const [index, game] of games.entries()) {
    const { body } = game.snapshot().player(game.playerId)!;
    expect(heard[index].filter(({ kind, other }) => kind === "damaged" && other === body).length).toBeGreaterThan(3);
    expect(game.snapshot().variable("wave")).toBeGreaterThan(1);
    expect(game.status).toMatchObject({ mode: "replicated", ended: undefined, reconnects: 0 });
  }
  expect(recorded.verify().proven).toBe(true);
});

test("Nightfall's own playthrough reaches its ending through a client, and the room's recording verifies", async () => {
  const { pack, playthroughs } = await loadPlaythroughs("nightfall");
  const recorded = new RecordedRoom(pack);
  const { stage } = recorded;
  addPrintingScripts(stage.room.match, await runtimeFor(pack));
  const game = await stage.join("Ada");
  const unmet = new RemotePlay(
    stage,
    game,
    playthroughs.find(({ name }) => name === "solo-gives-it-back")!,
  ).run();
  // The player is in the square by then, and the memorial is on the wharf.
  expect(unmet).toEqual([expect.stringContaining("entity(memorial).pose is nothing")]);
  expect(stage.room.match.simulation.snapshot().entity("memorial")?.pose).toBe("named");
  expect(game.snapshot().variable("ending")).toBe(1);
  expect(recorded.verify().variables).toMatchObject({ ending: 1 });
});
