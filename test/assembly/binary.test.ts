import binaryen from "assemblyscript/binaryen";
import { describe, expect, it } from "vitest";
import { kernel, kernelBinary } from "../support/kernel.ts";

const module = binaryen.readBinary(kernelBinary);
module.setFeatures(binaryen.Features.All);
// Data segments hold the kernel's own strings, which are not instructions.
const text = module.emitText().replace(/^ \(data .*$/gm, "");

describe("the kernel's binary", () => {
  it("has no floating-point type or instruction", () => {
    expect(text).toContain("i32.add");
    expect(text).not.toMatch(/\bf(32|64)/);
  });

  it("never grows its memory", () => {
    expect(text).toContain("memory.copy");
    expect(text).not.toContain("memory.grow");
  });

  it("uses SIMD, and none of the relaxed kind, whose results vary between machines", () => {
    expect(text).toContain("i32x4.");
    expect(text).not.toContain("relaxed");
  });

  it("imports only its memory and abort", () => {
    const imports = WebAssembly.Module.imports(kernel.module).map(({ module, name }) => `${module}.${name}`);
    expect(imports.sort()).toEqual(["env.abort", "env.memory"]);
  });

  it("has a small seam", () => {
    const names = WebAssembly.Module.exports(kernel.module).map(({ name }) => name);
    expect(names.sort().join(" ")).toBe(
      "buffers cast checkPack checkState dropCaches hash manifest memory moveBody moveCapsule query readCapsule refit " +
        "reset restore restored seamVersion start step writeCapsule",
    );
  });

  it("describes each column's kind, audience and durability", () => {
    const { columns } = kernel.schema.tables.find(({ name }) => name === "entities");
    const column = (wanted) => columns.find(({ name }) => name === wanted);
    expect(column("x")).toMatchObject({ kind: "number", audience: "all", durable: true, array: Int32Array });
    expect(column("type")).toMatchObject({ kind: "reference", refers: "types", array: Uint16Array });
    expect(column("target")).toMatchObject({ kind: "handle", durable: false });
    expect(column("readyAt")).toMatchObject({ kind: "deadline", audience: "owner" });
    expect(column("leg")).toMatchObject({ kind: "optional", refers: "legs", audience: "server", durable: false });
  });
});
