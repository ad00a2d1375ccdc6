import { expect, test, vi } from "vitest";
import { Tape } from "../../../client/storage/tape.ts";

test("a tape keeps the whole records that fit, and says once that it has stopped", async () => {
  const [store, onStop] = [vi.fn(() => Promise.resolve()), vi.fn()];
  const tape = new Tape(store, onStop, 1 << 20);
  for (const length of [3, 4, 1 << 20, 1]) tape.write(new Uint8Array(length));
  await tape.flush();
  expect(store.mock.calls).toEqual([[[new Uint8Array(3), new Uint8Array(4)]]]);
  expect(onStop.mock.calls).toEqual([["it has reached the limit of 1 MiB"]]);
});

test("nothing is stored after a write that failed, so a recording has no hole", async () => {
  const [store, onStop] = [vi.fn(() => Promise.reject(new Error("the storage is full"))), vi.fn()];
  const tape = new Tape(store, onStop);
  for (let round = 0; round < 3; round++) {
    tape.write(Uint8Array.of(round));
    await tape.flush();
  }
  expect([store.mock.calls.length, onStop.mock.calls]).toEqual([1, [["the storage is full"]]]);
});
