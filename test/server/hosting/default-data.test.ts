import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import type { RoomListing } from "../../../host/net/listings.ts";
import { builtPath } from "../../../server/installation.ts";
import { startServingWith } from "../../support/command.ts";
import { lotFiles } from "../../support/lot.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { open } from "../storage/backings.ts";

const MEADOW = "test/support/packs/meadow";

test("a persistent game is kept with no flag, alone of those served, by one server at a time", async () => {
  const [game, data] = [scratchFolder(Object.fromEntries(lotFiles())), join(scratchFolder(), "data")];
  const serve = (...words: string[]) =>
    startServingWith({ LOCKSTRIDE_DATA: data }, builtPath("dist/bin/lockstride.js"), "serve", "--port", "0", ...words);
  const without = await serve(game, "--no-data");
  expect(existsSync(data)).toBe(false);
  const [first, second] = [await serve(game, MEADOW), await serve(game)];
  const body = JSON.stringify({ game: "meadow" });
  await fetch(`${first.url}api/rooms`, { method: "POST", body, headers: { "Content-Type": "application/json" } });
  await vi.waitFor(async () => {
    const rooms = (await (await fetch(`${first.url}api/rooms`)).json()) as RoomListing[];
    expect(rooms.map(({ game }) => game)).toEqual(["lot", "meadow", "meadow"]);
  });
  const [none, kept, unkept] = await Promise.all(
    [without, first, second].map(({ child, outcome }) => (child.kill(), outcome)),
  );
  expect([none.status, kept.status, unkept.status]).toEqual([0, 0, 0]);
  expect(none.stdout).not.toMatch(/keeping/i);
  expect(kept.stdout).toContain(`Keeping lot in ${data}`);
  expect(unkept.stdout).toContain("NOT keeping lot: another server is using the data folder");
  expect(readFileSync(join(data, ".gitignore"), "utf8")).toBe("*\n");
  const { db } = await open({ data });
  expect(await db.selectFrom("rooms").select("id").execute()).toEqual([{ id: "lot" }]);
});
