import type { LuaWasm } from "wasmoon";
import { MAX_MEMORY_BYTES } from "./limits.ts";
import { SANDBOX } from "./sandbox/source.ts";
import { push, read, type Value } from "./values.ts";

/** Answers the sandbox with `true` and the results, or with `false` and a message. It must not throw. */
export type Host = (name: string, given: readonly Value[]) => readonly Value[];

const ALL_RESULTS = -1;
const MAX_ARGUMENTS = 8;
/** Past the first free address, for the allocator's own records. */
const HEAP_MARGIN_BYTES = 4096;

/** `wasmUrl` is where wasmoon's glue.wasm is. Without one, wasmoon's factory would fetch it from a CDN. */
export async function loadInterpreter(wasmUrl: string): Promise<Interpreter> {
  const { LuaWasm } = (await import("wasmoon")).default;
  return new Interpreter(await LuaWasm.initialize(wasmUrl));
}

/** One instance of Lua's wasm, for one room at a time. It can start afresh even after it was cut off in mid-call. */
export class Interpreter {
  private readonly pristine: Uint8Array;
  private readonly pointers: Readonly<Record<"allocate" | "framed" | "forward", number>>;
  private readonly natives: readonly number[];
  private state = 0;
  private usedBytes = 0;
  private limited = false;
  private host: Host = () => [];
  private work?: () => void;

  constructor(private readonly lua: LuaWasm) {
    const { module } = lua;
    const native = (run: (state: number) => number): number => module.addFunction(run, "ii");
    this.pristine = module.HEAPU8.slice(0, module._malloc(HEAP_MARGIN_BYTES) + 2 * HEAP_MARGIN_BYTES);
    this.pointers = {
      allocate: module.addFunction(
        (_: number, at: number, old: number, size: number) => this.allocate(at, old, size),
        "iiiii",
      ),
      framed: module.addFunction(() => (this.work?.(), 0), "iiiii"),
      forward: native((state) => this.forward(state)),
    };
    this.natives = [
      native((state) => this.answer(state)),
      native((state) => (lua.lua_pushcclosure(state, this.pointers.forward, 1), 1)),
      native((state) => ((this.limited = lua.lua_toboolean(state, 1) !== 0), 0)),
    ];
  }

  /** Forgets everything, and opens an empty sandbox. */
  restart(host: Host): void {
    const { lua } = this;
    lua.module.HEAPU8.set(this.pristine);
    [this.host, this.usedBytes, this.limited] = [host, 0, false];
    this.state = lua.lua_newstate(this.pointers.allocate, null);
    lua.luaL_openlibs(this.state);
    this.expectSuccess(lua.luaL_loadbufferx(this.state, SANDBOX, SANDBOX.length, "=sandbox", "t"));
    for (const pointer of this.natives) lua.lua_pushcclosure(this.state, pointer, 0);
    this.expectSuccess(lua.lua_pcallk(this.state, this.natives.length, 0, 0, 0, null));
  }

  /** Calls one of the sandbox's global functions. After it has thrown, or been cut off, only restarting is safe. */
  call(name: string, ...given: readonly Value[]): Value[] {
    const { lua, state } = this;
    lua.lua_settop(state, 0);
    lua.lua_getglobal(state, name);
    for (const value of given) push(lua, state, value);
    this.expectSuccess(lua.lua_pcallk(state, given.length, ALL_RESULTS, 0, 0, null));
    return this.readAll(state);
  }

  /**
   * Work that is cut off leaves the wasm's stack pointer where it was, and wasmoon exports no way to set that. But
   * `ccall` puts it back after a call that has a string argument, and `lua_newstate` calls any function that it is given.
   */
  keepingStack(work: () => void): void {
    let failure: { error: unknown } | undefined;
    this.work = () => {
      try {
        work();
      } catch (error) {
        failure = { error };
      }
    };
    this.lua.module.ccall("lua_newstate", "number", ["number", "string"], [this.pointers.framed, "stack"]);
    if (failure) throw failure.error;
  }

  private expectSuccess(status: number): void {
    if (status !== 0) throw new Error(this.lua.lua_tolstring(this.state, -1, null));
  }

  private readAll(state: number): Value[] {
    const length = Math.min(this.lua.lua_gettop(state), MAX_ARGUMENTS);
    return Array.from({ length }, (_, index) => read(this.lua, state, index + 1));
  }

  private answer(state: number): number {
    const [name, ...given] = this.readAll(state);
    const results = this.host(name as string, given);
    for (const value of results) push(this.lua, state, value);
    return results.length;
  }

  /** The body of a native function that calls its upvalue. */
  private forward(state: number): number {
    const { lua } = this;
    lua.lua_pushvalue(state, lua.lua_upvalueindex(1));
    lua.lua_rotate(state, 1, 1);
    lua.lua_callk(state, lua.lua_gettop(state) - 1, ALL_RESULTS, 0, null);
    return lua.lua_gettop(state);
  }

  /** Lua's `lua_Alloc`. For a new block, `oldBytes` is not a size. */
  private allocate(block: number, oldBytes: number, newBytes: number): number {
    const growth = (newBytes >>> 0) - (block === 0 ? 0 : oldBytes);
    if (this.limited && growth > 0 && this.usedBytes + growth > MAX_MEMORY_BYTES) return 0;
    const moved = newBytes === 0 ? (this.lua.module._free(block), 0) : this.lua.module._realloc(block, newBytes);
    if (moved !== 0 || newBytes === 0) this.usedBytes += growth;
    return moved;
  }
}
