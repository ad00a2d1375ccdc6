import { readFileSync } from "node:fs";
import { loadKernel } from "../../host/kernel/kernel.ts";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

export const kernelBinary = read("dist/kernel.wasm");
/** The kernel that ships. */
export const kernel = await loadKernel(kernelBinary);
/** The same code, which also asserts that every row is inside its column. */
export const checkedKernel = await loadKernel(read("build/kernel.checked.wasm"));
