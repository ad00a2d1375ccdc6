// The rules for a seat's inputs, which keep a player to one step a tick however many they send.
import { BRIDGED_TICKS, MAX_INPUTS_PER_TICK } from "../simulation/capsule.ts";
import { COMMAND_KINDS, type PackedCommand } from "../simulation/commands.ts";

export const MAX_CREDITS = 8;
/** How many inputs a seat may have waiting, and how many ticks ahead one may be. Slow frames send theirs early. */
export const MAX_WAITING_INPUTS = 64;

const INPUT = COMMAND_KINDS.indexOf("input");

export function isInput({ kind }: Pick<PackedCommand, "kind">): boolean {
  return kind === INPUT;
}

/** A seat earns one credit a tick, and each step of its body spends one. It needs no state, so a relay room has it. */
export class InputCredits {
  private credits = MAX_CREDITS;
  private applied = 0;
  /** As the kernel counts them. */
  private silentTicks = 0;

  get balance(): number {
    return this.credits;
  }

  openTick(): void {
    this.credits = Math.min(this.credits + 1, MAX_CREDITS);
    this.applied = 0;
  }

  /** Pays for an input, if this tick can take another. */
  spend(): boolean {
    if (this.credits === 0 || this.applied === MAX_INPUTS_PER_TICK) return false;
    this.credits--;
    this.applied++;
    return true;
  }

  /** Pays for the tick if the body coasts through it. */
  closeTick(): void {
    if (this.applied > 0) this.silentTicks = 0;
    else if (this.silentTicks < BRIDGED_TICKS) this.silentTicks++;
    else this.credits--;
  }
}
