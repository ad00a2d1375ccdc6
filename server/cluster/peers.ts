const MOST_REMEMBERED = 1024;

/** The other processes on this database. */
export class Peers {
  alive: readonly string[] = [];
  /** The origin of each by its URL, for those that have gone too, since their pages are the ones that come here. */
  private readonly known = new Map<string, string>();

  constructor(private readonly ownUrl: string) {}

  /** It replaces a client's list, so it ends with this process. One that has always been alone keeps its URL to itself. */
  get forClients(): string[] {
    return this.known.size === 0 ? [] : [...this.alive, this.ownUrl];
  }

  /** Whether the list has changed. */
  update(urls: readonly string[]): boolean {
    const others = urls.filter((url) => url !== this.ownUrl);
    const hasChanged = others.join(" ") !== this.alive.join(" ");
    this.alive = others;
    for (const url of others) this.remember(url);
    return hasChanged;
  }

  remember(url: string): void {
    if (url === this.ownUrl) return;
    this.known.delete(url);
    this.known.set(url, new URL(url).origin);
    if (this.known.size > MOST_REMEMBERED) this.known.delete([...this.known.keys()][0]);
  }

  isTrusted(origin: string): boolean {
    return origin === new URL(this.ownUrl).origin || [...this.known.values()].includes(origin);
  }
}
