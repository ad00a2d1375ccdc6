// PostgreSQL refuses NUL, and both databases would turn a lone surrogate into U+FFFD. Each is stored as a mark and four
// hex digits. The mark is a noncharacter, so ordinary text is stored as it is.
const UNSTORABLE = /[\0\uffff\p{Surrogate}]/gu;
const ESCAPED = /\uffff([0-9a-f]{4})/g;

export function escapeText(text: string): string {
  return text.replace(UNSTORABLE, (unit) => `\uffff${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function unescapeText(text: string): string {
  return text.replace(ESCAPED, (_, digits: string) => String.fromCharCode(parseInt(digits, 16)));
}
