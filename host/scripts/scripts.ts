import { diceFor } from "../bots/dice.ts";
import { scriptLabel, type CompiledPack } from "../pack/compiled.ts";
import { placeOf, type Problem } from "../pack/errors.ts";
import type { Match } from "../room/match.ts";
import type { CommandSource, Turn } from "../room/sources.ts";
import type { GameEvent } from "../simulation/events.ts";
import type { Snapshot } from "../simulation/snapshot.ts";
import { Scope, type Occasion } from "./api/scope.ts";
import { Draft } from "./draft.ts";
import { MAX_CALL_MS, MAX_TURN_INSTRUCTIONS } from "./limits.ts";
import { presentIn, type Identity, type Listener } from "./listeners.ts";
import { Program, type Runtime } from "./program.ts";
import { Roll } from "./roll.ts";
import type { Fields } from "./values.ts";

const LONG_TURN =
  `the callbacks of one tick ran past ${MAX_TURN_INSTRUCTIONS.toLocaleString("en")} instructions ` +
  `or ${MAX_CALL_MS / 1000} seconds, so this one and the rest were skipped`;

/** Has a match run its pack's scripts, and those of any pack that it is reloaded with. It takes over the interpreter. */
export function addScripts(match: Match, runtime: Runtime): void {
  match.addSource(new Scripts(runtime, (problem) => match.sources.report(`${placeOf(problem)}: ${problem.message}`)));
}

/** What goes wrong in loading a pack's scripts. */
export function scriptProblems(pack: CompiledPack, runtime: Runtime): Problem[] {
  const problems = new Map<string, Problem>();
  new Program(pack, runtime, (problem) => problems.set(`${placeOf(problem)} ${problem.message}`, problem));
  return [...problems.values()];
}

class Scripts implements CommandSource {
  readonly name = "Lua";
  private program?: Program;
  private before?: Roll;

  constructor(
    private readonly runtime: Runtime,
    private readonly report: (problem: Problem) => void,
  ) {}

  ticking(turn: Turn): void {
    if (this.program?.pack !== turn.pack) {
      this.program = new Program(turn.pack, this.runtime, this.report);
      this.before = undefined;
    }
    if (this.program.listeners.followEntities) (this.before ??= new Roll(turn.pack)).take(turn.snapshot());
  }

  ticked(turn: Turn): void {
    const { program } = this;
    const events = program ? turn.events(program.listeners.kinds) : [];
    if (!program || events.length === 0) return;
    const draft = new Draft(turn.snapshot());
    this.runCallbacks(program, draft, turn, events);
    for (const command of draft.commands) turn.submit(command);
  }

  private runCallbacks(program: Program, draft: Draft, turn: Turn, events: readonly GameEvent[]): void {
    let [spent, caller, deadline] = [0, 0, this.runtime.now() + MAX_CALL_MS];
    for (const [listener, event] of this.calls(program, turn, events)) {
      if (spent >= MAX_TURN_INSTRUCTIONS || this.runtime.now() > deadline) {
        const file = scriptLabel(program.pack, listener.file);
        return this.report({ file, line: listener.line, column: 1, message: LONG_TURN });
      }
      // Bots roll as their player, which is positive.
      const [{ seed, tick }, roller] = [draft.snapshot, --caller];
      const outcome = program.call(listener, event, () => {
        draft.takeBack();
        return new Scope(draft, program.listeners, listener.file, event, diceFor(seed, tick, roller));
      });
      if (outcome.failed) draft.takeBack();
      else draft.keep();
      spent += outcome.broken ? MAX_TURN_INSTRUCTIONS / 2 : outcome.spent;
      if (outcome.broken) deadline = this.runtime.now() + MAX_CALL_MS;
    }
  }

  private *calls(program: Program, turn: Turn, events: readonly GameEvent[]): Generator<[Listener, Fields & Occasion]> {
    const removedTypes = new Map(turn.events(["removed"]).map(({ entity, name }) => [entity, name]));
    for (const event of events) {
      const view = this.before?.entity(event.entity) ?? turn.snapshot().entity(event.entity);
      const identity = { placement: view?.authoredId, type: view?.type ?? removedTypes.get(event.entity) };
      for (const listener of program.listeners.hearing(event, identity)) {
        if (program.stuck.has(listener.file)) continue;
        yield [listener, this.describe(event, identity, listener, turn.snapshot(), program.listeners.nameOf(event))];
      }
    }
  }

  private describe(
    event: GameEvent,
    identity: Identity,
    listener: Listener,
    now: Snapshot,
    name?: string,
  ): Fields & Occasion {
    const { kind, entity, other, x, y } = event;
    const othersPlayer = (now.entity(other) ?? this.before?.entity(other))?.player;
    const player = (kind === "used" ? othersPlayer : event.player || othersPlayer) || undefined;
    const isNowhere = listener.subject === "quests" && !player;
    return {
      ...identity,
      ...(entity !== 0 || kind === "signal" ? { x, y } : {}),
      location: listener.location ?? (isNowhere ? undefined : presentIn(event.location)),
      player,
      entity: entity || undefined,
      other: other || undefined,
      name,
      value: kind === "signal" ? event.value : undefined,
    };
  }
}
