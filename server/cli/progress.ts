import type { OutputOptions } from "./output.ts";

const TERMINAL_INTERVAL_MS = 200;
const LOG_INTERVAL_MS = 3000;
const CLEAR_LINE = "\r\x1b[K";

export interface Progress {
  /** It is cheap enough to call after every step. */
  update(done: number): void;
  finish(): void;
}

/** Shows how far long work has come, on standard error. Short work, and work with `--json`, shows nothing. */
export function startProgress({ json }: OutputOptions, unit: string, total: number): Progress {
  const { stderr } = process;
  const intervalMs = stderr.isTTY ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS;
  let shownAt = performance.now();
  return {
    update(done) {
      if (json || performance.now() - shownAt < intervalMs) return;
      shownAt = performance.now();
      const line = `${done} of ${total} ${unit} (${Math.floor((done / total) * 100)}%)`;
      stderr.write(stderr.isTTY ? CLEAR_LINE + line : `${line}\n`);
    },
    finish() {
      if (!json && stderr.isTTY) stderr.write(CLEAR_LINE);
    },
  };
}
