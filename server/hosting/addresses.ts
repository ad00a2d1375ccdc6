import { networkInterfaces } from "node:os";

/** Where other computers can reach a server that listens on every address. For any other server there are none. */
export function networkUrls(host: string, port: number): string[] {
  if (host !== "0.0.0.0" && host !== "::") return [];
  const addresses = Object.values(networkInterfaces()).flatMap((found) => found ?? []);
  const outward = addresses.filter(({ family, internal }) => family === "IPv4" && !internal);
  return outward.map(({ address }) => `http://${address}:${port}/`);
}
