import { ENTITIES } from "./entities.ts";
import type { ApiFunction } from "./scope.ts";
import { STORY } from "./story.ts";
import { VARIABLES } from "./variables.ts";
import { WORLD } from "./world.ts";

/** The functions of `game`, but for `callbacks`. They are public, and lua/lockstride.lua declares them. */
export const API: Readonly<Record<string, ApiFunction>> = { ...VARIABLES, ...ENTITIES, ...STORY, ...WORLD };
