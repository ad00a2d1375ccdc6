import { expect, test } from "vitest";
import { addressesBehind, addressKey, parseProxy } from "../../../server/identity/addresses.ts";

test.each([
  [[], "127.0.0.1", "203.0.113.7", "127.0.0.1"],
  [["127.0.0.1"], "198.51.100.1", "203.0.113.7", "198.51.100.1"],
  [["127.0.0.1"], "::ffff:127.0.0.1", "192.0.2.1, 203.0.113.7", "203.0.113.7"],
  [["127.0.0.1", "10.0.0.0/8"], "127.0.0.1", "192.0.2.1, 203.0.113.7:443, 10.1.2.3", "203.0.113.7"],
  [["::1"], "::1", "[2001:db8::5]:443", "2001:db8::/64"],
  [["127.0.0.1"], "127.0.0.1", "192.0.2.1, unknown", "127.0.0.1"],
  [["127.0.0.1"], "127.0.0.1", undefined, "127.0.0.1"],
])("trusting %j, a request from %s for %s counts against %s", (proxies, remoteAddress, forwarded, address) => {
  expect(addressesBehind(proxies)({ socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } })).toBe(
    address,
  );
});

test("an address has one spelling", () => {
  const keys = ["2001:DB8:0:1:a:b:c:d", "2001:db8:0:1::/64", "::ffff:cb00:7107", "fe80::1%eth0", "Ada"].map(addressKey);
  expect(keys).toEqual(["2001:db8:0:1::/64", "2001:db8:0:1::/64", "203.0.113.7", "fe80::/64", undefined]);
});

test.each(["", "true", "proxy.example", "10.0.0.0/33", "0.0.0.0/0"])('"%s" is no proxy', (text) => {
  expect(() => parseProxy(text)).toThrow("such as 127.0.0.1");
});
