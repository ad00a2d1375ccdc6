// What must work in a project that has the package, however it came there. It runs the examples of docs/library.md.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { build } from "vite";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { installedPath } from "../../server/installation.ts";
import { launchBrowser } from "../support/browser.ts";
import { startServing } from "../support/command.ts";
import { writeInto } from "../support/scratch.ts";
import { runIn } from "./project.ts";

const manual = readFileSync(installedPath("docs/library.md"), "utf8");
const examples = new Map(
  [...manual.matchAll(/^```\w+\n(?:\/\/|#) (\S+)\n(.*?)^```/gms)].map(([, name, text]) => [name, text]),
);

/** The compiler must object to each marked line, which it would not if the types had decayed to `any`. */
const MISUSE = `
import { createGame, loadPack, type Snapshot } from "lockstride";
import { connect } from "lockstride/client";
const game = await createGame({ pack: await loadPack("horde") });
export const shared: Snapshot = (await connect("")).snapshot();
// @ts-expect-error
game.join("Ada").submit({ kind: "remove", target: 1 });
// @ts-expect-error
game.snapshot().entities()[0].animation === "dance";
// @ts-expect-error
(await connect("")).submit({ kind: "move" });
`;

export function testUses(project: string): void {
  const command = join(project, "node_modules/.bin/lockstride");
  const node = (...words: string[]): Promise<string> => runIn(project, process.execPath, ...words);
  beforeAll(() => examples.forEach((text, name) => writeInto(project, name, text)));

  test.each(["headless.js", "server.js"])("%s prints what its comments say, and ends", async (name) => {
    const promised = [...examples.get(name)!.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, line]) => line);
    expect(promised).not.toEqual([]);
    expect((await node(name)).split("\n").slice(-promised.length - 1, -1)).toEqual(promised);
  });

  test("the manual's commands run its plugins, and verify the replay without them", async () => {
    const [sim, replay] = manual.match(/(?<=^lockstride ).*/gm)!.map((line) => line.split(" "));
    const played = await node(command, ...sim);
    expect(played).toContain("A heart for Hunter");
    const verified = JSON.parse(await node(command, ...replay, "--json")) as { tick: number; hash: string };
    expect(played).toContain(`Tick ${verified.tick}, hash ${verified.hash}`);
    expect(verified).toMatchObject({ players: [{ name: "Hunter", variables: { kills: expect.toSatisfy(Boolean) } }] });
  });

  test.each([
    ["node16", "node16"],
    ["esnext", "bundler"],
  ])("the examples type-check as %s modules under %s resolution", async (module, moduleResolution) => {
    const strict = { strict: true, checkJs: true, noEmit: true, types: [], target: "es2022", lib: ["es2022", "dom"] };
    const compilerOptions = { ...strict, skipDefaultLibCheck: true, module, moduleResolution };
    writeInto(project, "misuse.ts", MISUSE);
    writeInto(project, "tsconfig.json", JSON.stringify({ compilerOptions, include: ["*.js", "*.ts"] }));
    const listed = await node(installedPath("node_modules/typescript/bin/tsc"), "--listFiles");
    for (const name of ["page.js", "hunter.ts", "index.d.ts", "client.d.ts"]) expect(listed).toContain(name);
  });

  test("a new game is served by dev, with a plugin, and follows an edit", async () => {
    await node(command, "new", "my-game");
    const plugin = writeInto(project, "seat.mjs", 'export const start = (room) => room.addBot("Ada");');
    const { url } = await startServing(command, "dev", join(project, "my-game"), "--port", "0", "--plugin", plugin);
    const get = async (path: string): Promise<string> => (await fetch(new URL(path, url))).text();
    expect(await get(/<script[^>]* src="(.*?)"/.exec(await get(""))![1])).toContain("WebSocket");
    expect(JSON.parse(await get("api/rooms"))).toMatchObject([{ id: "my-game", players: 1 }]);
    const rules = readFileSync(join(project, "my-game/game.yaml"), "utf8");
    writeInto(project, "my-game/game.yaml", rules.replace(/title: .*/, "title: Edited"));
    await expect.poll(() => get("api/games"), { timeout: 60_000 }).toContain("Edited");
  });

  test("a bundled page with its own renderer plays on serve, from an allowed origin only", async () => {
    const port = await serveFolder(join(project, "site"));
    const allowed = `http://127.0.0.1:${port}`;
    const { url } = await startServing(command, "serve", "horde", "--port", "0", "--allow-origin", allowed);
    await bundlePage(project, `${examples.get("page.js")!.replace("http://127.0.0.1:8080/", url)}window.game = game;`);
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();

    await page.goto(allowed);
    await page.waitForFunction("window.game?.snapshot().player(game.playerId)");
    await page.click("canvas", { position: { x: 302, y: 362 } });
    const pixel = "document.querySelector('canvas').getContext('2d').getImageData(302, 362, 1, 1).data";
    await page.waitForFunction(`${pixel}.join() === "0,0,255,255"`);

    const refused = page.waitForEvent("pageerror");
    await page.goto(`http://localhost:${port}`);
    expect((await refused).message).toContain(`--allow-origin http://localhost:${port}`);
  });
}

async function serveFolder(folder: string): Promise<number> {
  const http = createServer(sirv(folder, { dev: true })).listen(0, "127.0.0.1");
  onTestFinished(() => void http.close().closeAllConnections());
  await once(http, "listening");
  return (http.address() as AddressInfo).port;
}

async function bundlePage(project: string, script: string): Promise<void> {
  writeInto(project, "page/main.js", script);
  writeInto(project, "page/index.html", '<script type="module" src="./main.js"></script>');
  const root = join(project, "page");
  await build({ root, configFile: false, logLevel: "warn", build: { outDir: "../site", emptyOutDir: true } });
}
