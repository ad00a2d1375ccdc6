import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { builtPath } from "../../../server/installation.ts";
import { connect } from "../../../server/library.ts";
import { lockstride, startServing } from "../../support/command.ts";
import { scratchFolder } from "../../support/scratch.ts";

const TOKEN = "an-admin-token-that-is-long-enough-0123456789";
const PATIENCE = { timeout: 60_000, interval: 50 };

function setUp() {
  vi.stubEnv("LOCKSTRIDE_ADMIN_TOKEN", TOKEN);
  onTestFinished(() => void vi.unstubAllEnvs());
  const root = scratchFolder({
    "yard/game.yaml":
      "game: { id: yard }\nlocations: { yard: { map: yard.txt } }\ntypes: { stone: {} }\nplacements: { rock: { type: stone, at: [1, 1] } }",
    "yard/yard.txt": "........\n".repeat(8),
    "frost/mod.yaml":
      "mod: { id: frost, game: yard, wants: [spawn] }\ntypes: { yeti: {} }\n" +
      "placements: { cairn: { type: stone, at: [2, 2] }, yeti: { type: yeti, at: [3, 3] } }",
    "frost/snow.lua":
      'game.callbacks().enter(function()\n  if #game.entities("stone") < 3 then game.spawn("stone", { x = 4, y = 4 }) end\nend)',
    "thaw/mod.yaml": "mod: { id: thaw, game: yard, after: [frost] }",
  });
  const words = (...flags: string[]) => ["serve", join(root, "yard"), "--port", "0", ...flags];
  const mod = (name: string) => ["--mod", join(root, name)];
  return { words, mod, data: ["--data", join(root, "data")] };
}

async function play(words: string[]) {
  const server = await startServing(builtPath("dist/bin/lockstride.js"), ...words);
  const game = await connect(server.url, { name: "Ann" });
  onTestFinished(() => game.leave());
  const entities = () => (game.update(), game.snapshot().entities());
  return {
    server,
    entities,
    sees: (places: string) =>
      expect
        .poll(
          () =>
            entities()
              .map(({ x }) => x)
              .sort()
              .join(" "),
          PATIENCE,
        )
        .toBe(places),
    async admin(path: string, body?: object) {
      const headers = { authorization: `Bearer ${TOKEN}`, "content-type": "application/json" };
      const response = await fetch(`${server.url}api/admin/${path}`, {
        headers,
        method: body ? "POST" : "GET",
        body: JSON.stringify(body),
      });
      return { status: response.status, answer: await response.json() };
    },
    async stop() {
      server.child.kill();
      await server.outcome;
    },
  };
}

test("an operator grants, disables and enables a mod, which outlives its folder", async () => {
  const { words, mod, data } = setUp();
  const first = await play(words(...data, ...mod("frost"), ...mod("thaw")));
  const audit = async () => (await first.admin("audit")).answer.map(({ action }) => action).reverse();
  await expect.poll(audit, PATIENCE).toEqual(["register", "register", "refuse"]);
  await first.sees("1 2 3");
  await first.admin("mods/grant", { game: "yard", mod: "frost", capability: "spawn", granted: true });
  await first.sees("1 2 3 4");
  const ids = first
    .entities()
    .map(({ id }) => id)
    .sort();
  const turn = (name: string, enabled: boolean) => ({ room: "yard", mod: name, enabled });
  expect(await first.admin("mods/switch", turn("frost", false))).toMatchObject({
    status: 409,
    answer: { error: expect.stringContaining('"frost" must be given before') },
  });
  for (const name of ["thaw", "frost"]) await first.admin("mods/switch", turn(name, false));
  await first.sees("1");
  expect((await audit()).slice(3)).toEqual(["grant", "disable", "disable"]);
  await first.stop();

  const second = await play(words(...data, "--forget-mod", "thaw"));
  await second.sees("1");
  await second.admin("mods/switch", turn("frost", true));
  await second.sees("1 2 3 4");
  expect(
    second
      .entities()
      .map(({ id }) => id)
      .sort(),
  ).toEqual(ids);
  expect((await second.admin("mods")).answer).toMatchObject([{ id: "frost", wants: ["spawn"], granted: ["spawn"] }]);
});

test("with no storage, the command line grants", async () => {
  const { words, mod } = setUp();
  const [granted, bare] = await Promise.all([
    play(words(...mod("frost"), "--grant", "frost=spawn")),
    play(words(...mod("frost"))),
  ]);
  await granted.sees("1 2 3 4");
  await expect.poll(() => bare.server.output.stderr, PATIENCE).toMatch(/snow.lua:2.*has not been granted/);
  expect(await lockstride(...words("--grant", "frost=spawn"))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("the mods are: none"),
  });
});
