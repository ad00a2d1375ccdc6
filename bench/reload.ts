// Times `lockstride dev` from a saved file to the screen. Run: npx tsx bench/reload.ts [FOLDER...]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { Page } from "playwright-core";
import type {} from "../client/play/screen.tsx";
import { builtPath, installedPath } from "../server/installation.ts";
import { launchBrowser } from "../test/support/browser.ts";

const SAVES = 9;
const REST_MS = 700;

/** When the page's game has another pack, and when it has drawn a frame of it. */
function nextReload(page: Page): Promise<number[]> {
  return page.evaluate(async () => {
    const { game, pack } = lockstride!;
    while (game.pack === pack) await new Promise((resolve) => setTimeout(resolve, 2));
    const received = Date.now();
    while (lockstride?.pack !== game.pack) await new Promise((resolve) => setTimeout(resolve, 2));
    await new Promise(requestAnimationFrame);
    return [received, Date.now()];
  });
}

async function timeSaves(page: Page, folder: string): Promise<number[][]> {
  const times: number[][] = [];
  for (let save = 0; save < SAVES; save++) {
    const reloaded = nextReload(page);
    await delay(REST_MS);
    const savedAt = Date.now();
    writeFileSync(join(folder, "timed.yaml"), `types: { timed: { health: ${save + 1} } }\n`);
    times.push((await reloaded).map((at) => at - savedAt));
  }
  return times;
}

function summary(times: number[]): string {
  times.sort((a, b) => a - b);
  return `median ${times[times.length >> 1]} ms, worst ${times.at(-1)} ms`;
}

const browser = await launchBrowser();
const given = process.argv.slice(2);
for (const game of given.length > 0 ? given : ["templates/starter", "content/horde"].map(installedPath)) {
  const folder = mkdtempSync(join(tmpdir(), "lockstride-"));
  cpSync(game, folder, { recursive: true });
  const dev = spawn(process.execPath, [builtPath("dist/bin/lockstride.js"), "dev", folder, "--port", "0"]);
  try {
    const [url] = /http:\S+/.exec(String(await once(dev.stdout, "data")))!;
    const page = await browser.newPage({ viewport: { width: 480, height: 360 } });
    await page.goto(`${url}?quality=low`);
    await page.waitForFunction(() => (globalThis.lockstride?.frames ?? 0) > 10);
    const times = await timeSaves(page, folder);
    console.log(`${game}\n  received: ${summary(times.map(([at]) => at))}`);
    console.log(`  drawn: ${summary(times.map(([, at]) => at))}`);
    await page.close();
  } finally {
    dev.kill();
    rmSync(folder, { recursive: true });
  }
}
await browser.close();
