import { UserError } from "../cli/errors.ts";

const SOCKET_PROTOCOLS: Readonly<Record<string, string>> = {
  "http:": "ws:",
  "https:": "wss:",
  "ws:": "ws:",
  "wss:": "wss:",
};

export interface ServerAddress {
  readonly socketUrl: string;
  /** The room that the URL names, as a page's `?room=ID` does. */
  readonly room?: string;
}

/** Takes the URL that `serve` prints, a link to a room, or the WebSocket's own URL. */
export function serverAddress(text: string): ServerAddress {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const protocol = url && SOCKET_PROTOCOLS[url.protocol];
  if (!protocol) throw new UserError(`"${text}" is not a server's URL, such as http://127.0.0.1:8080/`);
  const path = url.pathname.replace(/(\/ws)?\/?$/, "/ws");
  return { socketUrl: `${protocol}//${url.host}${path}`, room: url.searchParams.get("room") ?? undefined };
}
