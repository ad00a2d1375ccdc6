import { randomUUID } from "node:crypto";
import type { Logger } from "pino";
import type { LiveConnection } from "../../host/accounts/admin.ts";
import { plainText } from "../../host/net/plain-text.ts";
import { RoomError } from "../../host/room/errors.ts";
import { MAX_NAME_BYTES } from "../../host/simulation/commands.ts";
import { isLoopback } from "../hosting/admission.ts";
import type { Entrant, Pass } from "../hosting/extension.ts";
import { HttpError } from "../hosting/responses.ts";
import type { Storage } from "../storage/storage.ts";
import { ConnectionRows } from "./connections.ts";
import { bearerOf, type Bearer } from "./credentials.ts";
import type { Provider } from "./provider.ts";
import { objectionsTo, sanctionSerial, type Suspect } from "./sanctions.ts";
import { Throttle } from "./throttle.ts";

const SWEEP_MS = 1000;
const HELLOS_PER_MINUTE = 600;
/** While the database is down, a token that was in play this lately is taken on trust, and checked afterwards. */
const TRUSTED_MS = 120_000;
const UNCHECKED = -1;

export interface DoorOptions {
  readonly storage: Storage;
  readonly log: Logger;
  /** Without them credentials are ignored, and only addresses can be banned. */
  readonly identities: boolean;
  readonly provider?: Provider;
  readonly storageIsUp: () => boolean;
}

interface Inmate extends Suspect {
  readonly listing: LiveConnection;
  readonly end: Entrant["end"];
  /** The sanctions' serial when they were last found clear. */
  clearAt: number;
}

/** Decides who may connect, and ends the connections of those who no longer may, whichever process says so. */
export class Door {
  private readonly inside = new Set<Inmate>();
  /** When each token was last in play, oldest first. */
  private readonly lately = new Map<string, number>();
  private readonly hellos = new Throttle(HELLOS_PER_MINUTE);
  private readonly warnings = new Throttle(1);
  private readonly rows: ConnectionRows;
  private readonly timer = setInterval(() => void (this.waiting === 0 && this.sweep()), SWEEP_MS).unref();
  private sweeping = Promise.resolve();
  private waiting = 0;

  constructor(private readonly options: DoorOptions) {
    this.rows = new ConnectionRows(options.storage);
  }

  async enter({ credential, address, room, name, spectate, end }: Entrant): Promise<Pass> {
    if (!isLoopback(address) && !this.hellos.take(address)) {
      throw new Error(`an address may join at most ${HELLOS_PER_MINUTE} times a minute; try again`);
    }
    const bearer = await this.identify(credential);
    const clearAt = await this.check({ bearer, address });
    const who = { name: plainText(name, MAX_NAME_BYTES), identity: bearer?.identity ?? null, address };
    const listing = { ...who, id: randomUUID(), room, spectator: spectate, since: Date.now() };
    const inmate = { bearer, address, listing, end, clearAt };
    this.inside.add(inmate);
    return { identity: bearer?.identity, leave: () => void (this.inside.delete(inmate) && this.remember(inmate)) };
  }

  /** Carries out what has been decided so far. It never rejects: the next sweep tries again. */
  sweep(): Promise<void> {
    this.waiting++;
    return (this.sweeping = this.sweeping
      .then(() => this.enforce())
      .catch((error: unknown) => this.warn(error))
      .finally(() => this.waiting--));
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    this.inside.clear();
    if (this.options.storageIsUp()) await this.sweep();
  }

  private async identify(credential: string): Promise<Bearer | undefined> {
    if (!this.options.identities || credential === "") return undefined;
    return bearerOf(credential, this.options.provider).catch((error: unknown) => {
      throw error instanceof HttpError && error.status === 401 ? new RoomError(error.message) : error;
    });
  }

  private async check(suspect: Suspect): Promise<number> {
    const { storage, storageIsUp } = this.options;
    try {
      if (!storageIsUp()) throw new Error("the database is down");
      const serial = await sanctionSerial(storage.db);
      const [objection] = await objectionsTo(storage.db, [suspect]);
      if (objection === undefined) return serial;
      this.lately.delete(keyOf(suspect));
      throw new RoomError(objection);
    } catch (cause) {
      if (cause instanceof RoomError) throw cause;
      this.warn(cause);
      if (this.wasInPlay(keyOf(suspect))) return UNCHECKED;
      throw new Error("the server cannot reach its database; try again", { cause });
    }
  }

  private async enforce(): Promise<void> {
    const endings = await this.rows.publish([...this.inside].map(({ listing }) => listing));
    for (const inmate of this.inside) this.expel(inmate, endings.get(inmate.listing.id));
    if (this.inside.size === 0) return;
    const { db } = this.options.storage;
    const serial = await sanctionSerial(db);
    const suspects = [...this.inside].filter(({ clearAt }) => clearAt !== serial);
    for (const [index, objection] of (await objectionsTo(db, suspects)).entries()) {
      suspects[index].clearAt = serial;
      this.expel(suspects[index], objection);
    }
  }

  private expel(inmate: Inmate, reason?: string): void {
    if (reason === undefined) return;
    this.inside.delete(inmate);
    this.lately.delete(keyOf(inmate));
    inmate.end(reason);
  }

  private remember(suspect: Suspect): void {
    for (const [key, at] of this.lately) {
      if (performance.now() - at < TRUSTED_MS) break;
      this.lately.delete(key);
    }
    this.lately.delete(keyOf(suspect));
    this.lately.set(keyOf(suspect), performance.now());
  }

  private wasInPlay(key: string): boolean {
    const isRecent = performance.now() - (this.lately.get(key) ?? -Infinity) < TRUSTED_MS;
    return isRecent || [...this.inside].some((inmate) => keyOf(inmate) === key);
  }

  private warn(error: unknown): void {
    if (this.warnings.take("")) this.options.log.warn({ err: error }, "bans and revocations cannot be read");
  }
}

function keyOf({ bearer, address = "" }: Suspect): string {
  return bearer?.tokenId ?? address;
}
