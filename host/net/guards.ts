/** What a room allows each connection. */
export interface Guards {
  readonly messageBytes: number;
  /** Also the largest burst. */
  readonly messagesPerSecond: number;
  readonly helloTimeoutMs: number;
  /** How long a client may leave a ping unanswered. */
  readonly heartbeatTimeoutMs: number;
  /** What a client may leave unread, besides the pack and its checkpoints. */
  readonly unreadBytes: number;
  /** A client that asks for more waits for them. */
  readonly checkpointsPerMinute: number;
}

export const DEFAULT_GUARDS: Guards = {
  messageBytes: 16 * 1024,
  messagesPerSecond: 120,
  helloTimeoutMs: 10_000,
  heartbeatTimeoutMs: 20_000,
  unreadBytes: 4 << 20,
  checkpointsPerMinute: 30,
};

export function withDefaults(guards: Partial<Guards> = {}): Guards {
  const given = Object.entries(guards).filter(([, value]) => value !== undefined);
  return { ...DEFAULT_GUARDS, ...Object.fromEntries(given) };
}

export function oversized({ messageBytes }: Guards): string {
  return `a message can hold at most ${messageBytes} bytes`;
}
