import { fileProblem, PackError } from "../errors.ts";

/**
 * The text of a file in UTF-8, or in UTF-16 with a byte order mark. Lines end in "\n", the mark is gone, and accented
 * letters have one spelling.
 */
export function readText(file: string, content: Uint8Array | string): string {
  const text = typeof content === "string" ? content : decode(file, content);
  if (text.includes("\0")) throw new PackError([fileProblem(file, "this is not a text file; save it as UTF-8")]);
  return text
    .replace(/^\uFEFF+/, "")
    .replace(/\r+\n|\r/g, "\n")
    .normalize();
}

function decode(file: string, bytes: Uint8Array): string {
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const lossy = new TextDecoder(encoding).decode(bytes);
    const lines = lossy.slice(0, lossy.indexOf("\uFFFD")).split("\n");
    const position = { file, line: lines.length, column: lines[lines.length - 1].length + 1 };
    throw new PackError([{ ...position, message: "this character is not valid UTF-8; save the file as UTF-8" }]);
  }
}
