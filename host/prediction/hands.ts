import type { Controls } from "../game/game.ts";
import { Buttons } from "../simulation/capsule.ts";
import { CommandError, type InputIntent } from "../simulation/commands.ts";

/** One tick's worth of the controls. */
export type Sample = Required<Omit<InputIntent, "kind" | "sequence">>;

const ANALOGUE = ["forward", "strafe", "yaw", "pitch"] as const;
const RELEASED: Sample = { forward: 0, strafe: 0, yaw: 0, pitch: 0, buttons: 0, seenTick: 0 };

/** Keeps what is held, and what has been pressed since the last sample, so that no press falls between two ticks. */
export class Hands {
  private held = RELEASED;
  private pressed = RELEASED;

  /** `seenTick` is the tick on the screen that the player is reacting to. */
  hold(controls: Controls, seenTick: number): void {
    const wrong = ANALOGUE.find((name) => !Number.isFinite(controls[name]));
    if (wrong) throw new CommandError(`control: ${wrong} must be a number`);
    const { forward, strafe, yaw, pitch, jump, crouch, fire } = controls;
    const buttons = (jump ? Buttons.jump : 0) | (crouch ? Buttons.crouch : 0) | (fire ? Buttons.fire : 0);
    const { held, pressed } = this;
    const fresh = buttons & ~held.buttons;
    this.held = { forward, strafe, yaw, pitch, buttons, seenTick };
    this.pressed = {
      // A shot goes where the player was aiming when they pressed.
      ...(fresh & ~pressed.buttons & Buttons.fire ? this.held : pressed),
      forward: (held.forward === 0 && forward) || pressed.forward,
      strafe: (held.strafe === 0 && strafe) || pressed.strafe,
      buttons: pressed.buttons | fresh,
    };
  }

  /** For a frame that comes with no new controls. */
  see(seenTick: number): void {
    this.held = { ...this.held, seenTick };
  }

  take(): Sample {
    const { held, pressed } = this;
    const { yaw, pitch, seenTick } = pressed.buttons & Buttons.fire ? pressed : held;
    const buttons = held.buttons | pressed.buttons;
    this.forgetPresses();
    return {
      forward: held.forward || pressed.forward,
      strafe: held.strafe || pressed.strafe,
      yaw,
      pitch,
      buttons,
      seenTick: buttons & Buttons.fire ? seenTick : 0,
    };
  }

  forgetPresses(): void {
    this.pressed = RELEASED;
  }
}
