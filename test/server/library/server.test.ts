import { expect, onTestFinished, test, vi } from "vitest";
import { connect, loadPack, startServer } from "../../../server/library.ts";
import type { Connection, Plugin, Server, ServerOptions } from "../../../server/library.ts";

const pack = await loadPack("test/support/packs/workshop");
const PATIENT = { timeout: 60_000, interval: 10 };

async function serve(options: Partial<ServerOptions> = {}): Promise<Server> {
  const server = await startServer({ packs: [pack], port: 0, logLevel: "silent", ...options });
  onTestFinished(() => server.close());
  return server;
}

function blessings(game: Connection): number | undefined {
  return game.update().current.variable("blessed");
}

test.each(["lockstep", "relay", "replicated"] as const)(
  "in %s, a spectator sees what a player does and says",
  async (mode) => {
    const server = await serve({ mode });
    const ada = await connect(`${server.url}?room=workshop`, { name: "Ada" });
    const watcher = await connect(server.url, { spectate: true });
    expect([ada.pack, watcher.playerId]).toEqual([pack, 0]);
    ada.submit({ kind: "act", action: "bless", target: ada.snapshot().entity("friend")!.id });
    ada.say("hello");
    await expect.poll(() => [ada, watcher].map(blessings), PATIENT).toEqual([1, 1]);
    expect(watcher.drainEvents()).toContainEqual(expect.objectContaining({ kind: "acted", player: ada.playerId }));
    expect(watcher.drainChat()).toContainEqual({ player: ada.playerId, name: "Ada", text: "hello" });
    expect(server.rooms()).toMatchObject([{ id: "workshop", players: 1 }]);
    expect((await connect(`${server.url}?token=${ada.token}`)).playerId).toBe(ada.playerId);
    await server.close();
    await expect.poll(() => watcher.status.ended, PATIENT).toBe("the server is shutting down");
  },
);

test("a plugin that fails in one room goes on in another, and so do both rooms", async () => {
  const stopped: string[] = [];
  const plugin: Plugin = {
    name: "blesser",
    stop: (room) => stopped.push(room.pack.id),
    tick: (room) => room.submit({ kind: "setVariable", variable: "blessed", value: room.snapshot().tick }),
  };
  const onPluginFailure = vi.fn();
  const server = await serve({ packs: [pack, await loadPack("horde")], plugins: [plugin], onPluginFailure });
  const game = await connect(server.url);
  await expect.poll(() => blessings(game), PATIENT).toBeGreaterThan(5);
  expect(onPluginFailure.mock.calls).toMatchObject([[{ plugin: "blesser", tick: 1 }, "horde"]]);
  expect([server.rooms()[1].tick > 2, game.status.desyncs]).toEqual([true, 0]);
  expect(stopped).toEqual(["horde"]);
  await server.close();
  expect(stopped).toEqual(["horde", "workshop"]);
});

test("a relay refuses plugins by name", async () => {
  await expect(serve({ mode: "relay", plugins: [{ name: "weather", tick() {} }] })).rejects.toThrow('"weather"');
});

test("connect says why it cannot", async () => {
  const server = await serve();
  await expect(connect("localhost")).rejects.toThrow("is not a server's URL");
  await expect(connect(server.url, { room: "attic" })).rejects.toThrow('there is no room "attic"');
  await expect(connect(`${server.url}elsewhere/`)).rejects.toThrow("it is not a Lockstride server");
  await server.close();
  await expect(connect(server.url)).rejects.toThrow(`cannot join ${server.url}: the server could not be reached`);
});
