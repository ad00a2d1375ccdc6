import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import type { RoomListing } from "../../host/net/listings.ts";
import { builtPath, installedPath } from "../../server/installation.ts";

export const VAULT = installedPath("test/support/packs/vault");

/** A real `lockstride serve`, on loopback. */
export class Serving {
  url = "";
  log = "";
  readonly child: ChildProcess;
  readonly ready: Promise<this>;
  /** Its exit status. */
  readonly ended: Promise<number | null>;

  constructor(words: readonly string[]) {
    const child = (this.child = spawn(process.execPath, [builtPath("dist/bin/lockstride.js"), "serve", ...words]));
    child.stderr.on("data", (chunk) => (this.log += String(chunk)));
    // A drill that throws from a timer must not leave its servers running.
    const kill = (): boolean => child.kill("SIGKILL");
    process.on("exit", kill);
    child.on("close", () => process.off("exit", kill));
    this.ended = once(child, "close").then(() => child.exitCode);
    this.ready = new Promise((resolve, reject) => {
      child.stdout.on("data", (chunk) => {
        this.url ||= /http:\/\/\S+/.exec(String(chunk))?.[0] ?? "";
        if (this.url) resolve(this);
      });
      void this.ended.then((status) => reject(new Error(`the server ended with status ${status}: ${this.log}`)));
    });
  }

  get port(): string {
    return new URL(this.url).port;
  }

  async get<Answer>(path: string): Promise<Answer> {
    return (await (await fetch(this.url + path)).json()) as Answer;
  }

  rooms(): Promise<RoomListing[]> {
    return this.get("api/rooms");
  }

  /** Gives its id. */
  async createRoom(): Promise<string> {
    const request = { method: "POST", body: '{"game":"vault"}', headers: { "Content-Type": "application/json" } };
    return ((await (await fetch(`${this.url}api/rooms`, request)).json()) as RoomListing).id;
  }

  end(signal: NodeJS.Signals): Promise<number | null> {
    this.child.kill(signal);
    return this.ended;
  }
}

/** All that one drill starts, which ends with it. */
export class Site {
  private readonly endings: (() => unknown)[] = [];

  static async use<Result>(drill: (site: Site) => Promise<Result>): Promise<Result> {
    const site = new Site();
    try {
      return await drill(site);
    } finally {
      for (const ending of site.endings.reverse()) await ending();
    }
  }

  atEnd(ending: () => unknown): void {
    this.endings.push(ending);
  }

  serve(flags: readonly string[], port = "0"): Promise<Serving> {
    const server = new Serving([VAULT, "--port", port, ...flags]);
    this.atEnd(() => server.end("SIGKILL"));
    return server.ready;
  }
}
