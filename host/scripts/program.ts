import { scriptLabel, type CompiledPack } from "../pack/compiled.ts";
import type { Problem } from "../pack/errors.ts";
import { CommandError } from "../simulation/commands.ts";
import { API } from "./api/api.ts";
import type { Scope } from "./api/scope.ts";
import { idIn, oneOf, ScriptError } from "./arguments.ts";
import type { Refusal } from "./capabilities.ts";
import type { Interpreter } from "./interpreter.ts";
import { STUCK } from "./limits.ts";
import { CALLBACKS, Listeners, type CallbackKind, type Listener } from "./listeners.ts";
import type { Fields, Value } from "./values.ts";

/** Runs some of the work of the script with that path, and may cut it off. */
export type Guard = (script: string, work: () => void) => void;

export interface Runtime {
  readonly interpreter: Interpreter;
  readonly guard: Guard;
  /** In milliseconds. */
  readonly now: () => number;
  /** Takes what a script prints, after its file and line. */
  readonly print?: (text: string) => void;
  /** Hears when a mod's script asks for more than it has been granted. */
  readonly refused?: (refusal: Refusal) => void;
  /** The paths of scripts that are not to run. */
  readonly barred?: readonly string[];
}

type Place = Pick<Listener, "file" | "line">;

interface Outcome {
  readonly spent: number;
  readonly failed: boolean;
  /** A local of a file has changed. */
  readonly wrote?: boolean;
  /** The interpreter was cut off. */
  readonly broken?: boolean;
}

const EXTENSION = /\.lua$/i;

/** A pack's scripts, loaded. One that cannot load is left out, and the others are loaded afresh. */
export class Program {
  listeners: Listeners;
  /** The scripts whose callbacks are not to be called again. They still load, so the listeners keep their numbers. */
  readonly stuck = new Set<string>();
  private readonly barred: Set<string>;
  /** By a listener's number, the script that was loading when it was added. */
  private readonly adders = new Map<number, string>();
  private adder?: string;
  private scope?: Scope;
  private muted = false;

  constructor(
    readonly pack: CompiledPack,
    private readonly runtime: Runtime,
    private readonly report: (problem: Problem) => void,
  ) {
    this.barred = new Set(runtime.barred);
    this.listeners = new Listeners(pack);
    this.load();
  }

  /** `newScope` must give the same each time, and take back what the last run did. */
  call(listener: Listener, event: Fields, newScope: () => Scope): Outcome {
    [this.scope, this.adder] = [newScope(), this.adders.get(listener.number)];
    let outcome = this.enter(listener, "call", listener.number, event);
    if (outcome.wrote) {
      [this.scope, this.muted] = [newScope(), true];
      outcome = { ...this.enter(listener, "explainWrite", listener.number, event), spent: 2 * outcome.spent };
    }
    [this.scope, this.muted] = [undefined, false];
    if (!outcome.broken) return outcome;
    this.stuck.add(listener.file);
    this.load();
    return outcome;
  }

  private load(): void {
    for (let failed = this.tryLoading(); failed !== undefined; failed = this.tryLoading()) this.barred.add(failed);
    this.runtime.interpreter.call("seal");
  }

  /** Gives the path of the first script that fails. */
  private tryLoading(): string | undefined {
    const { interpreter } = this.runtime;
    const scripts = (this.pack.scripts ?? []).filter(({ path }) => !this.barred.has(path));
    this.listeners = new Listeners(this.pack);
    interpreter.restart((name, given) => this.answer(name, given));
    interpreter.call("open", Object.keys(API), Object.keys(CALLBACKS));
    for (const { path, text, mod } of scripts) interpreter.call("addScript", path, text, mod !== undefined);
    return scripts.find(({ path }) => this.enter({ file: path, line: 1 }, "loadScript", path).failed)?.path;
  }

  private enter(place: Place, name: string, ...given: Value[]): Outcome {
    const { interpreter, guard } = this.runtime;
    let results: Value[] | undefined;
    let cause = STUCK;
    try {
      interpreter.keepingStack(() => guard(place.file, () => (results = interpreter.call(name, ...given))));
    } catch (error) {
      cause = `it brought Lua down, and will not run again: ${error instanceof Error ? error.message : String(error)}`;
    }
    const [spent, fault, wrote] = (results ?? [0, { message: cause }]) as [number, Partial<Problem>?, boolean?];
    if (fault) {
      const { file = place.file, line = place.line, message = "" } = fault;
      this.report({ file: scriptLabel(this.pack, file), line, column: 1, message });
    }
    return { spent, failed: fault !== undefined, wrote, broken: results === undefined };
  }

  /** A mod's `game` asks as "forMod", with its script and then the function's name. */
  private answer(name: string, given: readonly Value[], asker?: Value): readonly Value[] {
    if (name === "forMod") return this.answer(given[1] as string, given.slice(2), given[0]);
    if (this.scope && this.pack.mods) {
      const behind = [this.adder, asker].flatMap(
        (path) => this.pack.scripts?.find((script) => script.path === path) ?? [],
      );
      this.scope.modScripts = behind.filter(({ mod }) => mod !== undefined);
      this.scope.refused = this.muted ? undefined : this.runtime.refused;
    }
    try {
      return [true, ...(this.serve(name, given) ?? [])];
    } catch (error) {
      if (!(error instanceof ScriptError || error instanceof CommandError)) throw error;
      const subject = name === "listen" ? `on.${given[0] as string}: ` : name in API ? `game.${name}: ` : "";
      return [false, subject + error.message];
    }
  }

  private serve(name: string, given: readonly Value[]): readonly Value[] | void {
    if (name === "print") return this.print(...(given as [string, string?, number?]));
    if (name === "resolve") return [this.resolve(given[0])];
    if (name === "locate") return void (given[0] === undefined || idIn(this.pack, "locations", given[0]));
    if (name === "listen") return [this.listen(...(given as Parameters<Program["listen"]>))];
    const { scope } = this;
    if (!scope)
      throw new ScriptError("there is no game while the scripts load; do this in a callback, such as on.init");
    return name === "roll" ? [scope.dice(2 ** 32), scope.dice(2 ** 32)] : API[name](scope, ...given);
  }

  private print(text: string, file = "", line = 1): void {
    if (!this.muted) this.runtime.print?.(`${scriptLabel(this.pack, file)}:${line}: ${text}`);
  }

  private resolve(given: Value): string {
    const paths = (this.pack.scripts ?? []).map(({ path }) => path);
    const names = paths.map((path) => path.replace(EXTENSION, ""));
    const dotted = typeof given === "string" ? names.find((name) => name === given.replaceAll(".", "/")) : undefined;
    const path = paths[names.indexOf(dotted ?? oneOf("script", names, given))];
    if (this.barred.has(path)) throw new ScriptError(`it needs "${path}", which has failed`);
    return path;
  }

  private listen(
    kind: CallbackKind,
    location: string | undefined,
    id: Value,
    file: string,
    line: number,
    adder: string,
  ): number {
    if (this.scope)
      throw new ScriptError("a callback can be added only while the scripts load, or it would not be saved");
    const number = this.listeners.add(kind, id, { location, file, line });
    this.adders.set(number, adder);
    return number;
  }
}
