import { fileURLToPath } from "node:url";
import { build } from "vite";
import { describe, expect, it, onTestFinished } from "vitest";
import { launchBrowser } from "../support/browser.ts";
import { kernelBinary } from "../support/kernel.ts";
import { meleeBundles, meleePack } from "../support/melee.ts";
import { playRecording } from "./recorded-scene.ts";

// A commit that changes these says why.
const PINNED = { hash: "bd0c2a1b5e472142", outcome: "240 wolves fell, 2 are left, and 61 walks ended" };

const { capacities, opcodes, tables } = meleePack;
const plain = (_, value) => (ArrayBuffer.isView(value) ? Array.from(value) : value);
const recording = JSON.stringify(
  {
    binary: new Uint8Array(kernelBinary),
    pack: { capacities, opcodes, tables },
    seed: 7,
    bundles: meleeBundles(7, 3000),
  },
  plain,
);
const inNode = await playRecording(JSON.parse(recording));

/** A script that defines `scene.playRecording`. */
async function bundledPlayer() {
  const lib = { entry: fileURLToPath(new URL("recorded-scene.ts", import.meta.url)), formats: ["iife"], name: "scene" };
  const [{ output }] = await build({ configFile: false, logLevel: "silent", build: { write: false, lib } });
  return output[0].code;
}

describe("a recorded scene", () => {
  it("has its pinned hash and outcome in Node", () => {
    expect({ hash: inNode.hashes.at(-1), outcome: inNode.outcome }).toEqual(PINNED);
  });

  it("has the same hash at every tick in Chromium", async () => {
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.addScriptTag({ content: await bundledPlayer() });
    expect(await page.evaluate(`scene.playRecording(${recording})`)).toEqual(inNode);
  });
});
