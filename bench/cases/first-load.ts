import { execFile, spawn, type ChildProcessByStdio } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { promisify } from "node:util";
import { builtPath } from "../../server/installation.ts";
import { findChromium, launchBrowser } from "../../test/support/browser.ts";
import { FIRST_LOAD_BUDGET, hostFolder, measureLoad, type Visit } from "../../test/support/first-load.ts";
import { figure, type Row } from "../report.ts";

const WORK = "First load of Horde";
/** Five seconds. */
const TICKS = 50;

/** What a new Chromium is sent, from opening the URL until it has played for five seconds. */
export async function benchFirstLoad(): Promise<Row[]> {
  if (!findChromium()) return [{ work: WORK, ours: "not measured: it needs Chromium" }];
  const command = builtPath("dist/bin/lockstride.js");
  const folder = await mkdtemp(join(tmpdir(), "lockstride-"));
  const site = await hostFolder(join(folder, "site"));
  const serving = [command, "serve", "horde", "--port", "0", "--data", join(folder, "data")];
  const server = spawn(process.execPath, serving, { stdio: ["ignore", "pipe", "ignore"] });
  const closed = once(server, "close");
  try {
    const url = await printedUrl(server);
    await promisify(execFile)(process.execPath, [command, "export", "horde", "--out", join(folder, "site")]);
    return await measureAll([
      ["single player", `${url}?game=horde`, "brotli"],
      ["single player", `${url}?game=horde`, "gzip"],
      ["joining a room", `${url}?room=horde`, "brotli"],
      ["joining a room", `${url}?room=horde`, "gzip"],
      ["exported to a static host", `${site.url}?game=horde`, "gzip"],
    ]);
  } finally {
    site.close();
    server.kill();
    await closed;
    await rm(folder, { recursive: true });
  }
}

async function measureAll(visits: readonly [way: string, url: string, offer: Visit["offer"]][]): Promise<Row[]> {
  const browser = await launchBrowser();
  try {
    const rows: Row[] = [];
    for (const [way, url, offer] of visits) {
      const { bytes } = await measureLoad(browser, { url: `${url}&quality=low`, offer, ticks: TICKS });
      const target = { text: figure(FIRST_LOAD_BUDGET / 1024, " KiB"), met: bytes <= FIRST_LOAD_BUDGET };
      rows.push({ work: `${WORK}: ${way}, ${offer}`, ours: figure(bytes / 1024, " KiB"), target });
    }
    return rows;
  } finally {
    await browser.close();
  }
}

async function printedUrl({ stdout }: ChildProcessByStdio<null, Readable, null>): Promise<string> {
  for await (const line of createInterface(stdout)) {
    const url = /http:\/\/\S+/.exec(line)?.[0];
    if (url) return url;
  }
  throw new Error("lockstride serve ended without serving");
}
