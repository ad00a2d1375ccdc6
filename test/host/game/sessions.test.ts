import { describe, expect, test, vi } from "vitest";
import type { Game } from "../../../host/game/game.ts";
import type { LockstepGame } from "../../../host/game/lockstep.ts";
import type { Transport } from "../../../host/net/transport.ts";
import { COMMAND_KINDS } from "../../../host/simulation/commands.ts";
import { expectInStep } from "../../support/in-step.ts";
import { bodyOf, hello, horde, RawClient, SharedRoom, TICK_MS } from "../../support/room.ts";

/** A player's way to the room, which a test can break without either end being told. */
class Line {
  up = true;
  down = true;
  readonly ends: Transport[] = [];

  constructor(private readonly stage: SharedRoom) {}

  readonly connect = (): Transport => {
    const inner = this.stage.connect();
    this.ends.push(inner);
    return {
      bufferedBytes: 0,
      send: (message) => (this.up ? inner.send(message) : undefined),
      close: (reason) => (this.up ? inner.close(reason) : undefined),
      listen: (listener) =>
        inner.listen({
          message: (message) => (this.down ? listener.message(message) : undefined),
          closed: (reason) => (this.down ? listener.closed(reason) : undefined),
        }),
    };
  };
}

const closePage = (game: Game): void => (game as LockstepGame).session.end("the page was closed");

describe.each(["lockstep", "relay"] as const)("in %s mode", (mode) => {
  test("a dead line is noticed, and every command is applied once and in order after the return", async () => {
    const stage = new SharedRoom(horde, { mode });
    const closeTick = vi.spyOn(stage.room.authority.lineup.seats, "closeTick");
    const line = new Line(stage);
    const [bo, ada] = [await stage.join("Bo"), await stage.joinWith({ connect: line.connect, name: "Ada" })];
    const body = bodyOf(ada.snapshot(), ada.playerId).id;
    for (let x = 0; x < 400; x++) {
      // First the acknowledgements are lost, and then the commands too.
      line.down = x < 10;
      line.up = x < 30;
      ada.submit({ kind: "face", x, y: 0 });
      stage.run(20);
    }
    expect(ada.status.connection).toBe("reconnecting");
    line.up = line.down = true;
    stage.run(40_000, TICK_MS);
    const applied = closeTick.mock.results.flatMap((result) => (result.type === "return" ? result.value : []));
    const faces = applied.filter(({ kind }) => COMMAND_KINDS[kind] === "face").map(({ words }) => words[0] / 64);
    expect(faces).toEqual(Array.from({ length: 400 }, (_, x) => x));
    expect(ada.status).toMatchObject({ connection: "connected", reconnects: 1, desyncs: 0 });
    expect(ada.snapshot().player(ada.playerId)).toMatchObject({ present: true, body });
    expectInStep(stage, [ada, bo]);
  });

  test("a token takes the seat while the old socket looks alive, and its closing changes nothing", async () => {
    const stage = new SharedRoom(horde, { mode });
    const line = new Line(stage);
    const first = await stage.joinWith({ connect: line.connect, name: "Ada" });
    first.submit({ kind: "stop" });
    stage.run(5 * TICK_MS);
    line.down = false;
    const second = await stage.join("Other", { token: first.token });
    line.ends[0].close("late");
    line.down = true;
    const { id, x, y } = bodyOf(second.snapshot(), first.playerId);
    second.submit({ kind: "move", x: x + 4, y });
    stage.run(7000);
    expect(second).toMatchObject({ playerId: first.playerId, status: { reconnects: 0, connection: "connected" } });
    expect(second.snapshot().entity(id)?.x).toBeGreaterThan(x + 2);
    expect(first.status.ended).toContain("taken over");
    expect(stage.reports.map(({ kind }) => kind)).toEqual(["joined", "returned"]);
  });

  test("a hidden page keeps its seat, slows nobody, and catches up with one checkpoint", async () => {
    const stage = new SharedRoom(horde, { mode });
    const [ada, bo] = [await stage.join("Ada"), await stage.join("Bo")];
    const restore = vi.spyOn((ada as LockstepGame).replica, "restore");
    const from = stage.tick;
    stage.games.shift();
    stage.run(70_000, TICK_MS);
    expect(stage.tick).toBe(from + 700);
    expect(bo.status.confirmedTick).toBeGreaterThan(from + 690);
    stage.games.push(ada);
    stage.run(1000);
    expect(restore).toHaveBeenCalledTimes(1);
    expect(ada.status).toMatchObject({ reconnects: 0, desyncs: 0 });
    expectInStep(stage, [ada, bo]);
  });

  test("a spectator has no seat, and sees a player leave at the tick that everybody does", async () => {
    const stage = new SharedRoom(horde, { mode });
    const [ada, bo, cy] = [await stage.join("Ada"), await stage.join("Bo"), await stage.join("Cy", { spectate: true })];
    expect(cy).toMatchObject({ spectator: true, playerId: 0, token: "" });
    expect(() => cy.submit({ kind: "stop" })).toThrow("a spectator");
    ada.leave();
    stage.run(2000);
    const left = (game: Game): number[] => game.drainEvents().flatMap((one) => (one.kind === "left" ? [one.tick] : []));
    const seen = left(bo);
    expect(seen).toHaveLength(1);
    expect(left(cy)).toEqual(seen);
    expect([stage.room.playerCount, bo.status.spectators]).toEqual([1, 1]);
    expectInStep(stage, [bo, cy]);
  });
});

test("a seat is held for the grace period, and then its token gets a new one", async () => {
  const stage = new SharedRoom(horde, { graceMs: 5000 });
  const [ada, bo] = [await stage.join("Ada"), await stage.join("Bo")];
  closePage(ada);
  stage.run(4500);
  expect(bo.roster()).toMatchObject([{ name: "Ada", connected: false, pingMs: undefined }, { name: "Bo" }]);
  stage.run(1000);
  expect(bo.roster()).toMatchObject([{ name: "Bo" }]);
  expect((await stage.join("Ada", { token: ada.token })).token).not.toBe(ada.token);
});

test("a game that returns too late ends with the reason", async () => {
  const stage = new SharedRoom(horde, { graceMs: 1000 });
  const line = new Line(stage);
  const ada = await stage.joinWith({ connect: line.connect, name: "Ada" });
  line.ends[0].close("unplugged");
  stage.run(7000);
  expect(ada.status).toMatchObject({ connection: "ended", ended: "the seat is no longer held" });
});

test("a hello that comes late cannot displace a later one", () => {
  const stage = new SharedRoom();
  const [{ token, lease }] = stage.seatRaw().all("welcome");
  const [later, earlier] = [2, 1].map((attempt) => {
    const client = new RawClient(stage.connect());
    client.send(hello({ token, lease, attempt }));
    return client;
  });
  stage.run(TICK_MS);
  expect([later.closedBecause, earlier.closedBecause]).toEqual([undefined, "a later connection has the seat"]);
});

test("a fixed list of seats admits only their tokens, and never gives one up", async () => {
  const seats = ["Ada", "Bo"].map((name) => ({ name, token: `for ${name}` }));
  const stage = new SharedRoom(horde, { seats, graceMs: 100 });
  await expect(stage.join("Eve", { token: "guess" })).rejects.toThrow("a fixed list of seats");
  const bo = await stage.join("Anything", { token: "for Bo" });
  const { id } = bodyOf(bo.snapshot(), 2);
  expect(bo.roster()).toMatchObject([{ player: 2, name: "Bo" }]);
  bo.leave();
  stage.run(2000);
  expect(bodyOf((await stage.join("Bo", { token: "for Bo" })).snapshot(), 2).id).toBe(id);
});

test("the list of players has everybody's ping", async () => {
  const stage = new SharedRoom();
  stage.room.match.addBots(1);
  stage.delayMs = () => 40;
  const [ada] = [await stage.join("Ada"), await stage.join("Bo")];
  expect(ada.status.roundTripMs).toBe(80);
  stage.run(2000);
  expect(ada.roster()).toEqual([
    { player: 1, name: "Bot 1", bot: true, connected: true },
    { player: 2, name: "Ada", bot: false, connected: true, pingMs: 80 },
    { player: 3, name: "Bo", bot: false, connected: true, pingMs: 80 },
  ]);
});

test("chat is one plain line of bounded length, and only its writer hears that it came too fast", async () => {
  const stage = new SharedRoom();
  const [ada, raw] = [await stage.join("Ada"), stage.seatRaw()];
  for (const text of ["<b>a\nb\u202e", " ", "é".repeat(500), "3", "4", "5", "6"]) raw.send({ type: "chat", text });
  ada.say("hello");
  stage.run(TICK_MS);
  const said = ["<b>a b", "é".repeat(128), "3", "4", "5"].map((text) => ({ player: 2, name: "Raw", text }));
  expect(ada.drainChat()).toEqual([...said, { player: 1, name: "Ada", text: "hello" }]);
  expect(raw.all("chat")[5]).toMatchObject({ player: 0, name: "", text: "Not sent: you can say one line a second." });
});
