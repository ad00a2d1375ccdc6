import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { builtPath } from "../../server/installation.ts";

export interface Outcome {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface RunningServer {
  readonly url: string;
  readonly child: ChildProcess;
  /** What it has printed so far. */
  readonly output: Omit<Outcome, "status">;
  readonly outcome: Promise<Outcome>;
}

function startNode(words: readonly string[]): Omit<RunningServer, "url"> {
  const child = spawn(process.execPath, words);
  const output = { stdout: "", stderr: "" };
  child.stdout.on("data", (chunk) => (output.stdout += String(chunk)));
  child.stderr.on("data", (chunk) => (output.stderr += String(chunk)));
  const outcome = once(child, "close").then(() => ({ status: child.exitCode, ...output }));
  onTestFinished(() => void child.kill());
  return { child, output, outcome };
}

/** Runs the built command line to its end. */
export function lockstride(...words: string[]): Promise<Outcome> {
  return startNode([builtPath("dist/bin/lockstride.js"), ...words]).outcome;
}

/** Starts a Node program, and waits until it prints a URL. It is ended with the test. */
export async function startServing(...words: string[]): Promise<RunningServer> {
  const { child, output, outcome } = startNode(words);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout?.on("data", (chunk) => {
      const found = /http:\/\/\S+/.exec(String(chunk));
      if (found) resolve(found[0]);
    });
    void outcome.then(({ stderr }) => reject(new Error(`it ended without serving: ${stderr}`)));
  });
  return { url, child, output, outcome };
}
