// A replay's kernel is somebody else's code. These checks leave it nothing but its one bounded memory to work with.
// They cannot stop it from running for ever, so it must be loaded and run in a worker that can be ended.
import { inflateSync } from "fflate";
import { loadKernel, type Kernel } from "../kernel/kernel.ts";
import { ReplayError } from "./format.ts";
import type { Replay } from "./replay.ts";

const MAX_KERNEL_BYTES = 8 << 20;
export const MAX_REPLAY_MEMORY_BYTES = 1 << 30;
const MAX_TABLE_ENTRIES = 1 << 16;
const IMPORTS = ["env.abort function", "env.memory memory"];

const Section = { type: 1, table: 4, memory: 5 } as const;
const FUNCTION_TYPE = 0x60;
const BOUNDED_FUNCTION_TABLE = [0x70, 0x01];
/** The four number types and the vector. */
const PLAIN_VALUE_TYPES = [0x7f, 0x7e, 0x7d, 0x7c, 0x7b];

export async function carriedKernel({ kernel: { binaryBytes, deflated } }: Replay): Promise<Kernel> {
  if (binaryBytes > MAX_KERNEL_BYTES)
    throw new ReplayError(`its kernel is over the limit of ${MAX_KERNEL_BYTES >> 20} MiB`);
  try {
    const binary = inflateSync(deflated, { out: new Uint8Array(binaryBytes) });
    checkImports(await WebAssembly.compile(binary));
    checkSections(binary);
    return await loadKernel(binary, MAX_REPLAY_MEMORY_BYTES);
  } catch (error) {
    throw error instanceof ReplayError
      ? error
      : new ReplayError(`its kernel cannot be loaded: ${(error as Error).message}`);
  }
}

function checkImports(module: WebAssembly.Module): void {
  const imports = WebAssembly.Module.imports(module).map(({ module, name, kind }) => `${module}.${name} ${kind}`);
  const unknown = imports.find((wanted, index) => !IMPORTS.includes(wanted) || imports.indexOf(wanted) < index);
  if (unknown)
    throw new ReplayError(`its kernel imports ${JSON.stringify(unknown)}, and may have only its memory and abort`);
}

/** Memories, growing tables and garbage-collected objects would each be a way round the limit. The binary is valid. */
function checkSections(binary: Uint8Array): void {
  let at = 8;
  const number = (): number => {
    let value = 0;
    for (let shift = 1, byte = 0x80; byte > 0x7f; shift *= 128) value += ((byte = binary[at++]) & 0x7f) * shift;
    return value;
  };
  const isEach = (test: () => boolean): boolean => {
    for (let left = number(); left > 0; left--) if (!test()) return false;
    return true;
  };
  const isPlainValue = (): boolean => PLAIN_VALUE_TYPES.includes(binary[at++]);
  const isFunctionType = (): boolean => binary[at++] === FUNCTION_TYPE && isEach(isPlainValue) && isEach(isPlainValue);
  const isOneSmallTable = (): boolean =>
    number() === 1 &&
    BOUNDED_FUNCTION_TABLE.every((byte) => binary[at++] === byte) &&
    Math.max(number(), number()) <= MAX_TABLE_ENTRIES;
  while (at < binary.length) {
    const section = binary[at++];
    const end = number() + at;
    if (section === Section.memory) throw new ReplayError("its kernel has a memory of its own");
    if (section === Section.type && !isEach(isFunctionType)) throw new ReplayError("its kernel uses reference types");
    if (section === Section.table && !isOneSmallTable())
      throw new ReplayError("its kernel has a table that is not bounded");
    at = end;
  }
}
