import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { builtPath } from "../../server/installation.ts";
import { scratchFolder } from "./scratch.ts";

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

function startNode(words: readonly string[], env = {}): Omit<RunningServer, "url"> {
  // A persistent game must not meet the data of another test, or the developer's own.
  const child = spawn(process.execPath, words, {
    env: { ...process.env, LOCKSTRIDE_DATA: join(scratchFolder(), "data"), ...env },
  });
  const output = { stdout: "", stderr: "" };
  child.stdout.on("data", (chunk) => (output.stdout += String(chunk)));
  child.stderr.on("data", (chunk) => (output.stderr += String(chunk)));
  const outcome = once(child, "close").then(() => ({ status: child.exitCode, ...output }));
  onTestFinished(async () => {
    // It has to be gone before its folder is.
    if (child.kill("SIGKILL")) await once(child, "exit");
  });
  return { child, output, outcome };
}

/** Runs the built command line to its end. */
export function lockstride(...words: string[]): Promise<Outcome> {
  return startNode([builtPath("dist/bin/lockstride.js"), ...words]).outcome;
}

/** Starts a Node program, and waits until it prints a URL. It is ended with the test. */
export function startServing(...words: string[]): Promise<RunningServer> {
  return startServingWith({}, ...words);
}

/** The same, with more variables in its environment. */
export async function startServingWith(env: NodeJS.ProcessEnv, ...words: string[]): Promise<RunningServer> {
  const { child, output, outcome } = startNode(words, env);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout?.on("data", (chunk) => {
      const found = /http:\/\/\S+/.exec(String(chunk));
      if (found) resolve(found[0]);
    });
    void outcome.then(({ stderr }) => reject(new Error(`it ended without serving: ${stderr}`)));
  });
  return { url, child, output, outcome };
}
