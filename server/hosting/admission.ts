import type { IncomingMessage } from "node:http";

const CONNECTIONS_PER_ADDRESS = 32;
/** Load tests come from loopback, and so does everybody when there is a proxy in front. */
const LOOPBACK_CONNECTIONS = 4096;

export interface AdmissionOptions {
  /** If given, it holds for loopback too. */
  readonly connectionsPerAddress?: number;
  /** The origins of other sites whose pages may connect, or "*". The server's own always may. */
  readonly origins?: readonly string[];
  /** Whether an origin is that of a process which shares this one's database. */
  readonly isPeer?: (origin: string) => boolean;
  readonly addressOf?: (request: IncomingMessage) => string;
}

export function addressOf(request: IncomingMessage, options: AdmissionOptions): string {
  return options.addressOf?.(request) ?? request.socket.remoteAddress ?? "";
}

/** Why a page may not open a socket here, if it may not. Only browsers send an origin, and they cannot forge one. */
export function originFault({ headers }: IncomingMessage, options: AdmissionOptions): string | undefined {
  const { origins = [], isPeer } = options;
  const { origin, host } = headers;
  if (origin === undefined || origins.includes("*") || origins.includes(origin) || isPeer?.(origin)) return undefined;
  if (URL.canParse(origin) && new URL(origin).host === host?.toLowerCase()) return undefined;
  return "pages of that origin may not connect; see --allow-origin";
}

/** Counts the sockets that each address has open. */
export class AddressCounts {
  private readonly counts = new Map<string, number>();

  constructor(private readonly options: AdmissionOptions) {}

  /** Counts one more, or gives the reason that it cannot. */
  add(address: string): string | undefined {
    const most =
      this.options.connectionsPerAddress ?? (isLoopback(address) ? LOOPBACK_CONNECTIONS : CONNECTIONS_PER_ADDRESS);
    const count = this.counts.get(address) ?? 0;
    if (count >= most) return `an address may have at most ${most} connections`;
    this.counts.set(address, count + 1);
    return undefined;
  }

  remove(address: string): void {
    const count = this.counts.get(address) ?? 0;
    if (count > 1) this.counts.set(address, count - 1);
    else this.counts.delete(address);
  }
}

export function isLoopback(address: string): boolean {
  return address === "::1" || /^(::ffff:)?127\./.test(address);
}
