// Plain values going onto and coming off Lua's stack.
import type { LuaWasm } from "wasmoon";
import { MAX_TEXT_BYTES } from "./limits.ts";

/** A function, or a table inside a table, comes from Lua as a symbol that is described by its type. */
export type Value = undefined | boolean | number | string | symbol | readonly Value[] | Fields;
export interface Fields {
  readonly [name: string]: Value;
}

const MAX_FIELDS = 32;

export function push(lua: LuaWasm, state: number, value: Value): void {
  if (typeof value === "string") lua.lua_pushlstring(state, value, lua.module.lengthBytesUTF8(value));
  else if (typeof value === "boolean") lua.lua_pushboolean(state, Number(value));
  else if (typeof value === "object") pushTable(lua, state, value);
  else if (typeof value !== "number") lua.lua_pushnil(state);
  else if (Number.isSafeInteger(value)) lua.lua_pushinteger(state, BigInt(value));
  else lua.lua_pushnumber(state, value);
}

function pushTable(lua: LuaWasm, state: number, table: readonly Value[] | Fields): void {
  lua.lua_createtable(state, 0, 0);
  for (const [key, value] of Object.entries(table)) {
    push(lua, state, Array.isArray(table) ? Number(key) + 1 : key);
    push(lua, state, value);
    lua.lua_rawset(state, -3);
  }
}

/** It runs no metamethod, and cuts long texts and large tables short. */
export function read(lua: LuaWasm, state: number, index: number, nested = false): Value {
  const type = lua.lua_typename(state, lua.lua_type(state, index));
  if (type === "nil") return undefined;
  if (type === "boolean") return lua.lua_toboolean(state, index) !== 0;
  if (type === "number") return lua.lua_tonumberx(state, index, null);
  if (type === "string") return lua.lua_tolstring(state, index, null).slice(0, MAX_TEXT_BYTES);
  return type === "table" && !nested ? readFields(lua, state, index) : Symbol(type);
}

function readFields(lua: LuaWasm, state: number, index: number): Fields {
  const [fields, top] = [[] as [string, Value][], lua.lua_gettop(state)];
  lua.lua_pushnil(state);
  while (fields.length < MAX_FIELDS && lua.lua_next(state, index)) {
    const key = read(lua, state, -2, true);
    fields.push([typeof key === "object" ? "" : String(key), read(lua, state, -1, true)]);
    lua.lua_settop(state, top + 1);
  }
  lua.lua_settop(state, top);
  return Object.fromEntries(fields);
}
