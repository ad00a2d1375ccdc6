import { BASICS } from "./basics.ts";
import { BUDGET } from "./budget.ts";
import { CONSTANTS } from "./constants.ts";
import { ENGINE } from "./engine.ts";
import { STRINGS } from "./strings.ts";
import { TABLES } from "./tables.ts";

/** One chunk of trusted Lua, in which each part sees the locals of those before it. Scripts get only its `globals`. */
export const SANDBOX = [BUDGET, CONSTANTS, BASICS, TABLES, STRINGS, ENGINE].join("");
