import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { withLock } from "../../../server/tools/lock.js";

const file = join(mkdtempSync(join(tmpdir(), "lockstride-lock-")), "lock");
afterAll(() => rmSync(dirname(file), { recursive: true }));

test("two builds at once take turns", async () => {
  const steps: string[] = [];
  const build = async (): Promise<void> => {
    steps.push("start");
    await sleep(150);
    steps.push("end");
  };
  await Promise.all([withLock(file, build), withLock(file, build)]);
  expect(steps).toEqual(["start", "end", "start", "end"]);
});

test("a dead process's lock is taken over, and a failed build frees it", async () => {
  writeFileSync(file, String(spawnSync(process.execPath, ["--version"]).pid));
  await expect(withLock(file, () => Promise.reject(new Error("no good")))).rejects.toThrow("no good");
  expect(existsSync(file)).toBe(false);
});
