import type { IncomingMessage } from "node:http";
import { z } from "zod";
import type { RoomRequest } from "../../host/net/listings.ts";
import { originFault, type AdmissionOptions } from "./admission.ts";
import { HttpError } from "./responses.ts";

const MAX_BODY_BYTES = 1024;
const BODY_TIMEOUT_MS = 10_000;

const roomRequest = z.object({
  game: z.string(),
  name: z.string().optional(),
  unlisted: z.boolean().optional(),
  mode: z.string().optional(),
});

/** Reads a request to create a room. Throws an `HttpError`. */
export async function readRoomRequest(request: IncomingMessage, options: AdmissionOptions): Promise<RoomRequest> {
  if (originFault(request, options)) throw new HttpError(403, "a page of another site may not create a room");
  // Another site can send this type only after a preflight, which is never granted.
  if (!/^application\/json\s*(;|$)/i.test(request.headers["content-type"] ?? "")) {
    throw new HttpError(415, "the request must be application/json");
  }
  const body = await readBody(request, MAX_BODY_BYTES);
  try {
    return roomRequest.parse(JSON.parse(body));
  } catch {
    throw new HttpError(400, 'the request must be like {"game": "ID", "name": "TEXT", "unlisted": false}');
  }
}

export function readBody(request: IncomingMessage, mostBytes: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    const timer = setTimeout(() => reject(new HttpError(408, "the request took too long")), BODY_TIMEOUT_MS).unref();
    request.on("data", (chunk: Buffer) => {
      if ((bytes += chunk.length) <= mostBytes) chunks.push(chunk);
      else reject(new HttpError(413, `the request can hold at most ${mostBytes} bytes`));
    });
    request.on("end", () => resolve(Buffer.concat(chunks).toString()));
    request.on("error", () => reject(new HttpError(400, "the request was cut short")));
    request.on("close", () => clearTimeout(timer));
  });
}
