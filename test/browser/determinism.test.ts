import { fileURLToPath } from "node:url";
import { build } from "vite";
import { describe, expect, it, onTestFinished, type TestContext } from "vitest";
import { launchBrowser } from "../support/browser.ts";
import { FIREFOX, evaluateInFirefox } from "../support/firefox.ts";
import { JSC, evaluateInJsc } from "../support/jsc.ts";
import { kernelBinary } from "../support/kernel.ts";
import { meleeBundles, meleePack } from "../support/melee.ts";
import { findProgram, type Program } from "../support/programs.ts";
import { tumbleBundles, tumblePack } from "../support/tumble.ts";
import { playRecording } from "./recorded-scene.ts";

// A commit that changes these says why.
const PINNED = { hash: "9f801713f44da091", outcome: "218 wolves fell, 2 are left, and 78 walks ended" };
const PINNED_PHYSICS = {
  hash: "ea8e94bcf0ecfca9",
  outcome: "26 props are asleep, 16 boxes lie on the ground, and 3 joints hold",
};

const plain = (_, value) => (ArrayBuffer.isView(value) ? Array.from(value) : value);
const sceneOf = ({ capacities, opcodes, tables }, bundles) => ({
  pack: { capacities, opcodes, tables },
  seed: 7,
  bundles,
});
const recording = JSON.stringify(
  {
    binary: new Uint8Array(kernelBinary),
    scenes: [sceneOf(meleePack, meleeBundles(7, 3000)), sceneOf(tumblePack, tumbleBundles(600))],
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

const player = await bundledPlayer();
const playing = `scene.playRecording(${recording})`;

/** An engine that is not installed skips its test, unless all are demanded. */
function engine(program: Program, { skip }: TestContext): string {
  const missing = `${program.names[0]} was not found: install it, or set ${program.setting} to its path`;
  const path = findProgram(program);
  if (path) return path;
  if (process.env.LOCKSTRIDE_ALL_ENGINES) throw new Error(missing);
  process.stderr.write(`Skipping a determinism test. ${missing}\n`);
  return skip(missing);
}

describe("a recorded scene", () => {
  it("has its pinned hash and outcome in Node", () => {
    expect({ hash: inNode[0].hashes.at(-1), outcome: inNode[0].outcome }).toEqual(PINNED);
  });

  it("of boxes, balls and joints has its pinned hash and outcome in Node", () => {
    expect({ hash: inNode[1].hashes.at(-1), outcome: inNode[1].outcome }).toEqual(PINNED_PHYSICS);
  });

  it("has the same hash at every tick in Chromium", async () => {
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.addScriptTag({ content: player });
    expect(await page.evaluate(playing)).toEqual(inNode);
  });

  it("has the same hash at every tick in Firefox", async (context) => {
    expect(await evaluateInFirefox(engine(FIREFOX, context), player, playing)).toEqual(inNode);
  });

  it("has the same hash at every tick in JavaScriptCore", async (context) => {
    expect(await evaluateInJsc(engine(JSC, context), player, playing)).toEqual(inNode);
  });
});
