// Requests follow Standard Webhooks 1.0, so that a receiver can check them with any of its libraries.
import { createHmac } from "node:crypto";
import { request as requestHttp, type OutgoingHttpHeaders } from "node:http";
import { request as requestHttps } from "node:https";
import type { Logger } from "pino";
import type { KernelSchema } from "../../host/kernel/schema.ts";
import type { EventKind } from "../../host/simulation/events.ts";
import { UserError } from "../cli/errors.ts";
import { Deliveries, type DeliveryLimits } from "./deliveries.ts";
import type { Storage } from "./storage.ts";

const SECRET_SETTING = "LOCKSTRIDE_WEBHOOK_SECRET";
const MIN_KEY_BYTES = 24;
const TIMEOUT_MS = 10_000;

/** What happens at the pace of players. Combat can make thousands of events a second. */
const WEBHOOK_EVENTS: readonly EventKind[] = [
  ...(["joined", "left", "signal", "itemGained", "itemLost", "itemUsed"] as const),
  ...(["questUnlocked", "questCompleted", "questFailed"] as const),
];

export interface Webhook {
  readonly url: URL;
  readonly key: Uint8Array;
}

/** Throws a `UserError`, which repeats neither the address nor the secret. */
export function readWebhook(address: string, environment: NodeJS.ProcessEnv): Webhook {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol !== "http:" && url?.protocol !== "https:")
    throw new UserError("--webhook must be an http or https URL");
  const encoded = /^(?:whsec_)?([A-Za-z0-9+/]+={0,2})$/.exec(environment[SECRET_SETTING]?.trim() ?? "")?.[1];
  const key = Buffer.from(encoded ?? "", "base64");
  if (key.length >= MIN_KEY_BYTES) return { url, key };
  throw new UserError(
    `--webhook needs ${SECRET_SETTING} in the environment: at least ${MIN_KEY_BYTES} bytes in base64, as from "openssl rand -base64 32"`,
  );
}

/** Reads a list with commas. Throws a `UserError`. */
export function readEventKinds(list: string | undefined, schema: KernelSchema): readonly EventKind[] {
  const kinds = list?.split(",").map((kind) => kind.trim()) ?? WEBHOOK_EVENTS;
  const known = schema.events.map(({ name }) => name);
  const unknown = kinds.find((kind) => !known.includes(kind));
  if (unknown !== undefined) throw new UserError(`there is no event "${unknown}"; the events are: ${known.join(", ")}`);
  return kinds as EventKind[];
}

export function startDeliveries(
  storage: Storage,
  webhook: Webhook,
  log: Logger,
  limits?: Partial<DeliveryLimits>,
): Deliveries {
  return new Deliveries(storage, (id, body, stopped) => post(webhook, id, body, stopped), log, limits);
}

export function signedHeaders(key: Uint8Array, id: string, seconds: number, body: string): OutgoingHttpHeaders {
  const signature = createHmac("sha256", key).update(`${id}.${seconds}.${body}`).digest("base64");
  return { "webhook-id": id, "webhook-timestamp": String(seconds), "webhook-signature": `v1,${signature}` };
}

/** A redirect is a failure, so events go nowhere but where the operator said. */
function post({ url, key }: Webhook, id: string, body: string, signal: AbortSignal): Promise<void> {
  const headers = {
    "content-type": "application/json",
    ...signedHeaders(key, id, Math.floor(Date.now() / 1000), body),
  };
  return new Promise((resolve, reject) => {
    const request = (url.protocol === "https:" ? requestHttps : requestHttp)(url, { method: "POST", headers, signal });
    const timer = setTimeout(() => request.destroy(new Error(`no answer in ${TIMEOUT_MS / 1000} seconds`)), TIMEOUT_MS);
    request.on("close", () => clearTimeout(timer));
    request.on("error", (error: NodeJS.ErrnoException) => reject(new Error(error.message || error.code)));
    request.on("response", (response) => {
      const { statusCode = 0 } = response.resume();
      if (statusCode >= 200 && statusCode < 300) resolve();
      else reject(new Error(`HTTP ${statusCode}`));
    });
    request.end(body);
  });
}
