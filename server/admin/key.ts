import { createHash, timingSafeEqual } from "node:crypto";
import type { Logger } from "pino";
import { UserError } from "../cli/errors.ts";
import { HttpError } from "../hosting/responses.ts";
import type { Call } from "../identity/endpoints.ts";
import { Throttle } from "../identity/throttle.ts";

export const TOKEN_VARIABLE = "LOCKSTRIDE_ADMIN_TOKEN";
const GUESSES_PER_MINUTE = 10;

/** Gives a check that throws an `HttpError` for anybody but the admin. Throws a `UserError` for a weak token. */
export function adminGuard(token: string, log: Logger): (call: Pick<Call, "token" | "address">) => void {
  if (!/^[\x21-\x7e]{16,}$/.test(token)) {
    throw new UserError(
      `${TOKEN_VARIABLE} must be at least 16 ASCII characters with no spaces; "openssl rand -hex 24" makes one`,
    );
  }
  const [wanted, guesses] = [digestOf(token), new Throttle(GUESSES_PER_MINUTE)];
  return ({ token: given, address }) => {
    // The right token is refused too, or the limit would hide nothing.
    if (guesses.isSpent(address)) throw new HttpError(429, "too many wrong tokens; try again in a minute");
    if (timingSafeEqual(digestOf(given), wanted)) return;
    guesses.take(address);
    log.warn({ address }, "somebody gave a wrong admin token");
    throw new HttpError(401, "that is not the admin token");
  };
}

/** Digests are all of one length, so comparing them does not give away the token's. */
function digestOf(token: string): Buffer {
  return createHash("sha256").update(token).digest();
}
