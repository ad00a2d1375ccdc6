import { existsSync, statSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { watch, type FSWatcher } from "chokidar";
import type { Folders } from "./revision.ts";

/**
 * An editor may empty a file, or move it aside, before it writes. It must also be more than 50 ms, for which chokidar
 * drops a file's further changes.
 */
const QUIET_MS = 60;
/** A file that never stops changing must not hold back the others. */
const LONGEST_WAIT_MS = 500;
const ROOT_CHECK_MS = 300;
/** Hidden files and dependencies are no part of a pack, and a recording grows all the time. */
const IGNORED = /^\.(?!\.$)|^node_modules$|\.replay$/;

type Stop = () => Promise<void>;

/** Calls `changed` once after each burst of changes. It resolves, with a way to stop, when it is watching. */
export async function watchFolders(
  folders: Folders,
  changed: () => void,
  failed: (error: unknown) => void,
): Promise<Stop> {
  let timer: NodeJS.Timeout | undefined;
  let firstAt: number | undefined;
  const settle = (): void => {
    firstAt ??= performance.now();
    clearTimeout(timer);
    const fire = (): void => {
      firstAt = undefined;
      changed();
    };
    timer = setTimeout(fire, performance.now() - firstAt < LONGEST_WAIT_MS ? QUIET_MS : 0);
  };
  const stops = await Promise.all(folders.map((folder) => watchFolder(resolve(folder), settle, failed)));
  return async () => {
    await Promise.all(stops.map((stop) => stop()));
    clearTimeout(timer);
  };
}

/** A watch dies with its folder, so one that is deleted and made again, as by a build or a checkout, gets a new one. */
async function watchFolder(root: string, changed: () => void, failed: (error: unknown) => void): Promise<Stop> {
  const ignored = (path: string): boolean =>
    relative(root, path)
      .split(sep)
      .some((part) => IGNORED.test(part));
  const start = (): FSWatcher =>
    watch(root, { ignoreInitial: true, ignored, atomic: false }).on("all", changed).on("error", failed);
  let [watcher, watched] = [start(), identityOf(root)];
  await new Promise<void>((resolve) => watcher.once("ready", resolve));
  const timer = setInterval(() => {
    if (identityOf(root) === watched) return;
    watcher.close().catch(failed);
    [watcher, watched] = [start().on("ready", changed), identityOf(root)];
  }, ROOT_CHECK_MS);
  return () => {
    clearInterval(timer);
    return watcher.close();
  };
}

function identityOf(folder: string): string {
  const stats = existsSync(folder) ? statSync(folder, { throwIfNoEntry: false }) : undefined;
  return `${stats?.ino} ${stats?.birthtimeMs}`;
}
