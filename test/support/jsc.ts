// JavaScriptCore, Safari's engine, as a shell with no web platform round it.
import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import type { Program } from "./programs.ts";

export const JSC: Program = {
  setting: "LOCKSTRIDE_JSC",
  names: ["jsc"],
  usualPlaces: ["/System/Library/Frameworks/JavaScriptCore.framework/Versions/Current/Helpers/jsc"],
};

/** Safari has these and the shell does not. They handle well-formed text only. */
const TEXT_CODECS = `
  globalThis.TextDecoder ??= class {
    decode(view = new Uint8Array()) {
      const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
      return decodeURIComponent(Array.from(bytes, (byte) => "%" + byte.toString(16).padStart(2, "0")).join(""));
    }
  };`;

/** Runs a script, and gives what an expression then resolves to, by way of JSON. */
export async function evaluateInJsc(path: string, script: string, expression: string): Promise<unknown> {
  const folder = await mkdtemp(join(tmpdir(), "lockstride-jsc-"));
  const finished = new AbortController();
  onTestFinished(() => (finished.abort(), rm(folder, { recursive: true })));
  const file = join(folder, "script.js");
  const report = `(value) => print(JSON.stringify({ value })), (error) => print(JSON.stringify({ error: String(error) }))`;
  await writeFile(file, [TEXT_CODECS, script, `Promise.resolve(${expression}).then(${report})`].join(";\n"));
  const { stdout } = await promisify(execFile)(path, [file], { signal: finished.signal, maxBuffer: 1 << 24 });
  const { value, error } = JSON.parse(stdout) as { value?: unknown; error?: string };
  if (error !== undefined) throw new Error(`in jsc: ${error}`);
  return value;
}
