import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { sealPack } from "../../host/pack/encoding.ts";
import { Recorder } from "../../host/replay/recorder.ts";
import { Replay } from "../../host/replay/replay.ts";
import { decodeSave } from "../../host/save/save-file.ts";
import { formatHash, Simulation } from "../../host/simulation/simulation.ts";
import { kernel } from "../support/kernel.ts";
import { horde } from "../support/room.ts";
import { play, serve, tickOf, useBrowser } from "./site.ts";

const newPage = useBrowser();

/** A kernel whose `seamVersion` is `loop br 0 end`. */
const ENDLESS = Uint8Array.from([
  ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0],
  ...[7, 15, 1, 11, ...Buffer.from("seamVersion"), 0, 0, 10, 9, 1, 7, 0, 3, 0x40, 0x0c, 0, 0x0b, 0x0b],
]);

const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).last().click();
const hashOf = (page: Page) => page.evaluate(() => lockstride!.game.status.confirmedHash);
const passTick = (page: Page, tick: number) =>
  page.waitForFunction((tick) => (globalThis.lockstride?.game.snapshot().tick ?? 0) > tick, tick);
const open = (page: Page, bytes: Uint8Array) =>
  page.locator("input[type=file]").setInputFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(bytes) });

async function seek(page: Page, position: number, tick = position): Promise<void> {
  await page.getByRole("slider", { name: "Timeline" }).fill(String(position));
  await page.waitForFunction((tick) => globalThis.lockstride?.game.snapshot().tick === tick, tick);
}

async function download(page: Page, button: string): Promise<Uint8Array> {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return new Uint8Array(await readFile(await file.path()));
}

/** Twenty ticks of each pack in turn, with no end record. */
function recordingOf(packs: (typeof horde)[], binary = kernel.binary): Uint8Array {
  const chunks: Uint8Array[] = [];
  let recorder: Recorder | undefined;
  for (const pack of packs) {
    const simulation = new Simulation({ ...kernel, binary }, pack);
    recorder?.beginEpoch(simulation, pack);
    recorder ??= new Recorder((bytes) => chunks.push(bytes), simulation, pack);
    for (let tick = 0; tick < 20; tick++) {
      simulation.step();
      recorder.tick(simulation, []);
    }
  }
  return new Uint8Array(Buffer.concat(chunks));
}

test("a game is recorded through a reload, and its replay seeks backwards and is taken over", async () => {
  const [server, page] = [await serve(), await newPage()];
  await play(page, server, "game=horde&bots=1");
  await passTick(page, 45);
  await page.reload();
  await page.goto(`${server.url}?quality=low`);
  await page.getByText(/^Recordings/).click();
  const replay = new Replay(await download(page, "Download"));
  expect(replay.endReason).toBeUndefined();

  await press(page, "Replay");
  await passTick(page, 0);
  await press(page, "Step back");
  for (const position of [replay.length, 8]) {
    await seek(page, position);
    expect(await hashOf(page)).toBe(formatHash(replay.tickAfter(position - 1).hash));
  }
  const body = await page.evaluate(() => lockstride!.game.snapshot().player(2)!.body);
  await press(page, "Next player");
  await press(page, "Take over");
  await page.waitForFunction(() => globalThis.lockstride?.game.playerId === 2);
  await passTick(page, 12);
  const player = await page.evaluate(() => lockstride!.game.snapshot().player(2));
  expect(player).toMatchObject({ body, bot: undefined });

  await page.keyboard.press("Escape");
  await press(page, "Leave");
  await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(0);
  await page.goto(`${server.url}?quality=low`);
  await page.getByRole("button", { name: "Continue Horde autosave" }).waitFor();
  await page.getByText(/^Recordings/).click();
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText("Download").first().click()]);
  const taken = new Replay(new Uint8Array(await readFile(await file.path())));
  expect([taken.epochs[0].tick, typeof taken.endReason]).toEqual([8, "string"]);
});

test("a slot continues after a reload with its camera, and bad files leave the game running", async () => {
  const [server, page, name] = [await serve(), await newPage(), "<b>Keep</b>"];
  const pose = { yaw: 1.25, pitch: 1, distance: 17 };
  await play(page, server, "game=horde");
  await page.evaluate((pose) => (lockstride!.camera.pose = pose), pose);
  await page.keyboard.press("Escape");
  await page.getByText("Save and load").click();
  await page.getByLabel("Name of the save").fill(name);
  await press(page, "Save");
  await page.getByText(`Saved as “${name}”`).waitFor();
  await press(page, "Save");
  await press(page, "Overwrite");
  const bytes = await download(page, "Export game");
  const { tick, state } = decodeSave(bytes);

  await page.goto(`${server.url}?quality=low`);
  await press(page, /^Continue/);
  await passTick(page, tick);
  expect(await page.evaluate(() => lockstride!.camera.pose)).toEqual(pose);
  expect([await page.evaluate(() => lockstride!.game.snapshot().seed)]).toEqual(state.tables.room.columns.seed);

  const session = await page.evaluateHandle(() => lockstride);
  await page.keyboard.press("Escape");
  const edited = (old: string, text: string) => Buffer.from(Buffer.from(bytes).toString().replace(old, text));
  for (const [bad, cause] of [
    [bytes.subarray(0, 500), "cut short"],
    [edited('"tick":', '"tick":1'), "does not match its checksum"],
    [edited('"version":', '"version":9'), "newer Lockstride"],
    [Buffer.from("a shopping list"), "not a Lockstride save"],
  ] as const) {
    await open(page, bad);
    await page.getByRole("alert").getByText(cause).waitFor();
    await press(page, "OK");
  }
  await page.getByText("Save and load").click();
  const slot = page.getByRole("listitem", { name });
  await slot.getByText("Delete").click();
  await page.getByRole("dialog", { name: "Delete this save?" }).getByRole("button", { name: "Delete" }).click();
  await slot.waitFor({ state: "detached" });
  await press(page, "Resume");
  await passTick(page, await tickOf(page));
  expect(await page.evaluate((session) => session === lockstride, session)).toBe(true);
});

test("an endless kernel is ended, a malformed look is refused, and a dropped replay that changes its pack plays", async () => {
  const [server, page] = [await serve(), await newPage()];
  await page.goto(`${server.url}?quality=low`);
  const malformed = sealPack({ ...horde, look: { ...horde.look, scene: { ...horde.look.scene, fog: "url(x)" } } });
  for (const [bad, cause] of [
    [recordingOf([horde], ENDLESS), "did not answer"],
    [recordingOf([malformed]), "malformed at look.scene.fog"],
  ] as const) {
    await open(page, bad);
    await page.getByRole("alert").getByText(cause).waitFor();
    await press(page, "OK");
    await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(0);
  }

  const dropped = Array.from(recordingOf([horde, sealPack({ ...horde, title: "Changed" })]));
  await page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(bytes)], "match"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, dropped);
  await page.waitForFunction(() => globalThis.lockstride?.pack.title === "Changed" && lockstride!.game.pace!.paused);
  await seek(page, 5);
  await page.waitForFunction((title) => globalThis.lockstride?.pack.title === title, horde.title);
});

test("the game goes on where storage is full or blocked", async () => {
  const [server, page] = [await serve(), await newPage()];
  await play(page, server, "game=horde");
  await page.keyboard.press("Escape");
  await page.getByText("Save and load").click();
  const fill = (): void => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  };
  const block = (): void => void Object.defineProperty(window, "indexedDB", { value: undefined });
  for (const [spoil, cause] of [
    [fill, "storage is full"],
    [block, "storage is blocked"],
  ] as const) {
    await page.evaluate(spoil);
    await press(page, "Save");
    await page.getByRole("alert").getByText(cause).waitFor();
    await press(page, "OK");
  }
  await press(page, "Resume");
  await passTick(page, await tickOf(page));
  expect(await page.evaluate(() => lockstride!.game.status.ended)).toBeUndefined();
});

test("a game that a file replaces is autosaved first", async () => {
  const [server, page] = [await serve(), await newPage()];
  await play(page, server, "game=horde");
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "file"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    Array.from(recordingOf([horde])),
  );
  await page.getByRole("slider", { name: "Timeline" }).waitFor();
  await page.goto(`${server.url}?quality=low`);
  expect(await page.getByText("Horde autosave").first().textContent()).toContain("autosave");
});
