import type { KernelPack } from "../pack/compiled.ts";
import { Buffer, instantiate, PAGE_BYTES, type Kernel, type KernelInstance } from "./kernel.ts";
import { layOut, type Layout } from "./layout.ts";
import { ENTRY_WORDS, Word } from "./schema.ts";
import { KernelPackError, validatePack } from "./validate.ts";

const layouts = new WeakMap<KernelPack, { kernel: Kernel; layout: Layout }>();

/** Makes an instance whose memory has its final size and holds the pack. Its state is still empty. */
export function boot(kernel: Kernel, pack: KernelPack): { instance: KernelInstance; layout: Layout } {
  const layout = checkedLayout(kernel, pack);
  const instance = instantiate(kernel, withinLimit(kernel, layout.end));
  const { exports, memory } = instance;
  writeLayout(instance, layout);
  writePack(kernel, memory, layout, pack);
  exports.start();
  const bytes = withinLimit(kernel, new Uint32Array(memory.buffer, exports.buffers())[Buffer.memoryEnd]);
  memory.grow(Math.ceil((bytes - memory.buffer.byteLength) / PAGE_BYTES));
  const fault = exports.checkPack();
  if (fault !== 0) throw new KernelPackError(instance.readString(fault));
  return { instance, layout };
}

/** A client makes several simulations of one pack: to confirm, to predict, and after each repair. */
function checkedLayout(kernel: Kernel, pack: KernelPack): Layout {
  const known = layouts.get(pack);
  if (known?.kernel === kernel) return known.layout;
  validatePack(kernel.schema, pack);
  const layout = layOut(kernel.schema, pack, kernel.staticBytes);
  layouts.set(pack, { kernel, layout });
  return layout;
}

function withinLimit({ maxMemoryBytes }: Kernel, bytes: number): number {
  if (bytes <= maxMemoryBytes) return bytes;
  throw new KernelPackError(
    `its maps and capacities need more than ${Math.ceil(maxMemoryBytes / 2 ** 20)} MiB of memory`,
  );
}

function writeLayout({ exports, memory }: KernelInstance, layout: Layout): void {
  const manifest = new Int32Array(memory.buffer, exports.manifest());
  const write = (entry: number, address: number, size: number): void => {
    manifest[entry * ENTRY_WORDS + Word.address] = address;
    manifest[entry * ENTRY_WORDS + Word.size] = size;
  };
  for (const table of [...layout.pack, ...layout.state]) {
    write(table.entry, table.address, table.capacity);
    for (const column of table.columns) write(column.entry, column.address, column.rowBytes);
  }
  new Uint32Array(memory.buffer, exports.buffers())[Buffer.memoryEnd] = layout.end;
}

function writePack(kernel: Kernel, memory: WebAssembly.Memory, layout: Layout, pack: KernelPack): void {
  const opcodes = pack.opcodes.map((name) => kernel.schema.instructions.findIndex((known) => known.name === name));
  for (const table of layout.pack) {
    new Int32Array(memory.buffer, table.address, 1)[0] = table.capacity;
    for (const column of table.columns) {
      const values = new column.array(memory.buffer, column.address, table.capacity * column.width);
      values.set(pack.tables[table.name]?.columns[column.name] ?? []);
      if (table.name === "code" && column.name === "opcode") values.set(values.map((opcode) => opcodes[opcode]));
    }
  }
}
