import type { Answer, Call, Calls } from "./views.ts";

const PATIENCE_SECONDS = 10;

type Result<Name extends keyof Calls> = Awaited<ReturnType<Calls[Name]>>;

/** Calls a replay's worker, and ends it when it stops answering. */
export class Sandbox {
  /** Why the worker was ended, once it has been. */
  ended?: string;
  private readonly waiting: { resolve(result: unknown): void; reject(error: Error): void }[] = [];
  /** Counted in beats and not read from a clock, so that a page that was suspended blames nobody. */
  private silentSeconds = 0;
  /** Until its first word the worker is still downloading or reading the file, and has run nothing from it. */
  private started = false;
  private readonly watchdog = setInterval(() => this.watch(), 1000);

  constructor(private readonly worker: Pick<Worker, "postMessage" | "addEventListener" | "terminate">) {
    worker.addEventListener("message", ({ data }: MessageEvent<Answer>) => this.hear(data));
    worker.addEventListener("error", ({ message }) =>
      this.end(`the viewer has failed: ${message || "it did not load"}`),
    );
  }

  call<Name extends keyof Calls>(name: Name, ...given: Parameters<Calls[Name]>): Promise<Result<Name>> {
    return new Promise((resolve, reject) => {
      if (this.ended !== undefined) throw new Error(this.ended);
      this.waiting.push({ resolve, reject });
      this.worker.postMessage({ name, given } satisfies Call<Name>);
    });
  }

  end(reason: string): void {
    this.ended ??= reason;
    clearInterval(this.watchdog);
    this.worker.terminate();
    for (const call of this.waiting.splice(0)) call.reject(new Error(reason));
  }

  private hear(answer: Answer): void {
    [this.started, this.silentSeconds] = [true, 0];
    if (answer === "working") return;
    if ("fault" in answer) this.waiting.shift()?.reject(new Error(answer.fault));
    else this.waiting.shift()?.resolve(answer.result);
  }

  private watch(): void {
    if (!this.started || this.waiting.length === 0 || ++this.silentSeconds <= PATIENCE_SECONDS) return;
    this.end(`the replay's kernel did not answer for ${PATIENCE_SECONDS} seconds, so it was ended`);
  }
}
