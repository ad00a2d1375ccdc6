import type { Logger } from "pino";
import type { Kernel } from "../../host/kernel/kernel.ts";
import type { EventKind } from "../../host/simulation/events.ts";
import type { HostingFlags } from "../hosting/flags.ts";
import { openStorage } from "../storage/open.ts";
import type { Storage } from "../storage/storage.ts";
import { readEventKinds, readWebhook, startDeliveries } from "../storage/webhook.ts";

export interface Persistence {
  readonly storage: Storage;
  readonly outboxEvents?: readonly EventKind[];
  close(): Promise<void>;
}

/** Opens the database that the flags name, and starts delivering its outbox. Throws a `UserError`. */
export async function openPersistence(flags: HostingFlags, kernel: Kernel, log: Logger): Promise<Persistence> {
  const webhook = flags.webhook === undefined ? undefined : readWebhook(flags.webhook, process.env);
  const outboxEvents = webhook && readEventKinds(flags.webhookEvents, kernel.schema);
  const storage = await openStorage({ data: flags.data === false ? undefined : flags.data, database: flags.database });
  const deliveries = webhook && startDeliveries(storage, webhook, log);
  const close = async (): Promise<void> => {
    await deliveries?.stop();
    await storage.close();
  };
  return { storage, outboxEvents, close };
}
