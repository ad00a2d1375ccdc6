import { FormatError } from "./codec.ts";

const MAX_PEERS = 32;
const RESTING_ROUNDS = 4;

/** Which server a session dials next. `undefined` is the one that it started with. */
export class Itinerary {
  url?: string;
  private peers: readonly string[] = [];
  private turn = 0;
  private readonly restingUntil = new Map<string | undefined, number>();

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

  /** After a welcome, so that the next loss begins with the servers that this one named first. */
  arrive(): void {
    this.turn = 0;
    this.restingUntil.clear();
  }

  /** Moves on to the next of them. One that was silent costs seconds to try, so it sits out a few rounds. */
  advance(wasSilent: boolean): void {
    if (wasSilent) this.restingUntil.set(this.url, this.turn + RESTING_ROUNDS * this.length);
    do this.url = [...this.peers, undefined][this.turn++ % this.length];
    while (this.turn <= (this.restingUntil.get(this.url) ?? 0));
  }
}

function checked(url: string): string {
  if (/^https?:\/\//.test(url) && URL.canParse(url)) return url;
  throw new FormatError("a server's URL must start with http or https");
}
