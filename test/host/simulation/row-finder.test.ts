import { expect, test } from "vitest";
import { RowFinder } from "../../../host/simulation/row-finder.ts";

test("a finder gives what a search would, before it has an index and after, for one column of ids after another", () => {
  const finder = new RowFinder();
  for (const [rows, stride] of [
    [300, 1],
    [1024, 4096],
    [7, 3],
    [0, 1],
    [256, 1],
  ]) {
    const ids = Int32Array.from({ length: rows }, (_, row) => (row % 5 === 4 ? 0 : (rows - row) * stride));
    const wanted = [...Array.from({ length: 200 }, (_, id) => id), ...ids, -1, 1.5, NaN, 2 ** 32 + 1];
    const expected = wanted.map((id) => (id !== 0 && ids.includes(id) ? ids.indexOf(id) : undefined));
    expect(wanted.map((id) => finder.rowOf(ids, id))).toEqual(expected);
  }
});
