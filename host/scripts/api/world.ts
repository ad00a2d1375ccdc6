import { idsOf, packValue, ticksPerSecond } from "../../pack/compiled.ts";
import { suggest } from "../../pack/source/suggest.ts";
import { fields, idIn, number, oneOf, ScriptError, text, whole } from "../arguments.ts";
import { timerKey } from "../listeners.ts";
import type { Value } from "../values.ts";
import type { ApiFunction, Scope } from "./scope.ts";

const CALL_OPTIONS = ["target", "player", "location", "amount"];

function modesOf({ pack }: Scope, location: string): readonly string[] {
  const row = idsOf(pack, "locations").indexOf(location);
  const [first, count] = ["firstGround", "modeCount"].map((column) => packValue(pack, "locations", column, row));
  return idsOf(pack, "grounds").slice(first, first + count);
}

function setAlarm(scope: Scope, name: Value, where: Value, ticks: number): void {
  const location = scope.location(where);
  const [timer, heard] = [text("timer's name", name), scope.listeners.timersIn(location)];
  if (!heard.includes(timer))
    throw new ScriptError(`no on.timer hears "${timer}" in "${location}"${suggest(timer, heard)}`);
  scope.submit({ kind: "setAlarm", location, key: timerKey(timer), ticks });
}

const switching =
  (on: boolean): ApiFunction =>
  (scope, zone) =>
    scope.submit({ kind: "setZone", zone: idIn(scope.pack, "zones", zone), on });

const blocking =
  (blocked: boolean): ApiFunction =>
  (scope, zone) =>
    scope.submit({ kind: "setArea", zone: idIn(scope.pack, "zones", zone), blocked });

export const WORLD: Readonly<Record<string, ApiFunction>> = {
  mode(scope, where) {
    const location = scope.location(where);
    return [scope.draft.read(`mode ${location}`, modesOf(scope, location)[scope.snapshot.location(location)!.mode])];
  },
  setMode(scope, given, where) {
    const location = scope.location(where);
    const modes = modesOf(scope, location);
    const mode = oneOf("mode", modes, given);
    scope.submit({ kind: "setMode", location, mode: modes.indexOf(mode) });
    scope.draft.write(`mode ${location}`, mode);
  },
  clock: (scope, where) => [scope.snapshot.location(scope.location(where))!.clock / ticksPerSecond(scope.pack)],
  startTimer(scope, name, given, where) {
    const seconds = number("time in seconds", given);
    if (seconds < 0) throw new ScriptError("the time cannot be negative");
    setAlarm(scope, name, where, Math.max(1, Math.round(seconds * ticksPerSecond(scope.pack))));
  },
  stopTimer: (scope, name, where) => setAlarm(scope, name, where, 0),
  enable: switching(true),
  disable: switching(false),
  open: blocking(false),
  block: blocking(true),
  call(scope, name, given = {}) {
    const options = fields("options", given);
    for (const key of Object.keys(options)) oneOf("option", CALL_OPTIONS, key);
    const target = options.target === undefined ? undefined : scope.entity(options.target);
    scope.submit({
      kind: "call",
      function: idIn(scope.pack, "functions", name),
      target: target?.id,
      player: options.player === undefined ? scope.occasion.player : scope.player(options.player),
      location: scope.location(options.location ?? target?.location),
      amount: whole("amount", options.amount ?? 0),
    });
  },
};
