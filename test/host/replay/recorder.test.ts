import { expect, test } from "vitest";
import { concatenate } from "../../../host/pack/encoding.ts";
import { ReplayPlayer } from "../../../host/replay/player.ts";
import { CHECKPOINT_EVERY_TICKS, MAX_BYTES_AT_ONCE } from "../../../host/replay/recorder.ts";
import { Replay } from "../../../host/replay/replay.ts";
import { verifyReplay } from "../../../host/replay/verify.ts";
import { Match } from "../../../host/room/match.ts";
import { formatHash } from "../../../host/simulation/simulation.ts";
import { kernel } from "../../support/kernel.ts";
import { compiled, fieldFiles } from "../../support/yaml-pack.ts";

const variables = Array.from({ length: 16 }, (_, index) => `v${index}: ${index}`).join(", ");
const base = `
game: { id: test, capacity: { entities: 6000 } }
locations: { field: { map: field.txt } }
types: { stone: { variables: { ${variables} } } }`;
const pack = compiled(fieldFiles("", { "base.yaml": base }));

test.each([
  ["while", 10, false],
  ["after", 160, true],
])("a recording that ends %s a large checkpoint is compressed over many ticks is whole", (_, ticks, isWritten) => {
  const chunks: Uint8Array[] = [];
  const match = new Match({ kernel, pack, record: (bytes) => void chunks.push(bytes) });
  const start = chunks.length;
  while (match.simulation.tick < CHECKPOINT_EVERY_TICKS - 1) match.step();
  for (let stone = 0; stone < 6000; stone++) match.command({ kind: "spawn", type: "stone", x: stone % 32, y: 3 });
  while (match.simulation.tick < CHECKPOINT_EVERY_TICKS + ticks) match.step();
  expect(match.simulation.checkpoint().length).toBeGreaterThan(MAX_BYTES_AT_ONCE);
  expect(chunks.length - start).toBe(CHECKPOINT_EVERY_TICKS + (isWritten ? 1 + ticks : 0));
  match.endRecording("it was over");

  const [replay, { tick }, hash] = [new Replay(concatenate(chunks)), match.simulation, match.simulation.hash()];
  const trusted = { kernelFingerprint: kernel.fingerprint, packFingerprints: [pack.fingerprint] };
  expect(verifyReplay(replay, kernel, trusted)).toMatchObject({ tick, hash: formatHash(hash) });
  const player = new ReplayPlayer(replay, kernel);
  player.seek(tick);
  expect(player.simulation.hash()).toBe(hash);
});
