const MOST_ORIGINS = 1024;

/** The other processes on this database. */
export class Peers {
  urls: readonly string[] = [];
  /** Of those that have gone too, since their pages are the ones that come here. */
  private readonly origins = new Set<string>();

  /** Whether the list has changed. */
  update(urls: readonly string[]): boolean {
    const hasChanged = urls.join(" ") !== this.urls.join(" ");
    this.urls = urls;
    for (const url of urls) this.trust(url);
    return hasChanged;
  }

  trust(url: string): void {
    const { origin } = new URL(url);
    this.origins.delete(origin);
    this.origins.add(origin);
    if (this.origins.size > MOST_ORIGINS) this.origins.delete([...this.origins][0]);
  }

  isTrusted(origin: string): boolean {
    return this.origins.has(origin);
  }
}
