// The whole of `lockstride/client`, for a page or a worker with a renderer of its own.
import { ANSWER_TIMEOUT_MS, connectOn, type Connection, type ConnectOptions } from "../host/library/connection.ts";
import { systemClock } from "../host/net/clock.ts";

export type { ChatLine, Connection, ConnectionStatus, ConnectOptions, Frame } from "../host/library/connection.ts";
export type { Pack, Snapshot } from "../host/library/views.ts";
export type { EntityId, Intent, PlayerId } from "../host/simulation/commands.ts";
export type { EventKind, GameEvent } from "../host/simulation/events.ts";
export type { EntityView, LocationView, PlayerView } from "../host/simulation/snapshot.ts";

/** Joins a server's room, and resolves once its pack and state have come. Otherwise it rejects with the reason. */
export function connect(url: string, options?: ConnectOptions): Promise<Connection> {
  const origin = globalThis.location?.origin;
  const platform = {
    clock: systemClock(globalThis),
    fetch: (url: string) => fetch(url, { signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) }),
    openSocket(url: string) {
      if (typeof WebSocket === "function") return new WebSocket(url);
      throw new Error('there is no WebSocket here; in Node, import "connect" from "lockstride"');
    },
    advice: origin && `if it is running, it may need --allow-origin ${origin}`,
  };
  return connectOn(platform, url, options);
}
