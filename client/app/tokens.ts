/** Reaching for the storage can itself throw, as in a frame whose cookies are blocked. */
export type OpenTabStorage = () => Pick<Storage, "getItem" | "setItem" | "removeItem">;

export interface KeptToken {
  readonly token: string;
  /** Names the page that was playing with it, unless that page has said that it is gone. */
  readonly holder?: string;
}

/** One room's token in one tab's storage. Where that is blocked, nothing is kept, and a reload is a new player. */
export class TokenStore {
  private readonly key: string;

  constructor(
    private readonly open: OpenTabStorage,
    room: string,
  ) {
    this.key = `lockstride.token.${room}`;
  }

  /** A duplicated tab starts with a copy of the storage, and must leave the seat to the page that still has it. */
  async reclaim(isOpen: (holder: string) => Promise<boolean>): Promise<string | undefined> {
    const kept = this.read();
    return kept?.holder !== undefined && (await isOpen(kept.holder)) ? undefined : kept?.token;
  }

  /** Whether the browser kept it. */
  write(kept: KeptToken | undefined): boolean {
    try {
      if (kept) this.open().setItem(this.key, JSON.stringify(kept));
      else this.open().removeItem(this.key);
      return true;
    } catch {
      return false;
    }
  }

  private read(): KeptToken | undefined {
    try {
      const { token, holder } = JSON.parse(this.open().getItem(this.key) ?? "{}") as Record<string, unknown>;
      return typeof token === "string" ? { token, holder: typeof holder === "string" ? holder : undefined } : undefined;
    } catch {
      return undefined;
    }
  }
}
