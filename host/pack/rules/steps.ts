import { z } from "zod";
import { AMOUNT } from "../expressions/quantities.ts";
import { MAX_NESTING } from "../limits.ts";
import { options, quantity, rule } from "../shapes.ts";
import { check } from "../source/check.ts";
import type { Site } from "../source/site.ts";
import { suggest } from "../source/suggest.ts";
import { NOTHING, SUBJECTS, type Code } from "./code.ts";
import { OPERATIONS, valueSchema, type Operation, type StepTools } from "./operations.ts";
import { atPlace, forPlayer, placeSchema, playerSchema, targetSchema, withTarget, type RuleTools } from "./targets.ts";

/** The keys that any step may have beside its operation, from the outermost in. */
export const MODIFIERS = options({
  if: quantity.describe("The step runs only if this expression holds."),
  chance: quantity.describe("The step runs only if this chance, such as 25%, comes up."),
  else: rule.describe("Steps to run when `if` or `chance` fails."),
  repeat: quantity.describe("Runs the step this many times."),
  player: playerSchema.describe(
    "Uses the player who owns this entity. `each` runs it for every player present, with their body as the target.",
  ),
  as: targetSchema.describe("Runs the step with this target as `self`, and the former `self` as `other`."),
  at: placeSchema.describe("Moves the place to an entity, to `{ marker: ID }` or by `{ offset: [x, y] }`."),
  target: targetSchema.describe("Chooses what the step, and the steps inside it, act on."),
}).shape;

const STEP_SCHEMAS = new Map(
  [...OPERATIONS].map(([name, operation]) => {
    return [operation, z.strictObject({ [name]: valueSchema(operation), ...operation.keys, ...MODIFIERS })];
  }),
);

/** Compiles the steps of rules, and the functions that they call. */
export class StepCompiler {
  /** A function is compiled twice if it is called both with and without a chosen target. */
  private readonly bodies = new Map<string, Code>();
  private readonly calling: string[] = [];
  private depth = 0;

  constructor(
    private readonly tools: RuleTools,
    private readonly functions: Site,
  ) {}

  /** `targeted` says whether a step around these has chosen a target. */
  compile(site: Site, targeted = false): Code {
    if (this.depth === MAX_NESTING) {
      site.report(`steps and calls nest past the limit of ${MAX_NESTING} levels`);
      return NOTHING;
    }
    this.depth++;
    const steps = site.items().map((step) => this.step(step, targeted));
    this.depth--;
    return ["list", ...steps];
  }

  private step(step: Site, targeted: boolean): Code {
    if (Array.isArray(step.value)) return this.compile(step, targeted);
    const name = step.isMapping ? operationKey(step) : operationWord(step);
    const operation = OPERATIONS.get(name ?? "");
    if (!name || !operation) return NOTHING;
    if (step.isMapping) check(step, STEP_SCHEMAS.get(operation) ?? z.never());
    // Acting as another entity makes it the target too, so only `other` is then worth defaulting to.
    const inherited = !step.at("as").given && (targeted || step.at("player").text === "each");
    return this.modify(step, this.aimed(step, name, operation, inherited), targeted);
  }

  private aimed(step: Site, name: string, operation: Operation, inherited: boolean): Code {
    const [value, stated] = [step.at(name), step.at("target")];
    if (!operation.value && stated.given) stated.reportKey(`write the target after "${name}:" instead`);
    const target = operation.value ? stated : value;
    const code = operation.compile(this.stepTools(inherited || target.given), value, step);
    if (target.given) return withTarget(this.tools, target, code);
    return operation.directed && !inherited ? ["withSubject", SUBJECTS.indexOf("other"), code] : code;
  }

  private modify(step: Site, operation: Code, targeted: boolean): Code {
    const { tools } = this;
    const [condition, chance, otherwise] = [step.at("if"), step.at("chance"), step.at("else")];
    if (otherwise.given && !condition.given && !chance.given) otherwise.reportKey('this needs an "if" or a "chance"');
    const alternative = this.compile(otherwise, targeted);
    let code = operation;
    if (step.at("at").given) code = atPlace(tools, step.at("at"), code);
    if (step.at("as").given) code = withTarget(tools, step.at("as"), ["asTarget", code]);
    if (step.at("player").given) code = forPlayer(step.at("player"), code);
    if (step.at("repeat").given) code = ["repeat", tools.quantities.code(step.at("repeat"), "number", AMOUNT), code];
    if (chance.given) code = ["chance", tools.quantities.chance(chance), code, alternative];
    return condition.given ? ["if", tools.quantities.condition(condition), code, alternative] : code;
  }

  private stepTools(targeted: boolean): StepTools {
    return {
      ...this.tools,
      steps: (site) => this.compile(site, targeted),
      targetedSteps: (site) => this.compile(site, true),
      call: (site) => this.call(site, targeted),
    };
  }

  private call(site: Site, targeted: boolean): Code {
    if (!this.tools.names.functions.optional(site)) return NOTHING;
    const name = String(site.text);
    if (!this.calling.includes(name)) return this.body(name, targeted);
    const circle = [...this.calling.slice(this.calling.indexOf(name)), name].join(" calls ");
    site.report(`a function cannot call itself, and ${circle}`);
    return NOTHING;
  }

  /** The steps of a function. */
  body(name: string, targeted: boolean): Code {
    const identity = `${name} ${targeted}`;
    this.calling.push(name);
    const body = this.bodies.get(identity) ?? this.compile(this.functions.at(name), targeted);
    this.calling.pop();
    this.bodies.set(identity, body);
    return body;
  }
}

function operationWord(step: Site): string | undefined {
  const word = step.text;
  const operation = OPERATIONS.get(word ?? "");
  if (operation && !operation.value) return word;
  if (operation) step.report(`"${word}" needs a value, as in "${word}: ..."`);
  else if (word) step.report(`there is no operation "${word}"${suggest(word, [...OPERATIONS.keys()])}`);
  else step.report("must be a step, such as chase or { damage: 5 }");
  return undefined;
}

function operationKey(step: Site): string | undefined {
  const named = step.entries().filter(({ key }) => OPERATIONS.has(key));
  if (named.length === 1) return named[0].key;
  const stranger = step.entries().find(({ key }) => !Object.hasOwn(MODIFIERS, key) && !isOperationOption(key));
  if (named.length > 1)
    step.report(`a step has one operation; put ${named.map(({ key }) => key).join(" and ")} in a list`);
  else if (stranger) stranger.reportKey(`there is no such operation${suggest(stranger.key, [...OPERATIONS.keys()])}`);
  else step.report('this step names no operation; steps that share an "if" or a "target" go under "do"');
  return undefined;
}

function isOperationOption(key: string): boolean {
  return [...OPERATIONS.values()].some(({ keys = {} }) => Object.hasOwn(keys, key));
}
