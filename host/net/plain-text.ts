/** One line of at most so many bytes of UTF-8, without control characters or those that reorder text. */
export function plainText(text: string, mostBytes: number): string {
  const line = text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, " ").trim();
  return line.slice(0, new TextEncoder().encodeInto(line, new Uint8Array(mostBytes)).read);
}
