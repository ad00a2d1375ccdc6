import type { Game } from "../game/game.ts";
import { joinGame } from "../game/join.ts";
import { loadKernel, type Kernel } from "../kernel/kernel.ts";
import { serverAddress } from "../net/address.ts";
import type { Clock } from "../net/clock.ts";
import { socketTransport, type SocketLike } from "../net/transport.ts";
import type { Intent, PlayerId } from "../simulation/commands.ts";
import type { GameEvent } from "../simulation/events.ts";
import { messageOf } from "./plugin.ts";
import { packView, snapshotView, type Pack, type Snapshot } from "./views.ts";

export interface ConnectOptions {
  readonly name?: string;
  /** By default the room that the URL names, or else the server's first. */
  readonly room?: string;
  /** Returns to the seat of an earlier connection. */
  readonly token?: string;
  /** A guest's or an account's token, for a server that keeps characters. Without one, nothing of yours is kept. */
  readonly credential?: string;
  readonly spectate?: boolean;
  /** `false` shows only what the room has confirmed. */
  readonly predict?: boolean;
}

/** A place in a server's room. It reconnects by itself. */
export interface Connection {
  /** Another object after the server has reloaded its pack. */
  readonly pack: Pack;
  /** Zero for a spectator. It and the token change when a persistent room has been opened again. */
  readonly playerId: PlayerId;
  readonly token: string;
  readonly status: ConnectionStatus;
  /** Runs the ticks that are due. Nothing else moves the game on, so call it once a frame. */
  update(): Frame;
  /** The state as of the last `update`. */
  snapshot(): Snapshot;
  /** The events since the last call, each once. */
  drainEvents(): GameEvent[];
  /** Throws if the intent is malformed. If it is not legal, a `refused` event says why. */
  submit(intent: Intent): void;
  say(text: string): void;
  drainChat(): ChatLine[];
  /** Gives up the seat, and closes the socket. */
  leave(): void;
}

export interface ConnectionStatus {
  readonly state: "connecting" | "connected" | "reconnecting" | "ended";
  /** Why it is over, once it is. */
  readonly ended?: string;
  readonly roundTripMs: number;
  readonly desyncs: number;
}

/** What to draw: the moment `blend` (0 to 1) of the way from one tick's state to the next. */
export interface Frame {
  readonly previous: Snapshot;
  readonly current: Snapshot;
  readonly blend: number;
}

/** Other people wrote `name` and `text`, so show them as plain text. */
export interface ChatLine {
  readonly player: PlayerId;
  readonly name: string;
  readonly text: string;
}

/** How long a platform waits for the kernel. */
export const ANSWER_TIMEOUT_MS = 30_000;

export interface Platform {
  readonly clock: Clock;
  fetch(url: string): Promise<{ readonly status: number; arrayBuffer(): Promise<ArrayBuffer> }>;
  openSocket(url: string): SocketLike;
  /** What else could be wrong when a server cannot be reached. */
  readonly advice?: string;
}

/** Joins with the server's own kernel, which need not be that of this release. */
export async function connectOn(platform: Platform, url: string, options: ConnectOptions = {}): Promise<Connection> {
  const address = serverAddress(url);
  const { name = "Player", room = address.room, token = address.token, credential, spectate, predict } = options;
  const connect = (other = url) => socketTransport(platform.openSocket(serverAddress(other).socketUrl));
  try {
    const kernel = await fetchKernel(platform, `${address.baseUrl}api/kernel`);
    const who = { name, room, token, credential, spectate, predict };
    return connectionTo(await joinGame({ kernel, connect, clock: platform.clock, ...who }));
  } catch (cause) {
    const reason = messageOf(cause);
    const advice = reason === UNREACHED && platform.advice ? `; ${platform.advice}` : "";
    throw new Error(`cannot join ${address.baseUrl}: ${reason}${advice}`, { cause });
  }
}

/** In a socket's own words. A page is not told whether a server is down or has refused its origin. */
const UNREACHED = "the server could not be reached";

async function fetchKernel(platform: Platform, url: string): Promise<Kernel> {
  const response = await platform.fetch(url).catch((cause: unknown) => {
    throw new Error(UNREACHED, { cause });
  });
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (response.status === 200 && WebAssembly.validate(bytes)) return loadKernel(bytes);
  throw new Error(`it is not a Lockstride server: ${url} gave status ${response.status} and no kernel`);
}

function connectionTo(game: Game): Connection {
  return {
    get pack() {
      return packView(game.pack);
    },
    get status() {
      const { connection: state, ended, roundTripMs, desyncs } = game.status;
      return { state, ended, roundTripMs, desyncs };
    },
    get playerId() {
      return game.playerId;
    },
    get token() {
      return game.token;
    },
    update() {
      const { previous, current, blend } = game.update();
      return { previous: snapshotView(previous), current: snapshotView(current), blend };
    },
    snapshot: () => snapshotView(game.snapshot()),
    drainEvents: () => game.drainEvents(),
    submit: (intent) => game.submit(intent),
    say: (text) => game.say(text),
    drainChat: () => game.drainChat(),
    leave: () => game.leave(),
  };
}
