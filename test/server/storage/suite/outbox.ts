import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import type { Storage } from "../../../../server/storage/storage.ts";
import { readWebhook, startDeliveries } from "../../../../server/storage/webhook.ts";
import { asAnother, eventually, recordingLog } from "../backings.ts";
import { addYard, startHolder, Yard } from "../yard.ts";

const KEY = Buffer.alloc(32, 7);

/** `statusOf` is given the number of the request. */
async function startReceiver(statusOf: (request: number) => number) {
  const heard: { headers: IncomingHttpHeaders; body: string; status: number }[] = [];
  const server = createServer(async (request, response) => {
    const [body, status] = [await text(request), statusOf(heard.length)];
    heard.push({ headers: request.headers, body, status });
    response.writeHead(status, { location: "/moved" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`;
  return { heard, webhook: readWebhook(url, { LOCKSTRIDE_WEBHOOK_SECRET: `whsec_${KEY.toString("base64")}` }) };
}

export function testOutbox(fresh: () => Promise<Storage>): void {
  async function withEvents(count: number, outbox = true) {
    const storage = await fresh();
    await addYard(storage, "a");
    const room = await (await Yard.take(await startHolder(storage, { outbox }), "a")).join("ann");
    const ticks = Array.from({ length: count }, () => room.act("ann", "build").capture().state.tick);
    await room.close();
    return {
      storage,
      ticks,
      waiting: () => storage.db.selectFrom("outbox").select("body").orderBy("serial").execute(),
    };
  }

  it("delivers signed events in order through failures, from two processes, under ids that stay the same", async () => {
    const { storage, ticks, waiting } = await withEvents(12);
    const { heard, webhook } = await startReceiver((request) => ({ 2: 500, 3: 307, 8: 404 })[request] ?? 204);
    for (const each of [storage, asAnother(storage)]) {
      const deliveries = startDeliveries(each, webhook, recordingLog().log, { everyMs: 10 });
      onTestFinished(() => deliveries.stop());
    }
    await eventually(async () => expect(await waiting()).toEqual([]));
    const accepted = heard.filter(({ status }) => status === 204).map(({ body }) => JSON.parse(body));
    const event = { room: "a", game: "yard", name: "build", identity: "ann" };
    expect(accepted).toMatchObject(ticks.map(() => ({ type: "acted", data: event })));
    expect(accepted.map(({ data }) => data.tick - accepted[0].data.tick)).toEqual(ticks.map((tick) => tick - ticks[0]));
    expect([heard.length, new Set(heard.map(({ headers }) => headers["webhook-id"])).size]).toEqual([15, 12]);
    for (const { headers, body } of heard) {
      const hmac = createHmac("sha256", KEY).update(`${headers["webhook-id"]}.${headers["webhook-timestamp"]}.${body}`);
      expect(headers["webhook-signature"]).toBe(`v1,${hmac.digest("base64")}`);
    }
  });

  it("keeps only the newest while the receiver is down, and backs off", async () => {
    const { storage, waiting } = await withEvents(12);
    const newest = (await waiting()).slice(-5);
    const { log, lines } = recordingLog();
    const deliveries = startDeliveries(storage, (await startReceiver(() => 503)).webhook, log, {
      everyMs: 10,
      mostEvents: 5,
    });
    await eventually(() => expect(lines.join()).toContain('"failures":4'));
    await deliveries.stop();
    expect(await waiting()).toEqual(newest);
    const logged = lines.map((line) => JSON.parse(line));
    expect(logged[0].dropped).toBe(7);
    expect(logged.find(({ failures }) => failures === 4).afterMs).toBeGreaterThanOrEqual(40);
  });

  it("stores nothing where there is no webhook", async () => {
    expect(await (await withEvents(2, false)).waiting()).toEqual([]);
  });
}
