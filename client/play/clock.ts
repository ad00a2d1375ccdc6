/** The time that effects run on. It follows the game's speed, and stands still while the game is paused. */
export interface Clock {
  seconds: number;
  /** Since the frame before. */
  elapsed: number;
}
