import { WebSocket } from "ws";
import { serverAddress } from "../../host/net/address.ts";
import { socketTransport, type Transport } from "../../host/net/transport.ts";

const HANDSHAKE_TIMEOUT_MS = 10_000;

/** Opens a load test's sockets, and sees to it that none outlives the test. */
export class Dialler {
  private readonly sockets = new Set<WebSocket>();

  constructor(private readonly url: string) {}

  /** `server` is another process, which the first has named. */
  connect(server?: string): Transport {
    const url = server === undefined ? this.url : serverAddress(server).socketUrl;
    const socket = new WebSocket(url, { handshakeTimeout: HANDSHAKE_TIMEOUT_MS, perMessageDeflate: false });
    let cause = "";
    this.sockets.add(socket);
    socket.on("error", (error: NodeJS.ErrnoException) => (cause = ` (${url}: ${error.message || error.code})`));
    socket.on("close", () => this.sockets.delete(socket));
    const transport = socketTransport(socket);
    const listen = transport.listen.bind(transport);
    // A browser is never told why a socket failed, so a transport does not say.
    transport.listen = (listener) => listen({ ...listener, closed: (reason) => listener.closed(reason + cause) });
    return transport;
  }

  /** Cuts the sockets that are still open after a time. The wait does not keep the process alive. */
  cutAfter(delayMs: number): void {
    setTimeout(() => this.sockets.forEach((socket) => socket.terminate()), delayMs).unref();
  }
}
