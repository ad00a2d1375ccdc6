export interface OutputOptions {
  readonly json?: boolean;
}

const writeOut = process.stdout.write.bind(process.stdout);

/** From now on only a result reaches standard output. Whatever else is printed there goes to standard error. */
export function reserveOutput(): void {
  process.stdout.write = process.stderr.write.bind(process.stderr);
}

/** Waits until all that has been printed has left the process. */
export async function flushOutput(): Promise<void> {
  await new Promise((resolve) => writeOut("", resolve));
  await new Promise((resolve) => process.stderr.write("", resolve));
}

/** Prints a command's one result: the object with `--json`, and the lines for people otherwise. */
export function printResult({ json }: OutputOptions, result: object, lines: readonly string[]): void {
  writeOut(`${json ? JSON.stringify(result) : printable(lines.join("\n"))}\n`);
}

/** Text may quote a user's file, whose control characters must not reach the terminal as commands. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

/** For text from a save or a replay, which must not be able to start a line of its own or reorder this one. */
export function oneLine(text: string): string {
  const escape = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, escape);
}
