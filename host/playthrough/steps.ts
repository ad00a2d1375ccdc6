import { botIntents } from "../bots/bots.ts";
import type { Site } from "../pack/source/site.ts";
import { suggest } from "../pack/source/suggest.ts";
import type { EntityId, Intent, PlayerId } from "../simulation/commands.ts";
import { compileCondition, type Condition } from "./conditions.ts";
import { DEFAULT_BOUND, StepFailure, ticksAt, type Action, type Context } from "./context.ts";
import { compileEvent } from "./events.ts";
import { compileOrder } from "./intents.ts";
import type { Play } from "./play.ts";
import { reopen } from "./reopen.ts";
import { eventFilters, INTENT_KINDS, MAKING_KINDS } from "./schema.ts";
import { compileTransfer, compileWear } from "./slots.ts";
import { compileHear, compileSay, compileVisit, compileWalk } from "./story-steps.ts";

/** Either an action, or the name of the sequence that it runs. */
export interface Step {
  readonly site: Site;
  readonly player?: string;
  readonly action?: Action;
  readonly sequence?: Site;
}

interface Verb {
  /** The other keys that may stand beside it. */
  readonly keys: readonly string[];
  readonly compile?: (context: Context, step: Site) => Action;
}

/** The first of these that a step has is what it does. */
const VERBS = new Map<string, Verb>([
  ...INTENT_KINDS.map((kind): [string, Verb] => [
    kind,
    {
      keys: ["player", "units", "refused", "until", "within", "every", "as"],
      compile: (...given) => compileIntent(...given, kind),
    },
  ]),
  ["visit", { keys: ["player", "within"], compile: compileVisit }],
  ["walk", { keys: ["player", "within"], compile: compileWalk }],
  ["store", { keys: ["player"], compile: (...given) => compileTransfer(...given, "store") }],
  ["take", { keys: ["player"], compile: (...given) => compileTransfer(...given, "take") }],
  ["wear", { keys: ["player"], compile: compileWear }],
  ["reopen", { keys: [], compile: () => reopenPlay }],
  ["hear", { keys: ["player"], compile: compileHear }],
  ["say", { keys: ["player"], compile: compileSay }],
  ["autoplay", { keys: ["player", "until", "within"], compile: compileAutoplay }],
  ["wait", { keys: [], compile: compileWait }],
  ["until", { keys: ["player", "within"], compile: compileUntil }],
  ["expect", { keys: ["player"], compile: compileExpect }],
  ["event", { keys: ["player", "within", ...Object.keys(eventFilters)], compile: compileEvent }],
  ["join", { keys: [], compile: (_, step) => compileSeating(step, "join") }],
  ["leave", { keys: [], compile: (_, step) => compileSeating(step, "leave") }],
  ["run", { keys: ["player"] }],
]);

/** Its site reports what is wrong with it. */
export function compileStep(context: Context, site: Site): Step {
  if (!site.isMapping) return { site, action: compileBare(context, site) };
  const [name, verb] = [...VERBS].find(([key]) => site.at(key).given) ?? [];
  if (name === undefined || !verb) {
    // A key that is misspelt has been reported, and is most likely the one that is missing.
    if (site.entries().every(({ key }) => [...VERBS.values()].some(({ keys }) => keys.includes(key)))) {
      site.report(`a step needs one of ${[...VERBS.keys()].join(", ")}`);
    }
    return { site };
  }
  for (const other of site.entries().filter(({ key }) => key !== name && !verb.keys.includes(key))) {
    other.reportKey(
      VERBS.has(other.key) ? `give this a step of its own, apart from "${name}"` : `this does not go with "${name}"`,
    );
  }
  const player = site.at("player").or(site.at(name, "player")).text;
  return { site, player, action: verb.compile?.(context, site), sequence: name === "run" ? site.at(name) : undefined };
}

/** An intent that needs nothing more, such as `stop`. */
function compileBare(context: Context, site: Site): Action | undefined {
  const kind = INTENT_KINDS.find((candidate) => candidate === site.text);
  if (kind) return compileIntent(context, site, kind);
  const text = site.text ?? "";
  if (text === "reopen") return reopenPlay;
  site.report(
    VERBS.has(text)
      ? `"${text}" needs a colon and a value`
      : `there is no step "${text}"${suggest(text, [...VERBS.keys()])}`,
  );
  return undefined;
}

function reopenPlay(play: Play): void {
  reopen(play.match, play.people);
}

function compileWait(context: Context, step: Site): Action {
  const ticks = ticksAt(context, step.at("wait"), "0s");
  return (play) => {
    for (let tick = 0; tick < ticks; tick++) play.tick();
  };
}

function compileSeating(step: Site, verb: "join" | "leave"): Action {
  return (play) => {
    play[verb](step.at(verb).text ?? "");
    play.tick();
  };
}

function compileExpect(context: Context, step: Site): Action {
  const conditions = conditionsAt(context, step.at("expect"));
  return (play, player) => insist(play, player, conditions, "expected");
}

function compileUntil(context: Context, step: Site): Action {
  const wait = waiting(context, step);
  return (play, player) => wait(play, player, () => play.tick());
}

function compileAutoplay(context: Context, step: Site): Action {
  const [site, wait] = [step.at("autoplay"), waiting(context, step)];
  if (!step.at("until").given) site.reportKey('this needs "until"');
  if (context.pack.bots.length === 0) site.reportKey("the pack has no bots");
  return (play, name) => {
    const players = site.text === "all" ? play.everybody : site.items().map(({ text }) => play.player(text));
    wait(play, name, () => {
      for (const player of players)
        for (const intent of botIntents(context.pack, play.state, player)) play.send(player, intent);
      play.tick({ players, reasons: [] });
    });
  };
}

function compileIntent(context: Context, step: Site, kind: Intent["kind"]): Action {
  const option = (key: string): Site => step.at(key).or(step.at(kind, key));
  const order = compileOrder(context, kind, step.at(kind), option("units"));
  const reasons = reasonsAt(context, option("refused"));
  const alias = option("as");
  if (alias.given && (!MAKING_KINDS.includes(kind) || reasons || step.at("until").given)) {
    alias.reportKey(`this goes only with one of ${MAKING_KINDS.join(", ")} that is sent once and accepted`);
  }
  if (!step.at("until").given) {
    for (const site of [step.at("within"), step.at("every")]) if (site.given) site.reportKey('this needs "until"');
    return (play, name) => {
      const player = play.player(name);
      const intent = order(play, player);
      if (typeof intent === "string") throw new StepFailure(`cannot ${kind}: ${intent}`);
      play.send(player, ...intent);
      const refusals = play.tick(reasons && { players: [player], reasons });
      if (reasons && refusals.length === 0)
        throw new StepFailure(`expected "${kind}" to be refused, and it was accepted`);
      if (alias.text !== undefined) play.named.set(alias.text, justMade(play, player));
    };
  }
  const [wait, period] = [waiting(context, step), context.quantities.period(step.at("every"), "1s")];
  return (play, name) => {
    const player = play.player(name);
    wait(play, name, (waited) => {
      // What it is aimed at may be yet to come.
      const intent = waited % period === 0 ? order(play, player) : undefined;
      if (typeof intent === "object") play.send(player, ...intent);
      play.tick(reasons && { players: [player], reasons });
    });
  };
}

function justMade({ match: { simulation } }: Play, player: PlayerId): EntityId {
  const own = simulation.events(["placed", "dropped", "spawned"]).find((event) => event.player === player);
  const made = own ?? simulation.events(["spawned"]).at(0);
  if (!made) throw new StepFailure("it made no entity for `as` to name");
  return made.entity;
}

/** Runs ticks until a step's `until` holds, and fails at its bound. */
function waiting(context: Context, step: Site) {
  const conditions = conditionsAt(context, step.at("until"));
  const ticks = ticksAt(context, step.at("within"), DEFAULT_BOUND);
  return (play: Play, player: string | undefined, runTick: (waited: number) => unknown): void => {
    const isMet = (): boolean => conditions.every((condition) => condition.holds(play.viewOf(player)));
    for (let waited = 0; waited < ticks && !isMet(); waited++) runTick(waited);
    insist(play, player, conditions, `waited ${+(ticks / context.tickRate).toFixed(3)}s for`);
  };
}

function insist(play: Play, player: string | undefined, conditions: readonly Condition[], opening: string): void {
  const unmet = conditions.filter((condition) => !condition.holds(play.viewOf(player)));
  const explained = unmet.map((condition) => condition.explain(play.viewOf(player)));
  if (unmet.length > 0) throw new StepFailure(`${opening} ${explained.join(" and ")}`, unmet[0].site);
}

function conditionsAt(context: Context, site: Site): Condition[] {
  return site.items().flatMap((item) => compileCondition(context, item) ?? []);
}

/** A reason is a sentence, and any part of it will do. An empty list stands for any reason. */
function reasonsAt({ schema }: Context, site: Site): string[] | undefined {
  if (!site.given || site.flag === false) return undefined;
  if (site.flag) return [];
  return site.items().flatMap((part) => {
    const found = schema.reasons.filter((reason) => reason.includes(part.text ?? ""));
    const sentences = schema.reasons.filter((reason) => reason.includes(" "));
    if (found.length === 0) part.report(`no reason has "${part.text}" in it; the reasons are: ${sentences.join("; ")}`);
    return found;
  });
}
