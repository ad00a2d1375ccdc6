import { WebSocket } from "ws";
import { z } from "zod";
import { ANSWER_TIMEOUT_MS, connectOn, type Connection, type ConnectOptions } from "../../host/library/connection.ts";
import { systemClock } from "../../host/net/clock.ts";
import { checked } from "./arguments.ts";

const schema = z
  .strictObject({
    name: z.string(),
    room: z.string(),
    token: z.string(),
    credential: z.string(),
    spectate: z.boolean(),
    predict: z.boolean(),
  })
  .partial();

/** Joins a server's room, and resolves once its pack and state have come. Otherwise it rejects with the reason. */
export async function connect(url: string, options: ConnectOptions = {}): Promise<Connection> {
  const platform = {
    clock: systemClock(globalThis),
    fetch: (url: string) => fetch(url, { signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) }),
    openSocket: (url: string) => new WebSocket(url, { perMessageDeflate: false }),
  };
  return connectOn(platform, url, checked("connect", schema, options));
}
