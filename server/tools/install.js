import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** @typedef {{ version?: string, optional?: boolean, packages?: Record<string, Manifest> }} Manifest */

/** Runs `npm ci`, unless every package in the lockfile is already there at its version. */
export function installIfStale() {
  const locked = Object.entries(readManifest("package-lock.json").packages ?? {});
  const stale = locked.some(
    ([folder, { version, optional }]) =>
      folder !== "" && !optional && readManifest(`${folder}/package.json`).version !== version,
  );
  if (!stale) return;
  console.error("Installing dependencies");
  // No dependency needs its install script, and this package's own would start a second build.
  // As a script of `npm install --global` or `npm pack --dry-run`, it would inherit those flags.
  const command = "npm ci --global=false --dry-run=false --include=dev --ignore-scripts --no-audit --no-fund";
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) throw new Error(`"${command}" failed`);
}

/**
 * @param {string} file
 * @returns {Manifest}
 */
function readManifest(file) {
  /** @type {unknown} */
  const manifest = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  return /** @type {Manifest} */ (manifest);
}
