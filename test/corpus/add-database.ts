// Adds a database with today's tables, and never replaces one: npx tsx test/corpus/add-database.ts v2.db
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packCommand } from "../../host/simulation/commands.ts";
import { compact, newDatabase, openRoom, outcomeOfDatabase } from "./database.ts";
import { FOLDER, game } from "./outcomes.ts";

const path = join(FOLDER, process.argv[2]);
const data = mkdtempSync(join(tmpdir(), "lockstride-"));
const room = { id: "corpus", game: "corpus", name: "Nul\0 and \ud800", unlisted: true, standing: false };
const storage = await newDatabase(data, room);
const { match, admit, close } = await openRoom(storage, "corpus", { ...game, outboxEvents: ["acted"] });
const seat = await admit();
seat.queue(packCommand(game.pack, seat.player, { kind: "act", action: "ring" }));
seat.queue(packCommand(game.pack, seat.player, { kind: "move", x: 10.5, y: 10.5 }));
match.command({ kind: "spawn", type: "worker", x: 6.5, y: 8.5 });
for (let tick = 0; tick < 40; tick++) match.step();
await close();
await compact(storage, path);
writeFileSync(
  `${path}.expected`,
  `${JSON.stringify(await outcomeOfDatabase(path, mkdtempSync(`${data}/`)), null, 2)}\n`,
);
rmSync(data, { recursive: true });
console.log(`Added ${path}`);
