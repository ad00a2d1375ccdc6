const IS_SECURE: Readonly<Record<string, boolean>> = { "http:": false, "https:": true, "ws:": false, "wss:": true };

export interface ServerAddress {
  /** Where its pages and routes are. It ends in a slash. */
  readonly baseUrl: string;
  readonly socketUrl: string;
  /** What a link names with `?room=ID` and `&token=`. */
  readonly room?: string;
  readonly token?: string;
}

export class AddressError extends Error {}

/** Takes the URL that `serve` prints, a link to a room, or the WebSocket's own URL. Throws an `AddressError`. */
export function serverAddress(text: string): ServerAddress {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !Object.hasOwn(IS_SECURE, url.protocol)) {
    throw new AddressError(`"${text}" is not a server's URL, such as http://127.0.0.1:8080/`);
  }
  const place = `${IS_SECURE[url.protocol] ? "s" : ""}://${url.host}${url.pathname.replace(/(\/ws)?\/?$/, "/")}`;
  const [room, token] = ["room", "token"].map((name) => url.searchParams.get(name) ?? undefined);
  return { baseUrl: `http${place}`, socketUrl: `ws${place}ws`, room, token };
}
