import { isSpeed, MAX_SPEED, MIN_SPEED, type ClientMessage, type FromRoom } from "../net/protocol.ts";
import type { Session } from "../net/session.ts";
import type { Pace } from "./game.ts";

type Answer = "done" | "loaded";

interface Request {
  resolve(answer: FromRoom<Answer>): void;
  reject(error: Error): void;
}

/** An owner's saves and loads, which the room answers in order. */
export class Requests {
  private readonly open: Request[] = [];

  constructor(private readonly session: Session) {}

  send<Type extends Answer>(message: ClientMessage): Promise<FromRoom<Type>> {
    return new Promise((resolve, reject) => {
      if (this.session.ended !== undefined) throw new Error(this.session.ended);
      if (!this.session.welcome?.owner) throw new Error(`only the room's owner may ${message.type}`);
      this.open.push({ resolve: (answer) => resolve(answer as FromRoom<Type>), reject });
      this.session.outbox.send(message);
    });
  }

  answer(message: FromRoom<Answer | "failed">): void {
    if (message.type !== "failed") this.open.shift()?.resolve(message);
    else this.open.shift()?.reject(new Error(message.reason));
  }

  rejectAll(reason: string): void {
    for (const request of this.open.splice(0)) request.reject(new Error(reason));
  }
}

export function ownersPace(send: (message: ClientMessage) => void): Pace {
  const pace: Pace = {
    paused: false,
    speed: 1,
    set: ({ paused = pace.paused, speed = pace.speed }) => {
      if (!isSpeed(speed)) throw new RangeError(`the speed must be from ${MIN_SPEED} to ${MAX_SPEED}`);
      if (paused === pace.paused && speed === pace.speed) return;
      Object.assign(pace, { paused, speed });
      send({ type: "pace", paused, speedPercent: Math.round(speed * 100) });
    },
  };
  return pace;
}
