import type { Kernel } from "../kernel/kernel.ts";
import type { FromRoom } from "../net/protocol.ts";
import { Session, type SessionMessage, type SessionOptions } from "../net/session.ts";
import type { Game } from "./game.ts";
import type { GameOptions } from "./joined.ts";
import { LockstepGame } from "./lockstep.ts";
import { ReplicatedGame } from "./replicated.ts";

/** `connect` gives a `socketTransport` for a server's room, or a `portTransport` for one in a worker. */
export interface JoinOptions extends Omit<SessionOptions, "kernelFingerprint"> {
  readonly kernel: Kernel;
  /** Whether the player's own commands show before the room has confirmed them. On, except for a room's owner. */
  readonly predict?: boolean;
}

export type AnyGame = LockstepGame | ReplicatedGame;

export function gameFor(session: Session, welcome: FromRoom<"welcome">, options: GameOptions): AnyGame {
  return new (welcome.mode === "replicated" ? ReplicatedGame : LockstepGame)(session, welcome, options);
}

/** Resolves once the state has come and the round trip is known. Otherwise it rejects with the reason. */
export function joinGame(options: JoinOptions): Promise<Game> {
  return new Promise((resolve, reject) => {
    let game: AnyGame | undefined;
    const message = (message: SessionMessage): void => {
      if (game) game.receive(message);
      else if (message.type === "welcome") game = gameFor(session, message, options);
      if (game?.ready) resolve(game);
    };
    const ended = (reason: string): void => {
      game?.ended(reason);
      reject(new Error(reason));
    };
    const session = new Session({ ...options, kernelFingerprint: options.kernel.fingerprint }, { message, ended });
    session.start();
  });
}
