import type { Logger } from "pino";
import { TryAgain } from "../hosting/try-again.ts";

const DOWN = "the server cannot reach its database; try again in a moment";

export interface StorageHealth {
  readonly isUp: boolean;
}

export function checkUp({ isUp }: StorageHealth): void {
  if (!isUp) throw new TryAgain(DOWN);
}

/** For work that somebody is waiting for. They are told at once if the database is down, and never its own words. */
export async function askStorage<Result>(
  health: StorageHealth,
  log: Logger,
  work: () => Promise<Result>,
): Promise<Result> {
  checkUp(health);
  try {
    return await work();
  } catch (error) {
    if (error instanceof TryAgain) throw error;
    log.warn({ err: error }, "a request to the database failed");
    throw new TryAgain(DOWN, { cause: error });
  }
}
