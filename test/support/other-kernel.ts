import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** The binary of a kernel as another release might have it: every blow does a point more, and an extra column counts them. */
export async function buildOtherKernel() {
  const folder = mkdtempSync(join(tmpdir(), "lockstride-"));
  const edit = (file, old, replacement) => {
    const source = readFileSync(join(folder, "assembly", file), "utf8");
    if (!source.includes(old)) throw new Error(`${file} no longer has ${old}`);
    writeFileSync(join(folder, "assembly", file), source.replace(old, replacement));
  };
  try {
    for (const name of ["assembly", "asconfig.json"]) cpSync(join(root, name), join(folder, name), { recursive: true });
    edit("state/tables.ts", "  export const placement =", '  export const scars = integer<i32>("scars");\n$&');
    edit("combat/health.ts", "Defence, amount)));", "Defence, amount + 1)));\n  Entities.scars[slot] += 1;");
    const { error, stderr } = await asc.main(["--baseDir", folder, "--target", "checked", "-O0", "-o", "other.wasm"]);
    if (error) throw new Error(String(stderr));
    return new Uint8Array(readFileSync(join(folder, "other.wasm")));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
