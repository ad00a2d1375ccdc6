// Adds the files of the current format versions, and never replaces one: npx tsx test/corpus/add.ts
import { existsSync, writeFileSync } from "node:fs";
import { Match } from "../../host/room/match.ts";
import { FOLDER, game, outcomeOfFile, VERSIONS } from "./outcomes.ts";

/** Enough for the replay to have a checkpoint. */
const TICKS = 520;

const chunks: Uint8Array[] = [];
const match = new Match({ ...game, seed: 7, record: (bytes) => chunks.push(bytes) });
match.addBots(2);
while (match.simulation.tick < TICKS) match.step();
match.endRecording("it was over");
const files = { save: match.save(), replay: Buffer.concat(chunks) };

for (const kind of ["save", "replay"] as const) {
  const path = `${FOLDER}/v${VERSIONS[kind]}.${kind}`;
  if (existsSync(path)) continue;
  writeFileSync(path, files[kind]);
  writeFileSync(`${path}.expected`, `${JSON.stringify(await outcomeOfFile(path), null, 2)}\n`);
  console.log(`Added ${path}`);
}
