const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const VALUES = Uint8Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)));

/** White space is ignored. `refuse` is given the first character that is not a digit. */
export function fromBase64(text: string, refuse: (stray: string) => never): Uint8Array {
  const digits = text.replace(/\s+/g, "").replace(/={1,2}$/, "");
  const stray = /[^A-Za-z0-9+/]/.exec(digits);
  if (stray) refuse(stray[0]);
  const bytes = new Uint8Array(Math.floor((digits.length * 3) / 4));
  for (let at = 0, length = 0, bits = 0, held = 0; at < digits.length; at++) {
    held = (held << 6) | VALUES[digits.charCodeAt(at)];
    if ((bits += 6) >= 8) bytes[length++] = held >> (bits -= 8);
  }
  return bytes;
}
