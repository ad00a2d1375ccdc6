import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { installedPath } from "../../../server/installation.ts";
import { newGuest, serveGated, storageFor, until } from "../../support/gated.ts";

test("the metrics follow play, are those of the manual, and name no room", async () => {
  const server = await serveGated({ storage: await storageFor(), emptyRoomMs: 1000, graceMs: 0 });
  const scrape = async (): Promise<string> => (await fetch(`${server.url}metrics`)).text();
  const figure = async (name: string): Promise<number> =>
    Number(
      (await scrape())
        .split("\n")
        .find((line) => line.startsWith(`${name} `))
        ?.split(" ")[1],
    );
  const { id } = (await server.call("rooms", "", { game: "yard", unlisted: true })).body;
  const session = await server.join("Ada", newGuest(), { room: id });
  const rising = [
    'tick_seconds{game="yard",quantile="0.99"}',
    'entities_awake{game="yard"}',
    'flushes_total{game="yard"}',
    "sent_bytes_total",
    "received_bytes_total",
  ];
  for (const name of rising) await until(async () => expect(await figure(`lockstride_${name}`)).toBeGreaterThan(0));
  expect(await figure("lockstride_connections")).toBe(1);
  expect(await figure('lockstride_rooms{game="yard"}')).toBe(2);
  expect(await figure('lockstride_entities_awake{game="dock"}')).toBe(0);
  expect(await figure("process_resident_memory_bytes")).toBeGreaterThan(1e6);

  const [text, manual] = [await scrape(), readFileSync(installedPath("docs/operations.md"), "utf8")];
  const names = (text: string): Set<string> => new Set(text.match(/\blockstride_[a-z_]+/g));
  expect(text).not.toContain(id);
  expect(names(text)).toEqual(names(manual));

  session.outbox.send({ type: "report", tick: 1, difference: undefined, fault: undefined });
  await until(async () => expect(await figure('lockstride_desyncs_total{game="yard"}')).toBe(1));
  session.leave();
  await until(async () => expect(await figure('lockstride_rooms{game="yard"}')).toBe(1));
  expect(await figure('lockstride_desyncs_total{game="yard"}')).toBe(1);
});
