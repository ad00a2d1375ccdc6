import type { ChatLine } from "../../host/net/session.ts";

export const MAX_CHAT_LINES = 100;
export const FRESH_MS = 15_000;
export const MAX_FRESH_LINES = 5;

export interface HeardLine extends ChatLine {
  readonly serial: number;
  readonly atMs: number;
}

/** What has been said during this visit. */
export class ChatLog {
  lines: readonly HeardLine[] = [];
  private serial = 0;

  take(lines: readonly ChatLine[], atMs: number): void {
    if (lines.length === 0) return;
    const heard = lines.map((line) => ({ ...line, serial: this.serial++, atMs }));
    this.lines = [...this.lines, ...heard].slice(-MAX_CHAT_LINES);
  }

  /** The lines that show while the chat is closed. */
  fresh(nowMs: number): HeardLine[] {
    return this.lines.slice(-MAX_FRESH_LINES).filter(({ atMs }) => nowMs - atMs < FRESH_MS);
  }
}
