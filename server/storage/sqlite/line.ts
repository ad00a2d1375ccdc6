import { Worker } from "node:worker_threads";
import type { Answer, Line, Lines } from "../driver.ts";

export type Request = { kind: "open" | "close" } | { kind: "query"; sql: string; parameters: unknown[] };
export type Reply = Answer | { readonly failure: string };

/** The one connection to a SQLite file, lent to one borrower at a time. */
export class SqliteLine implements Lines {
  readonly begin = "begin immediate";
  private readonly thread: Worker;
  /** The thread answers in order. */
  private readonly waiting: ((reply: Reply) => void)[] = [];
  private lastTurn: Promise<void> = Promise.resolve();
  private ended?: string;

  constructor(paths: { database: string; lock: string }) {
    const execArgv = ["--disable-warning=ExperimentalWarning"];
    this.thread = new Worker(new URL("./sqlite-thread.js", import.meta.url), { workerData: paths, execArgv });
    this.thread.on("message", (reply: Reply) => this.waiting.shift()?.(reply));
    this.thread.on("error", (error) => this.end(`SQLite's thread failed: ${error.message}`));
    this.thread.on("exit", () => this.end("the database is closed"));
  }

  async open(): Promise<void> {
    await this.ask({ kind: "open" });
  }

  async borrow(): Promise<Line> {
    const before = this.lastTurn;
    let release = (): void => undefined;
    this.lastTurn = new Promise((resolve) => (release = resolve));
    await before;
    return { query: (sql, parameters) => this.ask({ kind: "query", sql, parameters }), release };
  }

  async close(): Promise<void> {
    const line = await this.borrow();
    try {
      if (this.ended === undefined) await this.ask({ kind: "close" });
    } finally {
      await this.thread.terminate();
      line.release();
    }
  }

  private ask(request: Request): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.ended !== undefined) return reject(new Error(this.ended));
      this.thread.postMessage(request);
      this.waiting.push((reply) => ("failure" in reply ? reject(new Error(reply.failure)) : resolve(reply)));
    });
  }

  private end(reason: string): void {
    this.ended ??= reason;
    for (const answer of this.waiting.splice(0)) answer({ failure: this.ended });
  }
}
