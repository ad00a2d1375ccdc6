import { GUEST_TOKEN } from "../../host/accounts/account.ts";
import { isStored, randomToken, read, write } from "./keychain.ts";

/** The guest that this browser is on one server. */
export class Guest {
  private readonly key: string;

  constructor(realm: string) {
    this.key = `lockstride.guest.${realm}`;
  }

  /** Whether the token outlives the page. */
  get isKept(): boolean {
    return isStored(this.key);
  }

  /** Makes one if there is none. */
  token(): string {
    if (!GUEST_TOKEN.test(read(this.key) ?? "")) write(this.key, randomToken());
    return read(this.key)!;
  }

  /** Unless another tab has replaced it already. */
  forget(token: string): void {
    if (read(this.key) === token) write(this.key, undefined);
  }
}
