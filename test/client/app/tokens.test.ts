import { expect, test } from "vitest";
import { TokenStore, type OpenTabStorage } from "../../../client/app/tokens.ts";

function tab(items = new Map<string, string>()): OpenTabStorage {
  return () => ({
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  });
}

const stillOpen = (): Promise<boolean> => Promise.resolve(true);
const gone = (): Promise<boolean> => Promise.resolve(false);

test("a token that its page gave up is reclaimed, for its own room only", async () => {
  const storage = tab();
  new TokenStore(storage, "keep").write({ token: "abc" });
  expect(await new TokenStore(storage, "keep").reclaim(stillOpen)).toBe("abc");
  expect(await new TokenStore(storage, "attic").reclaim(stillOpen)).toBeUndefined();
});

test("a held token is left to a page that is open, and taken from one that crashed", async () => {
  const store = new TokenStore(tab(), "keep");
  store.write({ token: "abc", holder: "first" });
  expect(await store.reclaim(stillOpen)).toBeUndefined();
  expect(await store.reclaim(gone)).toBe("abc");
  store.write(undefined);
  expect(await store.reclaim(gone)).toBeUndefined();
});

test.each(["{", "null", '{"token":7}'])("storage that holds %s has no token", async (text) => {
  expect(await new TokenStore(tab(new Map([["lockstride.token.keep", text]])), "keep").reclaim(gone)).toBeUndefined();
});

test("blocked storage keeps nothing and throws nothing", async () => {
  const store = new TokenStore(() => {
    throw new Error("blocked");
  }, "keep");
  expect(store.write({ token: "abc" })).toBe(false);
  expect(await store.reclaim(gone)).toBeUndefined();
});
