// Adds a database with today's tables, and never replaces one: npx tsx test/corpus/add-database.ts v2.db
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { packCommand } from "../../host/simulation/commands.ts";
import { migrate } from "../../server/storage/migrate.ts";
import { MIGRATIONS } from "../../server/storage/migrations.ts";
import { addRoom } from "../../server/storage/rooms.ts";
import { openSqlite } from "../../server/storage/sqlite/open.ts";
import { outcomeOfDatabase, visit } from "./database.ts";
import { FOLDER, game } from "./outcomes.ts";

const path = join(FOLDER, process.argv[2]);
const data = mkdtempSync(join(tmpdir(), "lockstride-"));
const storage = await openSqlite(data, "corpus");
await migrate(storage, MIGRATIONS);
await addRoom(storage, { id: "corpus", game: "corpus", name: "Nul\0 and \ud800", unlisted: true, standing: false });
const { holder, keeper, match, seat } = await visit(storage);
seat.queue(packCommand(game.pack, seat.player, { kind: "act", action: "ring" }));
seat.queue(packCommand(game.pack, seat.player, { kind: "move", x: 10.5, y: 10.5 }));
match.command({ kind: "spawn", type: "worker", x: 6.5, y: 8.5 });
for (let tick = 0; tick < 40; tick++) match.step();
keeper.take(match.capture(true));
await keeper.close();
await holder.stop();
await sql`pragma page_size = 512`.execute(storage.db);
await sql`vacuum into ${path}`.execute(storage.db);
await storage.close();
writeFileSync(
  `${path}.expected`,
  `${JSON.stringify(await outcomeOfDatabase(path, mkdtempSync(`${data}/`)), null, 2)}\n`,
);
rmSync(data, { recursive: true });
console.log(`Added ${path}`);
