import { instantiateSync } from "@assemblyscript/loader";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { readSchema, type KernelSchema } from "./schema.ts";

/** The version of the exports below, and of the buffers that they share with the host. */
const SEAM_VERSION = 1;
export const PAGE_BYTES = 65536;
const MAX_MEMORY_BYTES = 2 ** 31 - PAGE_BYTES;
/** Enough for the kernel's static data. */
const STATIC_PAGES = 4;

/** See assembly/index.ts for what each does. */
export interface KernelExports {
  seamVersion(): number;
  manifest(): number;
  start(): void;
  buffers(): number;
  checkPack(): number;
  reset(seed: number): void;
  step(commandWords: number): number;
  hash(): bigint;
  restore(): void;
  checkState(): number;
  refit(newPlacements: number): void;
  dropCaches(): void;
  query(kind: number, location: number, a: number, b: number, c: number, d: number, e: number): number;
  moveBody(type: number, location: number, x: number, y: number, dx: number, dy: number): bigint;
  /** The kernel of an older replay lacks the rest. */
  moveCapsule?(player: number, ticksAhead: number): void;
  readCapsule?(player: number): number;
  writeCapsule?(player: number): void;
  cast?(): number;
  restored?(): void;
}

export interface KernelInstance {
  readonly exports: KernelExports;
  readonly memory: WebAssembly.Memory;
  readonly readString: (address: number) => string;
}

/** A compiled kernel, from which any number of simulations can be made. */
export interface Kernel {
  readonly binary: Uint8Array;
  readonly module: WebAssembly.Module;
  /** No simulation's memory may be larger, or grow larger. */
  readonly maxMemoryBytes: number;
  readonly schema: KernelSchema;
  /** SHA-256 of the binary, in hex. */
  readonly fingerprint: string;
  /** The first address that the kernel's static data leaves free. */
  readonly staticBytes: number;
}

/** The words that `buffers()` points to. */
export const Buffer = { staticEnd: 0, memoryEnd: 1, commands: 2, events: 3, staging: 4, results: 5, work: 6 } as const;

export async function loadKernel(binary: Uint8Array, maxMemoryBytes = MAX_MEMORY_BYTES): Promise<Kernel> {
  const module = await WebAssembly.compile(binary as Uint8Array<ArrayBuffer>);
  // Started with no pack, a kernel does nothing but describe itself.
  const { exports, memory, readString } = instantiate({ module, maxMemoryBytes }, 0);
  if (exports.seamVersion() !== SEAM_VERSION) {
    throw new Error(`the kernel has seam version ${exports.seamVersion()}, and this host needs ${SEAM_VERSION}`);
  }
  exports.start();
  const schema = readSchema(new Int32Array(memory.buffer, exports.manifest()), readString);
  const staticBytes = new Uint32Array(memory.buffer, exports.buffers())[Buffer.staticEnd];
  return { binary, module, maxMemoryBytes, schema, staticBytes, fingerprint: bytesToHex(sha256(binary)) };
}

export function instantiate(
  { module, maxMemoryBytes }: Pick<Kernel, "module" | "maxMemoryBytes">,
  bytes: number,
): KernelInstance {
  const initial = Math.max(STATIC_PAGES, Math.ceil(bytes / PAGE_BYTES));
  const memory = new WebAssembly.Memory({ initial, maximum: Math.floor(maxMemoryBytes / PAGE_BYTES) });
  const { instance, exports } = instantiateSync(module, { env: { memory } });
  return {
    // The loader's own wrappers cost a call each, so they serve only to read strings.
    exports: instance.exports as unknown as KernelExports,
    memory,
    readString: (address) => exports.__getString(address),
  };
}
