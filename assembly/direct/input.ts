import { MAX_PITCH } from "../state/tables";

export const INPUT_WORDS = 7;
export const FULL_AXIS = 127;

export enum Button {
  Jump = 1,
  Crouch = 2,
  Fire = 4,
}

/** One tick of a player's controls. */
@final
@unmanaged
export class Input {
  sequence: i32;
  /** From `-FULL_AXIS` to `FULL_AXIS`. A positive `strafe` is to the right. */
  forward: i32;
  strafe: i32;
  yaw: i32;
  pitch: i32;
  buttons: i32;
  seenTick: i32;

  get moves(): bool {
    return (this.forward | this.strafe | (this.buttons & Button.Jump)) != 0;
  }

  /** Reads the words of a command. Gives whether they were in range. */
  read(words: usize): bool {
    this.sequence = load<i32>(words);
    this.forward = signedOf(load<u32>(words, 4));
    this.strafe = signedOf(load<u32>(words, 8));
    this.yaw = load<i32>(words, 12);
    this.pitch = signedOf(load<u32>(words, 16));
    this.buttons = load<i32>(words, 20);
    this.seenTick = load<i32>(words, 24);
    if (<u32>(this.sequence | this.yaw) > 0xffff || <u32>this.buttons > 0xff || this.seenTick < 0) return false;
    return isWithin(this.forward, FULL_AXIS) && isWithin(this.strafe, FULL_AXIS) && isWithin(this.pitch, MAX_PITCH);
  }
}

/** The sign is in the lowest bit. */
function signedOf(word: u32): i32 {
  return (<i32>(word >>> 1)) ^ -(<i32>(word & 1));
}

function isWithin(value: i32, most: i32): bool {
  return value >= -most && value <= most;
}
