import type { Kernel } from "../kernel/kernel.ts";
import { decode, encode, FormatError } from "../net/codec.ts";
import { clientMessage, roomMessage, type RoomMessage } from "../net/protocol.ts";
import type { Transport } from "../net/transport.ts";
import { MAX_NAME_BYTES } from "../simulation/commands.ts";
import type { Game } from "./game.ts";
import { LockstepGame } from "./lockstep.ts";

export interface JoinOptions {
  readonly kernel: Kernel;
  /** From `socketTransport` for a server's room, or `portTransport` for one in a worker. */
  readonly transport: Transport;
  /** The room's id. Without one, a server gives its first room. */
  readonly room?: string;
  readonly name: string;
  /** Milliseconds, as from `performance.now`. */
  readonly now: () => number;
}

/** Resolves once the player is in the game and the state has come. Otherwise it rejects with the reason. */
export function joinGame({ kernel, transport, room = "", name, now }: JoinOptions): Promise<Game> {
  return new Promise((resolve, reject) => {
    let game: LockstepGame | undefined;
    const end = (reason: string): void => {
      game?.end(reason);
      transport.close(reason);
      reject(new Error(reason));
    };
    const receive = (message: RoomMessage): void => {
      if (message.type === "goodbye") end(message.reason);
      else if (game) game.receive(message);
      else if (message.type === "welcome") game = new LockstepGame(transport, kernel, message, now);
      else throw new FormatError("the first must be a welcome");
      if (game && message.type === "state") resolve(game);
    };
    transport.listen({
      closed: end,
      message(bytes) {
        try {
          receive(decode(roomMessage, bytes));
        } catch (error) {
          end(`a message from the room cannot be used: ${error instanceof Error ? error.message : String(error)}`);
        }
      },
    });
    const hello = { kernelFingerprint: kernel.fingerprint, room, name: name.slice(0, MAX_NAME_BYTES) };
    transport.send(encode(clientMessage, { type: "hello", ...hello }));
  });
}
