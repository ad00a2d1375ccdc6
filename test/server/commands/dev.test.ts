import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import type { DevMessage } from "../../../host/dev/protocol.ts";
import { describeLinks } from "../../../server/dev/terminal.ts";
import { builtPath } from "../../../server/installation.ts";
import { startServing } from "../../support/command.ts";
import { PATIENCE, startDev } from "../../support/dev.ts";
import { scratchFolder, writeInto } from "../../support/scratch.ts";

const game = (title: string): string =>
  `game: { id: yard, title: ${title} }\nlocations: { yard: { map: yard.txt } }\ntypes: { rat: {} }\n`;
const FILES = { "game.yaml": game("First"), "yard.txt": "...\n...\n" };
const PAINT = JSON.stringify({ kind: "paint", location: "yard", blocked: true, cells: [[1, 0]] });

async function listed(url: string): Promise<object | undefined> {
  return ((await (await fetch(`${url}api/games`)).json()) as object[])[0];
}

test("dev follows files however editors save them, in the game and in its mods", async () => {
  const folder = scratchFolder(FILES);
  const mod = scratchFolder({ "mod.yaml": "mod: { id: extra, game: yard }" });
  const { url, output } = await startDev(folder, "--mod", mod);
  const at = (name: string): string => join(folder, name);
  const shows = (facts: object) => expect.poll(() => listed(url), PATIENCE).toMatchObject(facts);

  for (const title of ["Renamed", "Again"]) {
    writeFileSync(at(".game.yaml.tmp"), game(title));
    renameSync(at(".game.yaml.tmp"), at("game.yaml"));
    await shows({ title });
  }
  renameSync(at("game.yaml"), at("game.yaml~"));
  writeFileSync(at(".game.yaml.swp"), "\0");
  writeFileSync(at("game.yaml"), game("Backed"));
  await shows({ title: "Backed" });
  for (let save = 0; save <= 30; save++) writeFileSync(at("game.yaml"), game(`Burst${save}`));
  await shows({ title: "Burst30" });
  mkdirSync(at("new/deep"), { recursive: true });
  for (const description of ["Made", "Changed"]) {
    writeFileSync(at("new/deep/more.yaml"), `game: { description: ${description} }`);
    await shows({ description });
  }
  writeFileSync(join(mod, "title.yaml"), "patch: { game: { title: Modded } }");
  await shows({ title: "Modded" });

  rmSync(folder, { recursive: true });
  await expect.poll(() => output.stderr, PATIENCE).toContain("The last good version is still running");
  mkdirSync(folder);
  for (const [name, text] of Object.entries(FILES)) writeFileSync(at(name), text);
  await shows({ description: "" });
  writeFileSync(at("last.yaml"), "game: { description: Restored }");
  await shows({ description: "Restored" });
});

test("a pack that is broken at the start is served as its problems until it is mended", async () => {
  const folder = scratchFolder({ ...FILES, "bad.yaml": "<b>: 1" });
  const { url, output, child, outcome } = await startDev(folder);
  expect(await (await fetch(url)).text()).toContain("bad.yaml:1:1: &#60;b&#62;");
  await expect.poll(() => output.stderr, PATIENCE).toContain("bad.yaml:1:1: <b>");
  rmSync(join(folder, "bad.yaml"));
  await expect.poll(() => listed(url), PATIENCE).toMatchObject({ title: "First" });
  expect((await fetch(`${url}?game=yard&quality=low`)).url).toBe(`${url}?quality=low&room=yard`);
  child.kill("SIGINT");
  expect((await outcome).status).toBe(0);
});

test("only a page of this server that has the key may edit", async () => {
  const folder = scratchFolder(FILES);
  const { url, link } = await startDev(folder);
  const key = link.split("#")[1];
  const visit = async (query: string, origin = new URL(url).origin) => {
    const socket = new WebSocket(`${url.replace("http", "ws")}dev?${query}`, { origin });
    onTestFinished(() => socket.terminate());
    const [first] = (await once(socket, "message")) as [Buffer];
    return { socket, status: JSON.parse(String(first)) as DevMessage };
  };
  await expect(visit(key, "http://elsewhere.test")).rejects.toThrow();
  for (const [query, message, mayEdit] of [
    ["", PAINT, false],
    [`${key}x`, PAINT, false],
    [key, "{", true],
  ] as const) {
    const { socket, status } = await visit(query);
    expect(status).toMatchObject({ mayEdit });
    socket.send(message);
    expect((await once(socket, "close"))[0]).toBe(1008);
  }
  expect(readFileSync(join(folder, "yard.txt"), "utf8")).toBe(FILES["yard.txt"]);
  (await visit(key)).socket.send(PAINT);
  await expect.poll(() => readFileSync(join(folder, "yard.txt"), "utf8"), PATIENCE).toBe(".#.\n...\n");
});

test("a bundled game of an installed engine is not written to", async () => {
  const engine = scratchFolder({ "package.json": '{ "type": "module", "version": "1.0.0" }', "dist/client/a": "" });
  for (const [name, text] of Object.entries(FILES)) writeInto(engine, `content/yard/${name}`, text);
  for (const part of ["dist/bin", "dist/kernel.wasm"]) cpSync(builtPath(part), join(engine, part), { recursive: true });
  symlinkSync(builtPath("node_modules"), join(engine, "node_modules"), "junction");
  const { url, output } = await startServing(join(engine, "dist/bin/lockstride.js"), "dev", "yard", "--port", "0");
  const socket = new WebSocket(`${url.replace("http", "ws")}dev?${/dev=\S+/.exec(output.stdout)![0]}`);
  onTestFinished(() => socket.terminate());
  await once(socket, "open");
  socket.send(PAINT);
  await expect.poll(() => output.stdout, PATIENCE).toContain("yard.txt belongs to the installed engine");
  expect(readFileSync(join(engine, "content/yard/yard.txt"), "utf8")).toBe(FILES["yard.txt"]);
});

test("dev ends when it is told to just as its folder is deleted", async () => {
  await Promise.all(
    [2, 5, 10].map(async (delayMs) => {
      const folder = scratchFolder(FILES);
      const { child, outcome } = await startDev(folder);
      rmSync(folder, { recursive: true });
      setTimeout(() => child.kill(), delayMs);
      expect((await outcome).status).toBe(0);
    }),
  );
});

test("a friend's link has no key", () => {
  expect(describeLinks("http://192.168.1.7:8080/", "KEY", "луг").slice(1, 3)).toEqual([
    "  Play and edit:  http://192.168.1.7:8080/?room=%D0%BB%D1%83%D0%B3#dev=KEY",
    "  For a friend:   http://192.168.1.7:8080/?room=%D0%BB%D1%83%D0%B3",
  ]);
  expect(describeLinks("http://0.0.0.0:8080/", "KEY", "a")[1]).toContain("http://localhost:8080/?room=a#dev=KEY");
});
