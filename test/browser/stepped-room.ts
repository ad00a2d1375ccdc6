// A page and its room on clocks that only the test moves, so that a slow machine changes no result.
import type { Page } from "playwright-core";
import { transportPair } from "../../host/net/transport.ts";
import { Room, type RoomOptions } from "../../host/room/room.ts";
import { ManualClock } from "../support/clock.ts";
import { kernel } from "../support/kernel.ts";
import { horde } from "../support/room.ts";

export const SLICE_MS = 20;

export interface SteppedRoom {
  readonly room: Room;
  /** Lets time pass for both. The page's game is kept up to date, and is drawn only by `lockstride.step()`. */
  readonly pass: (ms: number) => Promise<void>;
}

/** Call it before the page is opened. Its socket then leads to this room, whichever server it came from. */
export async function stepRoom(page: Page, options: Partial<RoomOptions> = {}): Promise<SteppedRoom> {
  const clock = new ManualClock();
  const room = new Room({ kernel, pack: horde, clock, seed: 1, newToken: () => crypto.randomUUID(), ...options });
  const inFlight: (() => void)[] = [];
  room.start();
  await page.routeWebSocket("**/ws", (socket) => {
    const [near, far] = transportPair((deliver) => inFlight.push(deliver));
    near.listen({ message: (bytes) => socket.send(Buffer.from(bytes)), closed: () => void socket.close() });
    socket.onMessage((bytes) => near.send(new Uint8Array(bytes as Buffer)));
    room.accept(far);
  });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.addInitScript(() => void (globalThis.requestAnimationFrame = () => 0));
  const pass = async (ms: number): Promise<void> => {
    for (let passed = 0; passed < ms; passed += SLICE_MS) {
      await page.clock.runFor(SLICE_MS);
      clock.advance(SLICE_MS);
      // Messages cross only while the two clocks agree.
      while (inFlight.length > 0) inFlight.shift()!();
      await page.evaluate(() => void globalThis.lockstride?.game.update());
    }
  };
  return { room, pass };
}
