import { FormatError } from "./codec.ts";

const MAX_PEERS = 32;

/** Which server a session dials next. `undefined` is the one that it started with. */
export class Itinerary {
  url?: string;
  private peers: readonly string[] = [];
  private turn = 0;

  /** How many servers there are to try. */
  get length(): number {
    return this.peers.length + 1;
  }

  learn(urls: readonly string[]): void {
    this.peers = urls.slice(0, MAX_PEERS).map(checked);
  }

  goTo(url: string): void {
    this.url = checked(url);
  }

  /** Moves on to the next of them. */
  advance(): void {
    this.url = [undefined, ...this.peers][this.turn++ % this.length];
  }
}

function checked(url: string): string {
  if (/^https?:\/\//.test(url) && URL.canParse(url)) return url;
  throw new FormatError("a server's URL must start with http or https");
}
