export const MAX_CALL_INSTRUCTIONS = 1_000_000;
/** For all the callbacks that follow one tick. */
export const MAX_TURN_INSTRUCTIONS = 5_000_000;
export const MAX_TURN_COMMANDS = 4096;
export const MAX_MEMORY_BYTES = 16 << 20;
/** For what counting misses, such as comparing long strings. A busy machine must not bring an honest script near it. */
export const MAX_CALL_MS = 3000;
export const MAX_TEXT_BYTES = 1000;

export const STUCK = `it ran for more than ${MAX_CALL_MS / 1000} seconds, and will not run again`;
