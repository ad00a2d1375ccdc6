import { z } from "zod";
import { PROGRESS_OPERATIONS } from "../../progress/operations.ts";
import { STATS } from "../../simulation/snapshot.ts";
import { AMOUNT, DURATION, RANGE } from "../expressions/quantities.ts";
import { MAX_MAP_SIDE, MAX_RANGE_CELLS } from "../limits.ts";
import type { PackNames } from "../names.ts";
import { id, pair, quantity, rule } from "../shapes.ts";
import type { Site } from "../source/site.ts";
import { STORY_OPERATIONS } from "../story/operations.ts";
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
  /** One sentence, for the reference and for editors. */
  readonly summary: string;
  /** The schema of what follows its name. With none it is a bare word, or is followed by its target. */
  readonly value?: z.ZodType;
  /** The other keys that it takes. */
  readonly keys?: z.ZodRawShape;
  /** Whether self does it towards the target, which is then `other` unless the rule chooses one. */
  readonly directed?: true;
  readonly compile: (tools: StepTools, value: Site, step: Site) => Code;
}

type Workings = Omit<Operation, "summary">;

const bare = (opcode: string): Workings => ({ compile: () => [opcode] });

const amount = (opcode: string): Workings => ({
  value: quantity,
  compile: ({ quantities }, value) => [opcode, quantities.code(value, "number", AMOUNT)],
});

const length = (opcode: string, bounds = RANGE): Workings => ({
  value: quantity,
  compile: ({ quantities }, value) => [opcode, quantities.code(value, "length", bounds)],
});

const naming = (opcode: string, table: "types" | "timers" | "markers" | "sounds"): Workings => ({
  value: id,
  compile: ({ names }, value) => [opcode, names[table].row(value)],
});

const cells = (blocked: boolean): Workings => ({
  value: z.union([id, pair], "must be a zone, or a pair such as [3, 1]"),
  compile: ({ names, quantities }, value) => {
    if (value.text !== undefined) return ["setArea", names.zones.row(value), Number(blocked)];
    const [width, height] = [0, 1].map((axis) => quantities.code(value.at(axis), "number", [1, MAX_MAP_SIDE]));
    return ["setCells", width, height, Number(blocked)];
  },
});

const zone = (on: boolean): Workings => ({
  value: id,
  compile: ({ names }, value) => ["switchZone", names.zones.row(value), Number(on)],
});

/** Whether a site names the type that the player chose for an action. A type of that name wins. */
function isChosen(names: PackNames, site: Site): boolean {
  return site.text === "chosen" && names.types.find("chosen") === undefined;
}

const DEFINITIONS: Readonly<Record<string, Operation>> = {
  damage: { summary: "The target loses this much health.", ...amount("damage") },
  heal: { summary: "The target gains this much health.", ...amount("heal") },
  become: {
    summary: "The target changes to this type, or to the `chosen` one.",
    value: id,
    compile: ({ names }, value) =>
      isChosen(names, value) ? ["becomeChosen"] : ["become", entityType(names, value) - 1],
  },
  remove: { summary: "The target is gone, with no death.", ...bare("remove") },
  revive: { summary: "The target respawns if it is dead. Otherwise it is healed and sent home.", ...bare("revive") },
  teleport: { summary: "The target moves to the place.", ...bare("teleport") },
  push: {
    summary: "The target is knocked this far from the place. A negative length pulls.",
    ...length("push", [-MAX_RANGE_CELLS, MAX_RANGE_CELLS]),
  },
  boost: {
    summary: "Changes one of the target's stats for a time.",
    value: z.enum(STATS),
    keys: { by: quantity.describe("How much: from -100% to 1000%."), for: quantity.describe("How long.") },
    compile: ({ quantities }, value, step) => [
      "boost",
      STATS.findIndex((stat) => stat === value.text),
      quantities.percentage(step.at("by"), 100, [-100, 1000]),
      quantities.code(step.at("for"), "time", DURATION),
    ],
  },
  startTimer: {
    summary: "Starts one of the target's timers.",
    value: id,
    keys: { after: quantity.describe("The time until it fires.") },
    compile: ({ names, quantities }, value, step) => [
      "startTimer",
      names.timers.row(value),
      quantities.code(step.at("after"), "time", DURATION),
    ],
  },
  stopTimer: { summary: "One of the target's timers stops.", ...naming("stopTimer", "timers") },
  stop: { summary: "The target drops its order.", ...bare("stop") },
  wander: { summary: "The target strolls to a point within this radius.", ...length("wander") },
  walkTo: { summary: "The target walks to this marker's nearest spot.", ...naming("walkTo", "markers") },
  marchTo: {
    summary: "The target walks to this marker's nearest spot, and fights what it sees on the way.",
    ...naming("marchTo", "markers"),
  },
  chase: { summary: "`self` follows the target, and attacks it if it is an enemy.", ...bare("chase"), directed: true },
  attack: {
    summary: "`self` strikes the target whenever it is in range, without moving. Ignored while `self` has an order.",
    ...bare("attack"),
    directed: true,
  },
  face: { summary: "`self` turns to the target.", ...bare("face"), directed: true },
  flee: { summary: "`self` runs this far from the target.", ...length("flee"), directed: true },
  spawn: {
    summary:
      "Creates an entity of this type, or of the `chosen` one, on the free cell nearest the place, owned by `self`.",
    value: id,
    keys: {
      scatter: quantity.optional().describe("It appears at a random point within this radius."),
      controlled: z.boolean().optional().describe("Whether it is given to the player. False by default."),
      then: rule.optional().describe("Steps to run with it as the target."),
    },
    compile: ({ names, quantities, targetedSteps }, value, step) => [
      ...(isChosen(names, value) ? (["spawnChosen", 0] as const) : (["spawn", names.types.row(value)] as const)),
      quantities.code(step.at("scatter"), "length", RANGE),
      Number(step.at("controlled").flag ?? false),
      targetedSteps(step.at("then")),
    ],
  },
  set: {
    summary: "Changes a variable with `=`, `+=`, `-=`, `*=` or `/=`.",
    value: z.string(),
    compile: ({ quantities }, value) => quantities.assignment(value),
  },
  sound: { summary: "Plays this sound at the place.", ...naming("sound", "sounds") },
  particles: {
    summary: "Shows this effect at the place.",
    value: id,
    keys: { value: quantity.optional().describe("A number that goes with the event. 0 by default.") },
    compile: ({ names, quantities }, value, step) => [
      "particles",
      names.particles.row(value),
      quantities.code(step.at("value"), "number"),
    ],
  },
  event: {
    summary: "Sends this signal to the HUD and the host.",
    value: id,
    keys: { value: quantity.optional().describe("A number that goes with the signal. 0 by default.") },
    compile: ({ names, quantities }, { text }, step) =>
      text ? ["signal", names.signals.add(text), quantities.code(step.at("value"), "number")] : NOTHING,
  },
  block: {
    summary: "Blocks this many cells across and down, centred on the place; or a zone, in every world mode.",
    ...cells(true),
  },
  open: {
    summary: "Opens this many cells across and down, centred on the place; or a zone, in every world mode.",
    ...cells(false),
  },
  enable: { summary: "Switches this zone on. Those who are inside enter it.", ...zone(true) },
  disable: { summary: "Switches this zone off.", ...zone(false) },
  mode: {
    summary: "Switches the location to this world mode.",
    value: id,
    keys: { everywhere: z.boolean().optional().describe("Whether it switches every location.") },
    compile: ({ names }, value, step) =>
      step.at("everywhere").flag
        ? ["setModeEverywhere", names.modes.row(value)]
        : ["setMode", constant(names.modes.row(value))],
  },
  ...STORY_OPERATIONS,
  ...PROGRESS_OPERATIONS,
  call: { summary: "Runs this function.", value: id, compile: ({ call }, value) => call(value) },
  do: { summary: "Runs these steps.", value: rule, compile: ({ steps }, value) => steps(value) },
};

/** Everything that a step can do, by its name in YAML. */
export const OPERATIONS: ReadonlyMap<string, Operation> = new Map(Object.entries(DEFINITIONS));

export function valueSchema(operation: Operation): z.ZodType {
  return operation.value ?? targetSchema;
}
