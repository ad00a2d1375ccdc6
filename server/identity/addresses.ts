// Which address a request counts against.
import type { IncomingMessage } from "node:http";
import { BlockList, isIP } from "node:net";
import { InvalidArgumentError } from "commander";

export type AddressOf = (request: Pick<IncomingMessage, "headers"> & { socket: { remoteAddress?: string } }) => string;

export function parseProxy(text: string, earlier: readonly string[] = []): string[] {
  const [, address = "", bits = "1"] = /^([^/%]+)(?:\/(\d+))?$/.exec(text) ?? [];
  if (isIP(address) && Number(bits) >= 1 && Number(bits) <= (isIP(address) === 4 ? 32 : 128)) return [...earlier, text];
  throw new InvalidArgumentError("It must be the proxy's address or network, such as 127.0.0.1 or 10.0.0.0/8.");
}

/** A client can write what it likes in `X-Forwarded-For`, so that is read from its end, as far as proxies wrote it. */
export function addressesBehind(proxies: readonly string[] = []): AddressOf {
  const trusted = new BlockList();
  for (const [address, bits] of proxies.map((proxy) => proxy.split("/"))) {
    if (bits) trusted.addSubnet(address, Number(bits), familyOf(address));
    else trusted.addAddress(address, familyOf(address));
  }
  return ({ socket, headers }) => {
    const hops = String(headers["x-forwarded-for"] ?? "").split(",");
    let address = socket.remoteAddress ?? "";
    while (isIP(address) && trusted.check(address, familyOf(address))) {
      const hop = withoutPort(hops.pop()?.trim() ?? "");
      if (!isIP(hop)) break;
      address = hop;
    }
    return addressKey(address) ?? address;
  };
}

/** One spelling for each address. A household has a whole /64 of IPv6, so that counts as one. */
export function addressKey(text: string): string | undefined {
  const address = text.replace(/(%.*|(?<=::)\/64)$/, "");
  if (isIP(address) !== 6) return isIP(address) ? address : undefined;
  const short = shortest(address);
  if (short === "::1") return short;
  const [head, tail = []] = short.split("::").map((part) => (part ? part.split(":") : []));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  if (groups.slice(0, 6).join(":") !== "0:0:0:0:0:ffff") return `${shortest(`${groups.slice(0, 4).join(":")}::`)}/64`;
  const words = groups.slice(6).map((group) => parseInt(group, 16));
  return words.flatMap((word) => [word >> 8, word & 255]).join(".");
}

function shortest(address: string): string {
  return new URL(`http://[${address}]`).hostname.slice(1, -1);
}

function withoutPort(hop: string): string {
  return hop.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
}

function familyOf(address: string): "ipv4" | "ipv6" {
  return isIP(address) === 4 ? "ipv4" : "ipv6";
}
