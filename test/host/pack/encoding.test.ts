import { deflateSync } from "fflate";
import { expect, test } from "vitest";
import { decodePack, encodePack, PackEncodingError } from "../../../host/pack/encoding.ts";
import { loadPack } from "../../../server/packs/load.ts";
import { fieldPack } from "../../support/yaml-pack.ts";

const pack = await loadPack("horde");
const bytes = encodePack(pack);
const withBody = (body: Uint8Array): Uint8Array => Buffer.concat([bytes.subarray(0, 5), deflateSync(body)]);

test("a pack comes back as it was, from a few kilobytes", () => {
  expect(decodePack(bytes)).toEqual(pack);
  expect(bytes.length).toBeLessThan(32 * 1024);
});

test("modes that share a map keep their fingerprint through any number of round trips", () => {
  const shared = fieldPack("game: { modes: [day, night] }");
  expect(decodePack(encodePack(decodePack(encodePack(shared)))).fingerprint).toBe(shared.fingerprint);
});

test("an altered pack cannot keep its fingerprint", () => {
  expect(decodePack(encodePack({ ...pack, title: "Other" })).fingerprint).not.toBe(pack.fingerprint);
});

test.each([
  ["nothing", new Uint8Array(), "not a Lockstride pack"],
  ["a later version", Uint8Array.of(...bytes.subarray(0, 4), 9), "version 9"],
  ["half a pack", bytes.subarray(0, bytes.length >> 1), "damaged"],
  ["other JSON", withBody(Uint8Array.of(2, 0, 0, 0, 123, 125)), "no valid id"],
  ["a decompression bomb", withBody(new Uint8Array(65 << 20)), "limit of 64 MiB"],
])("decoding refuses %s", (_, input, message) => {
  expect(() => decodePack(input)).toThrow(PackEncodingError);
  expect(() => decodePack(input)).toThrow(message);
});
