import { concatenate } from "../../host/pack/encoding.ts";

export interface Progress {
  readonly receivedBytes: number;
  /** Zero if it is not known. */
  readonly totalBytes: number;
}

export interface Transfer {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

interface DownloadOptions extends Transfer, Pick<RequestInit, "cache"> {
  /** A proxy that compresses hides the length. */
  readonly totalBytes?: number;
}

export class NotFoundError extends Error {}

/** Rejects with a reason for the player, which names `what`. */
export async function download(url: string, what: string, options: DownloadOptions = {}): Promise<Uint8Array> {
  const response = await request(url, { signal: options.signal, cache: options.cache });
  if (response.status === 404) throw new NotFoundError(`this server has no ${what}`);
  if (!response.ok) throw new Error(`the server could not send the ${what} (HTTP ${response.status})`);
  const declared = response.headers.has("Content-Encoding") ? 0 : Number(response.headers.get("Content-Length"));
  const totalBytes = options.totalBytes ?? declared;
  const report = (receivedBytes: number): void => options.onProgress?.({ receivedBytes, totalBytes });
  return readBody(response, report).catch((cause: unknown) => {
    throw new Error(`the download of the ${what} was cut short`, { cause });
  });
}

export function request(url: string, init: RequestInit): Promise<Response> {
  return fetch(url, init).catch((cause: unknown) => {
    throw new Error("the server could not be reached", { cause });
  });
}

/** `received` hears how many bytes have come so far, and can throw to give up. */
export async function readBody({ body }: Response, received: (bytes: number) => void): Promise<Uint8Array> {
  const reader = body?.getReader();
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  received(0);
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    chunks.push(part.value);
    received((bytes += part.value.length));
  }
  return concatenate(chunks);
}
