import { expect, test } from "vitest";
import { DEFAULT_SETTINGS, readSettings, writeSettings, type OpenStorage } from "../../../client/settings/stored.ts";

function storageWith(text: string | null): OpenStorage {
  return () => ({ getItem: () => text, setItem: (_, value) => void (text = value) });
}

test("each change is kept beside the earlier ones", () => {
  const storage = storageWith(null);
  expect(writeSettings(storage, { name: "Ada", keys: { up: "KeyI" } })).toBe(true);
  writeSettings(storage, { volume: 0 });
  expect(readSettings(storage)).toEqual({ ...DEFAULT_SETTINGS, name: "Ada", keys: { up: "KeyI" }, volume: 0 });
});

test.each(["{", "null", "7", '{"name":4,"volume":9,"quality":"ultra","overlay":"yes","keys":{"up":3}}'])(
  "stored text %s gives the defaults",
  (text) => expect(readSettings(storageWith(text))).toEqual(DEFAULT_SETTINGS),
);

test("blocked storage gives the defaults, and says that nothing was kept", () => {
  const blocked: OpenStorage = () => {
    throw new DOMException("denied", "SecurityError");
  };
  expect(readSettings(blocked)).toEqual(DEFAULT_SETTINGS);
  expect(writeSettings(blocked, { name: "Ada" })).toBe(false);
});
