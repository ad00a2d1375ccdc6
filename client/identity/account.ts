import type { SignedIn } from "../../host/accounts/account.ts";
import { call, isRefused } from "./calls.ts";
import { read, write } from "./keychain.ts";

/** A token is renewed once this much of its life has passed. */
const RENEW_AFTER = 0.6;

export interface Held extends Omit<SignedIn, "expiresInMs"> {
  readonly renewAt: number;
  readonly expiresAt: number;
}

/** The account that this browser is signed in to on one server, if any. */
export class Account {
  private readonly key: string;
  private renewing?: Promise<void>;

  constructor(realm: string) {
    this.key = `lockstride.account.${realm}`;
  }

  get held(): Held | undefined {
    try {
      const held = JSON.parse(read(this.key) ?? "{}") as Held;
      return typeof held.credential === "string" ? held : undefined;
    } catch {
      return undefined;
    }
  }

  keep({ expiresInMs, ...signedIn }: SignedIn): void {
    const times = { renewAt: Date.now() + expiresInMs * RENEW_AFTER, expiresAt: Date.now() + expiresInMs };
    write(this.key, JSON.stringify({ ...signedIn, ...times } satisfies Held));
  }

  forget(): void {
    write(this.key, undefined);
  }

  /** Renews the token if that is due. It rejects only if the token has expired and may yet be renewed. */
  freshen(): Promise<void> {
    // A refresh token may be good for one use, so tabs take turns.
    this.renewing ??= (
      "locks" in navigator ? navigator.locks.request(this.key, () => this.renew()) : this.renew()
    ).finally(() => (this.renewing = undefined));
    return this.renewing;
  }

  private async renew(): Promise<void> {
    const { held } = this;
    if (!held?.refreshToken || Date.now() < held.renewAt) return;
    const { credential, refreshToken } = held;
    const isCurrent = (): boolean => this.held?.credential === credential;
    try {
      const renewed = await call<SignedIn>("account/renew", credential, { refreshToken });
      if (isCurrent()) this.keep({ refreshToken, ...renewed });
    } catch (error) {
      if (isRefused(error, 401)) {
        if (isCurrent()) write(this.key, JSON.stringify({ ...held, refreshToken: undefined }));
      } else if (Date.now() > held.expiresAt) throw error;
    }
  }
}
