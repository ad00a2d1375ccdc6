// Adds a save, a replay and a database of each bundled game, from one match: npx tsx test/corpus/games/add.ts 0.2.0
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { outcomeOf } from "../../../host/replay/verify.ts";
import { bundledPacks } from "../../../server/packs/load.ts";
import { compact, newDatabase, openRoom } from "../database.ts";
import { factsOfPlayer, factsOfWorld } from "./facts.ts";
import { addScripts, bundled, FOLDER, perform } from "./plays.ts";

async function filesOf(name: string, data: string): Promise<Record<string, Uint8Array | string>> {
  const { game, before } = await bundled(name);
  const storage = await newDatabase(data, { id: name, game: name, name, unlisted: false, standing: true });
  const chunks: Uint8Array[] = [];
  const { match, admit, close } = await openRoom(storage, name, { ...game, record: (bytes) => chunks.push(bytes) });
  await addScripts(match);
  const seat = await admit();
  match.addBots(before.bots);
  perform(match, seat, before);
  match.endRecording("it was over");
  const facts = { outcome: outcomeOf(match), world: factsOfWorld(match), player: factsOfPlayer(match, seat.player) };
  const save = match.save();
  await close();
  await compact(storage, join(data, "compact.db"));
  const database = readFileSync(join(data, "compact.db"));
  return { save, replay: Buffer.concat(chunks), db: database, facts: JSON.stringify(facts) };
}

const release = process.argv.at(2);
if (!release) throw new Error("give the version of the release, which names the new folder");
const files = new Map<string, Uint8Array | string>();
for (const name of await bundledPacks()) {
  const data = mkdtempSync(join(tmpdir(), "lockstride-"));
  const made = await filesOf(name, data).finally(() => rmSync(data, { recursive: true }));
  for (const [kind, content] of Object.entries(made)) files.set(`${name}.${kind}.gz`, content);
}
// It fails if the folder is there: what a release stored is never replaced.
mkdirSync(join(FOLDER, release));
for (const [name, content] of files) writeFileSync(join(FOLDER, release, name), gzipSync(content, { level: 9 }));
console.log(`Added ${join(FOLDER, release)}`);
