import { z } from "zod";
import { STATS } from "../../simulation/snapshot.ts";
import { AMOUNT, DURATION, RANGE } from "../expressions/quantities.ts";
import { MAX_MAP_SIDE, MAX_RANGE_CELLS } from "../limits.ts";
import type { PackNames } from "../names.ts";
import { id, pair, quantity, rule } from "../schema.ts";
import type { Site } from "../source/site.ts";
import { constant, NOTHING, type Code } from "./code.ts";
import { entityType, targetSchema, type RuleTools } from "./targets.ts";

export interface StepTools extends RuleTools {
  /** Compiles steps inside this one. */
  readonly steps: (site: Site) => Code;
  /** The same, for steps that the kernel runs with a target of its own choosing. */
  readonly targetedSteps: (site: Site) => Code;
  readonly call: (site: Site) => Code;
}

export interface Operation {
  /** The schema of what follows its name. With none it is a bare word, or is followed by its target. */
  readonly value?: z.ZodType;
  /** The other keys that it takes. */
  readonly keys?: z.ZodRawShape;
  /** Whether self does it towards the target, which is then `other` unless the rule chooses one. */
  readonly directed?: true;
  readonly compile: (tools: StepTools, value: Site, step: Site) => Code;
}

const bare = (opcode: string): Operation => ({ compile: () => [opcode] });

const amount = (opcode: string): Operation => ({
  value: quantity,
  compile: ({ quantities }, value) => [opcode, quantities.code(value, "number", AMOUNT)],
});

const length = (opcode: string, bounds = RANGE): Operation => ({
  value: quantity,
  compile: ({ quantities }, value) => [opcode, quantities.code(value, "length", bounds)],
});

const naming = (opcode: string, table: "types" | "timers" | "markers" | "sounds"): Operation => ({
  value: id,
  compile: ({ names }, value) => [opcode, names[table].row(value)],
});

const cells = (blocked: boolean): Operation => ({
  value: pair,
  compile: ({ quantities }, value) => {
    const [width, height] = [0, 1].map((axis) => quantities.code(value.at(axis), "number", [1, MAX_MAP_SIDE]));
    return ["setCells", width, height, Number(blocked)];
  },
});

const zone = (on: boolean): Operation => ({
  value: id,
  compile: ({ names }, value) => ["switchZone", names.zones.row(value), Number(on)],
});

/** Whether a site names the type that the player chose for an action. A type of that name wins. */
function isChosen(names: PackNames, site: Site): boolean {
  return site.text === "chosen" && names.types.find("chosen") === undefined;
}

const DEFINITIONS: Readonly<Record<string, Operation>> = {
  damage: amount("damage"),
  heal: amount("heal"),
  become: {
    value: id,
    compile: ({ names }, value) =>
      isChosen(names, value) ? ["becomeChosen"] : ["become", entityType(names, value) - 1],
  },
  remove: bare("remove"),
  revive: bare("revive"),
  teleport: bare("teleport"),
  push: length("push", [-MAX_RANGE_CELLS, MAX_RANGE_CELLS]),
  boost: {
    value: z.enum(STATS),
    keys: { by: quantity, for: quantity },
    compile: ({ quantities }, value, step) => [
      "boost",
      STATS.findIndex((stat) => stat === value.text),
      quantities.percentage(step.at("by"), 100, [-100, 1000]),
      quantities.code(step.at("for"), "time", DURATION),
    ],
  },
  startTimer: {
    value: id,
    keys: { after: quantity },
    compile: ({ names, quantities }, value, step) => [
      "startTimer",
      names.timers.row(value),
      quantities.code(step.at("after"), "time", DURATION),
    ],
  },
  stopTimer: naming("stopTimer", "timers"),
  stop: bare("stop"),
  wander: length("wander"),
  walkTo: naming("walkTo", "markers"),
  marchTo: naming("marchTo", "markers"),
  chase: { ...bare("chase"), directed: true },
  attack: { ...bare("attack"), directed: true },
  face: { ...bare("face"), directed: true },
  flee: { ...length("flee"), directed: true },
  spawn: {
    value: id,
    keys: { scatter: quantity.optional(), controlled: z.boolean().optional(), then: rule.optional() },
    compile: ({ names, quantities, targetedSteps }, value, step) => [
      ...(isChosen(names, value) ? (["spawnChosen", 0] as const) : (["spawn", names.types.row(value)] as const)),
      quantities.code(step.at("scatter"), "length", RANGE),
      Number(step.at("controlled").flag ?? false),
      targetedSteps(step.at("then")),
    ],
  },
  set: { value: z.string(), compile: ({ quantities }, value) => quantities.assignment(value) },
  sound: naming("sound", "sounds"),
  particles: {
    value: id,
    keys: { value: quantity.optional() },
    compile: ({ names, quantities }, value, step) => [
      "particles",
      names.particles.row(value),
      quantities.code(step.at("value"), "number"),
    ],
  },
  event: {
    value: id,
    keys: { value: quantity.optional() },
    compile: ({ names, quantities }, { text }, step) =>
      text ? ["signal", names.signals.add(text), quantities.code(step.at("value"), "number")] : NOTHING,
  },
  block: cells(true),
  open: cells(false),
  enable: zone(true),
  disable: zone(false),
  mode: { value: id, compile: ({ names }, value) => ["setMode", constant(names.modes.row(value))] },
  call: { value: id, compile: ({ call }, value) => call(value) },
  do: { value: rule, compile: ({ steps }, value) => steps(value) },
};

/** Everything that a step can do, by its name in YAML. */
export const OPERATIONS: ReadonlyMap<string, Operation> = new Map(Object.entries(DEFINITIONS));

export function valueSchema(operation: Operation): z.ZodType {
  return operation.value ?? targetSchema;
}
