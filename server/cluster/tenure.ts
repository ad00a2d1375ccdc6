import type { Logger } from "pino";
import type { Capture, Identity, Visitor, World } from "../../host/persistence/records.ts";
import { RoomError } from "../../host/room/errors.ts";
import type { StorageStatistics } from "../hosting/hosted-room.ts";
import { TryAgain } from "../hosting/try-again.ts";
import { Turns } from "../hosting/turns.ts";
import type { Closing, Keeper } from "../storage/keeper.ts";
import { askStorage, type StorageHealth } from "./asking.ts";

/** This process's hold on one room, from taking its lease to giving that up. */
export class Tenure {
  readonly isPersistent: boolean;
  /** Whether another process has taken the room. */
  isLost = false;
  private readonly turns = new Turns();

  /** A relay room has no `world`. */
  constructor(
    private readonly keeper: Keeper,
    private world: World | undefined,
    private readonly health: StorageHealth,
    private readonly log: Logger,
  ) {
    this.isPersistent = world !== undefined;
  }

  /** Gives it once, so that it is not kept in memory. */
  takeWorld(): World | undefined {
    const { world } = this;
    this.world = undefined;
    return world;
  }

  take(capture: Capture): void {
    this.keeper.take(capture);
  }

  /** Checks a character out, unless it is here already, in which case `seated` is set. Throws a `TryAgain`. */
  withCharacter(identity: Identity, admit: (visitor: Visitor, seated: boolean) => void): Promise<void> {
    return this.turns.take(identity, async () => {
      if (this.keeper.has(identity)) return admit({ identity }, true);
      const checkOut = (): Promise<Visitor> =>
        this.keeper.checkOut(identity).catch((error: unknown) => {
          throw error instanceof RoomError ? new TryAgain(error.message) : error;
        });
      admit(await askStorage(this.health, this.log, checkOut), false);
    });
  }

  giveBack(identity: Identity): void {
    this.keeper.giveBack(identity);
  }

  statistics(): StorageStatistics | undefined {
    const { flushLagMs, flushes, failedFlushes } = this.keeper;
    return this.isPersistent ? { flushLagMs, flushes, failedFlushes } : undefined;
  }

  /** False if the database has yet to take something that is still this process's to store. */
  async close(closing: Closing): Promise<boolean> {
    return (await this.keeper.close(closing)) || this.isLost;
  }
}
