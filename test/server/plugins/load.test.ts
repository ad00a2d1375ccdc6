import { join } from "node:path";
import { expect, test } from "vitest";
import { builtPath } from "../../../server/installation.ts";
import { lockstride, startServing } from "../../support/command.ts";
import { scratchFolder } from "../../support/scratch.ts";

const WORKSHOP = "test/support/packs/workshop";

function pluginFlags(files: Record<string, string>): string[] {
  const folder = scratchFolder({ ...files, "package.json": '{ "type": "commonjs" }' });
  return Object.keys(files).flatMap((name) => ["--plugin", join(folder, name)]);
}

test("sim reports every way of failing, keeps its output one object, and ends despite a timer", async () => {
  const flags = pluginFlags({
    "loud.cjs": 'console.log("hi"); setInterval(() => {}, 9); exports.tick = () => process.stdout.write("tick\\n");',
    "typed.ts": 'enum Word { no = "no" }\nexport function tick(): never {\n  throw new Error(Word.no);\n}',
    "slow.js": 'export async function tick() { await new Promise((go) => setTimeout(go, 20)); throw "late"; }',
    "dropped.mjs": 'export const tick = (room) => void (room.snapshot().tick === 5 && Promise.reject("dropped"));',
    "timer.mjs": 'export default { name: "clock", start() { setImmediate(() => { throw new Error("rang"); }); } };',
    "last.mjs": 'export function tick() {} export async function stop() { await 0; throw "at the end"; }',
    "module.mjs": 'setImmediate(() => { throw new Error("outside"); }); export function tick() {}',
  });
  const { status, stdout, stderr } = await lockstride("sim", WORKSHOP, "--ticks", "5", "--json", ...flags);
  const { tick, disabledPlugins } = JSON.parse(stdout) as { tick: number; disabledPlugins: Record<string, string>[] };
  expect([status, tick, stderr.match(/^tick$/gm)?.length]).toEqual([0, 5, 5]);
  expect(Object.fromEntries(disabledPlugins.map(({ plugin, message }) => [plugin, message]))).toEqual({
    typed: "no",
    slow: "late",
    dropped: "dropped",
    clock: "rang",
    module: "outside",
    last: "at the end",
  });
  expect(stderr).toMatch(/the plugin "typed" was disabled at tick 1: no \(.*typed\.ts:3\)/);
});

test.each([
  ["broken.mjs", "export default {\n  tick( {", /broken\.mjs:2/],
  ["throws.mjs", '\nthrow new Error("no key");', /no key \(.*throws\.mjs:2\)/],
  ["needy.mjs", 'import "./absent.mjs";', /Cannot find module.*absent\.mjs/],
  ["empty.mjs", "export default { onTick() {} };", /neither "start" nor "tick"/],
  ["plugin.lua", "", /ends in one of \.js/],
])("%s cannot be loaded, and the message says why", async (name, text, cause) => {
  const { status, stderr } = await lockstride("sim", WORKSHOP, "--ticks", "1", ...pluginFlags({ [name]: text }));
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: cannot load the plugin [^\n]*\n$/)]);
  expect(stderr).toMatch(cause);
});

test("serve logs a plugin that throws, goes on, and stops when told", async () => {
  const flags = pluginFlags({
    "bad.mjs": 'export const start = () => setInterval(() => { throw "rang"; }, 5);',
    "good.mjs": 'export function tick() {} export const stop = () => setImmediate(() => console.error("farewell"));',
  });
  const command = builtPath("dist/bin/lockstride.js");
  const { url, child, outcome } = await startServing(command, "serve", WORKSHOP, "--port", "0", ...flags);
  const tick = async () => ((await (await fetch(`${url}api/rooms`)).json()) as { tick: number }[])[0].tick;
  await expect.poll(tick, { timeout: 60_000 }).toBeGreaterThan(2);
  child.kill("SIGINT");
  const { status, stderr } = await outcome;
  expect([status, stderr.match(/"plugin":"bad".*was disabled at tick \d+: rang/g)?.length]).toEqual([0, 1]);
  expect(stderr).toContain("farewell");
});
