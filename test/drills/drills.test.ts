// The drills in short. `npm run drills` runs them at full size, and holds them to their times.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openStorage } from "../../server/storage/open.ts";
import { lockstride } from "../support/command.ts";
import { hasPostgres, startPostgres, type Postgres } from "../support/postgres.ts";
import { scratchFolder } from "../support/scratch.ts";
import { checkCoins, readBooks } from "./audit.ts";
import { crashes } from "./crashes.ts";
import { outage } from "./outage.ts";
import { Site, VAULT } from "./site.ts";
import { freeze, takeover } from "./takeovers.ts";
import { Traders } from "./traders.ts";

const SHORT = { traders: 3, flags: ["--guard", "leaseMs=2000"] };

test("a server that is killed opens again with every coin", async () => {
  const { moves } = await Site.use((site) => crashes(site, { rounds: 2, traders: 4, playMs: 1500 }));
  expect(moves).toBeGreaterThan(0);
});

test("a folder serves one server at a time, and the audit notices a chest that was stored without its traders", async () => {
  const data = scratchFolder();
  await Site.use(async (site) => {
    const server = await site.serve(["--data", data]);
    const second = await lockstride("serve", VAULT, "--port", "0", "--data", data);
    expect([second.status, second.stdout]).toEqual([1, ""]);
    expect(second.stderr).toMatch(/^error: .*another server.*\n$/);
    await (await Traders.start(site, server.url, ["vault"], 2)).untilTrading();
    expect(await server.end("SIGTERM")).toBe(0);
  });
  const books = await readBooks({ data });
  checkCoins(books, 2);
  for (const [held, fault] of [
    [books.inChests + 1, "duplicated"],
    [books.inChests - 1, "destroyed"],
  ] as const) {
    const storage = await openStorage({ data });
    const chest = storage.db.updateTable("records").where("key", "like", "entity/%");
    await chest.set({ fields: JSON.stringify({ variables: { held } }) }).execute();
    await storage.close();
    const tampered = await readBooks({ data });
    expect(() => checkCoins(tampered, 2)).toThrow(`coins were ${fault}: 1`);
  }
});

describe.skipIf(!hasPostgres)("on PostgreSQL", () => {
  let postgres: Postgres;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres.remove());

  test.concurrent.each(["SIGKILL", "SIGTERM"] as const)(
    "after %s the other process has the room and its players",
    async (signal) => {
      const database = await postgres.createDatabase();
      await expect(Site.use((site) => takeover(site, { ...SHORT, database }, signal))).resolves.toBeGreaterThan(0);
    },
  );

  test.concurrent("a process that was frozen past its lease writes nothing when it wakes", async () => {
    const database = await postgres.createDatabase();
    await expect(Site.use((site) => freeze(site, { ...SHORT, database }))).resolves.toBeUndefined();
  });

  test("play goes on without the database, and is stored afterwards", async () => {
    const { moves } = await Site.use((site) => outage(site, { ...SHORT, postgres, downMs: 2500 }));
    expect(moves).toBeGreaterThan(0);
  });
});
