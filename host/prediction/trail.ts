import { BRIDGED_TICKS, Buttons, type Capsule } from "../simulation/capsule.ts";
import { packCommand, type PlayerId } from "../simulation/commands.ts";
import type { Simulation } from "../simulation/simulation.ts";

/** An input that the room has yet to acknowledge. */
export interface SentInput {
  readonly sequence: number;
  /** The tick that it asked for. */
  readonly tick: number;
  readonly words: readonly number[];
  /** Whether it asks for movement, which cancels an order. */
  readonly moves: boolean;
}

export function isAtRest({ velocityX, velocityY, velocityZ, grounded }: Capsule): boolean {
  return grounded && velocityX === 0 && velocityY === 0 && velocityZ === 0;
}

/** Where a body is expected to be after each tick, from the authority's latest on. */
export class Trail {
  readonly firstTick: number;
  private readonly capsules: Capsule[] = [];

  /** Replays the inputs on a state in which the player's body is `start`, and leaves that state as it was. */
  constructor(
    simulation: Simulation,
    player: PlayerId,
    readonly start: Capsule,
    inputs: readonly SentInput[],
    lastTick: number,
  ) {
    this.firstTick = simulation.tick;
    try {
      this.replay(simulation, player, inputs, lastTick);
    } finally {
      simulation.writeCapsule(player, start);
    }
  }

  get lastTick(): number {
    return this.firstTick + this.capsules.length - 1;
  }

  /** Past either end, it is that end. */
  at(tick: number): Capsule {
    return this.capsules[Math.min(Math.max(tick, this.firstTick), this.lastTick) - this.firstTick];
  }

  /** An input that has missed its tick still counts for it, so that being late changes nothing that is drawn. */
  private replay(simulation: Simulation, player: PlayerId, inputs: readonly SentInput[], lastTick: number): void {
    let [capsule, silentTicks, next] = [this.start, this.start.silentTicks, 0];
    const move = (words: readonly number[], tick: number): void => {
      simulation.moveCapsule(player, words, Math.max(1, tick - this.firstTick));
      capsule = simulation.readCapsule(player) ?? capsule;
    };
    for (let tick = this.firstTick; tick <= Math.max(lastTick, this.firstTick); tick++) {
      const before = next;
      while (next < inputs.length && inputs[next].tick <= tick) move(inputs[next++].words, tick);
      if (next > before) silentTicks = 0;
      else if (tick > this.firstTick && silentTicks++ >= BRIDGED_TICKS && !isAtRest(capsule)) {
        move(coastingWords(simulation, capsule), tick);
      }
      this.capsules.push(capsule);
    }
  }
}

function coastingWords({ pack }: Simulation, { yaw, pitch, crouched }: Capsule): readonly number[] {
  return packCommand(pack, 0, { kind: "input", sequence: 0, yaw, pitch, buttons: crouched ? Buttons.crouch : 0 }).words;
}
