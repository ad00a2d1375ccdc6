import { once } from "node:events";
import type { Server } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import { UserError } from "../cli/errors.ts";

export interface Place {
  readonly host: string;
  readonly port: number;
}

/** Gives the server's URL. */
export async function listen(http: Server, { host, port }: Place): Promise<string> {
  // To Node, no host means every address.
  if (host === "") throw new UserError("--host needs an address");
  try {
    await once(http.listen(port, host), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") throw new UserError(`port ${port} is already in use; choose another with --port`);
    throw new UserError(`cannot listen on port ${port} of ${host}: ${message}`);
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(http.address() as AddressInfo).port}/`;
}
