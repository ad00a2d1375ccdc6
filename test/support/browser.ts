import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { chromium, type Browser } from "playwright-core";
import { findProgram, onPath } from "./programs.ts";

const SETTING = "LOCKSTRIDE_CHROMIUM";
const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const USUAL_PLACES = [
  "/usr/bin/chromium",
  "/opt/google/chrome/chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];
const SOFTWARE_WEBGL = ["--use-gl=angle", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
const NO_BACKGROUND_TRAFFIC = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

const isRoot = process.getuid?.() === 0;

export function findChromium(): string | undefined {
  return findProgram({ setting: SETTING, names: NAMES, usualPlaces: [...USUAL_PLACES, chromium.executablePath()] });
}

/** Installs Debian's Chromium where that is allowed, and Playwright's own otherwise. */
export function installChromium(): void {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const run = (command: string, ...words: string[]): void => void spawnSync(command, words, { stdio: "inherit", env });
  if (isRoot && onPath("apt-get").some(existsSync)) {
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium");
  }
  if (findChromium()) return;
  const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core"));
  run(process.execPath, join(playwright, "cli.js"), "install", "--no-shell", "chromium");
}

/** Starts a headless Chromium that draws WebGL2 in software. */
export async function launchBrowser(extraFlags: readonly string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(`Chromium was not found. Install it, or set ${SETTING} to its path.`);
  const args = [...SOFTWARE_WEBGL, ...NO_BACKGROUND_TRAFFIC, ...extraFlags];
  return chromium.launch({ executablePath, args, chromiumSandbox: !isRoot });
}
