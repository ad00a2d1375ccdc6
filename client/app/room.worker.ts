// Single player's room: the same one that a server runs, on a thread of its own.
import { hostLocalRoom } from "../../host/game/local.ts";
import { loadKernel } from "../../host/kernel/kernel.ts";
import { systemClock } from "../../host/net/clock.ts";
import { portTransport } from "../../host/net/transport.ts";
import { decodePack } from "../../host/pack/encoding.ts";

/** The worker's first message. The rest belong to the transport. */
export interface RoomOrder {
  readonly kernel: Uint8Array;
  readonly pack: Uint8Array;
  readonly bots: number;
  readonly seed: number;
}

const transport = portTransport(self);

async function host({ kernel, pack, bots, seed }: RoomOrder): Promise<void> {
  const clock = systemClock<number>(self);
  hostLocalRoom({ kernel: await loadKernel(kernel), pack: decodePack(pack), transport, clock, bots, seed });
}

addEventListener(
  "message",
  ({ data }: MessageEvent<RoomOrder>) => void host(data).catch((error: Error) => transport.close(error.message)),
  { once: true },
);
