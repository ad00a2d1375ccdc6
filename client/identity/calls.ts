import { request } from "../app/download.ts";

class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function isRefused(error: unknown, status: number): error is Refused {
  return error instanceof Refused && error.status === status;
}

/** Asks the page's own server, and no other: a redirect is an error. A body makes it a POST. */
export async function call<Answer>(path: string, token?: string, body?: object): Promise<Answer> {
  const headers = {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(body && { "Content-Type": "application/json" }),
  };
  const method = body ? "POST" : "GET";
  const response = await request(`api/${path}`, { method, headers, body: JSON.stringify(body), redirect: "error" });
  const answer = (await response.json().catch(() => undefined)) as (Answer & { error?: string }) | undefined;
  if (response.ok && answer) return answer;
  throw new Refused(response.status, answer?.error ?? `the server gave no answer (HTTP ${response.status})`);
}
