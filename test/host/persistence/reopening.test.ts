import { expect, it } from "vitest";
import { encode } from "../../../host/net/codec.ts";
import { roomMessage, type RoomMessage } from "../../../host/net/protocol.ts";
import type { Transport } from "../../../host/net/transport.ts";
import { accept } from "../../../host/room/connection.ts";
import { Room } from "../../../host/room/room.ts";
import { bodyOf, horde, kernel, Stage } from "../../support/room.ts";

const [A, B] = ["http://a.test/", "http://b.test/"];

/** Two servers, of which one has the room. A client starts with the first. */
class Servers extends Stage {
  holder = B;
  room = this.open();
  readonly dead = new Set<string>();
  readonly frozen = new Set<string>();
  readonly ends: Transport[] = [];
  private tokens = 0;

  open() {
    const room = new Room({
      kernel,
      pack: horde,
      clock: this.clock,
      world: { tick: 0, records: [] },
      newToken: () => `${++this.tokens}`,
    });
    room.start();
    return room;
  }

  join(identity: string) {
    return this.joinWith({ name: identity, credential: () => identity, connect: (url) => this.dial(url ?? A) });
  }

  private dial(url: string) {
    const [near, far] = this.link();
    const [send, close] = [far.send.bind(far), far.close.bind(far)];
    far.send = (bytes) => (this.frozen.has(url) ? undefined : send(bytes));
    far.close = (reason) => (this.frozen.has(url) ? undefined : close(reason));
    const tell = (message: RoomMessage) => far.send(encode(roomMessage, message));
    this.ends.push(far);
    if (this.dead.has(url)) far.close("nobody is listening");
    else if (url !== this.holder) tell({ type: "elsewhere", url: this.holder });
    else {
      tell({ type: "peers", urls: url === A ? [B, A] : [A, B] });
      accept(far, {
        clock: this.clock,
        admit: (line, hello) => this.room.admit(line, hello, { identity: hello.credential }),
      });
    }
    return near;
  }
}

it("sends a client to the room's server, and on to the one that takes the room over", async () => {
  const servers = new Servers();
  const [ann, bo] = [await servers.join("ann"), await servers.join("bo")];
  ann.leave();
  bo.submit({ kind: "stop" });
  servers.run(3000);
  servers.dead.add(B);
  for (const end of servers.ends) end.close("the line dropped");
  servers.run(8000);
  expect(bo.status.connection).toBe("reconnecting");
  [servers.holder, servers.room] = [A, servers.open()];
  servers.run(4000);
  expect([bo.status.connection, bo.playerId]).toEqual(["connected", 1]);
  const { x, y } = bodyOf(bo.snapshot(), 1);
  bo.submit({ kind: "move", x: x + 1, y });
  servers.run(1000);
  expect(bodyOf(servers.room.match.simulation.snapshot(), 1).x).toBeGreaterThan(x + 0.5);
  expect(bo.status.desyncs).toBe(0);
});

it("leaves a server that has gone silent for the one that takes over, within 15 seconds", async () => {
  const servers = new Servers();
  servers.holder = A;
  const ann = await servers.join("ann");
  servers.frozen.add(A);
  servers.run(8000);
  expect(ann.status.connection).toBe("reconnecting");
  [servers.holder, servers.room] = [B, servers.open()];
  servers.run(7000);
  expect([ann.status.connection, servers.room.playerCount]).toEqual(["connected", 1]);
});

it("gives an identity one seat, which its newest connection has", async () => {
  const servers = new Servers();
  const [first, second] = [await servers.join("ann"), await servers.join("ann")];
  expect([first.status.ended, second.playerId]).toEqual([expect.stringContaining("another window"), 1]);
  expect(servers.room.people()).toMatchObject([{ player: 1, identity: "ann", connected: true }]);
  servers.room.evict(1, "you have gone to another room");
  servers.run(300);
  expect([second.status.ended, servers.room.hasSeat("ann")]).toEqual(["you have gone to another room", false]);
  expect(servers.room.capture().characters.map(({ left }) => left)).toEqual([false, true]);
});
