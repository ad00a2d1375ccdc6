import { expect, test } from "vitest";
import { compilePack } from "../../../../host/pack/compile.ts";
import { MAX_ALIASED_VALUES } from "../../../../host/pack/limits.ts";
import { documentsOf } from "../../../../host/pack/source/parsed.ts";
import { installedPath } from "../../../../server/installation.ts";
import { readFolder } from "../../../../server/packs/folder.ts";

const read = (bytes: Uint8Array, file = "a.yaml", aliasedValues = 0) => {
  const reading = { problems: [], aliasedValues };
  return { root: documentsOf(file, bytes, reading)[0], ...reading };
};

test("the same bytes are parsed once, unless they are changed or renamed", () => {
  const bytes = Buffer.from("a: 1");
  expect(read(bytes).root).toBe(read(bytes).root);
  bytes.write("b");
  expect(read(bytes).root.value).toEqual({ b: 1 });
  expect(read(bytes, "b.yaml").root.position.file).toBe("b.yaml");
});

test("a file's problems and aliases count every time", () => {
  const [repeated, aliased] = [Buffer.from("a: 1\na: 2"), Buffer.from("a: &a [1]\nb: *a")];
  for (let time = 0; time < 2; time++) {
    expect([read(repeated).problems.length, read(aliased).aliasedValues]).toEqual([1, 2]);
  }
  expect(() => read(aliased, "a.yaml", MAX_ALIASED_VALUES)).toThrow("aliases expand");
});

test("compiling leaves what was parsed as it was", async () => {
  const files = await readFolder(installedPath("templates/starter"));
  const [first, second] = [compilePack(files), compilePack(files)];
  expect([second.errors, second.pack?.fingerprint]).toEqual([[], first.pack?.fingerprint]);
});
