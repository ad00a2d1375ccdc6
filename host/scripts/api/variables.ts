import type { Command } from "../../simulation/commands.ts";
import { idIn, ScriptError, text, whole } from "../arguments.ts";
import type { Value } from "../values.ts";
import type { ApiFunction, Scope } from "./scope.ts";

interface Variable {
  readonly key: string;
  readonly saved: number | undefined;
  command(value: number): Command;
}

const OWNERS = new Map<string, (scope: Scope, name: string, of: Value) => Variable>(
  Object.entries({
    room({ pack, snapshot }: Scope, name: string): Variable {
      const variable = idIn(pack, "roomVariables", name);
      return {
        key: `room.${name}`,
        saved: snapshot.variable(name),
        command: (value) => ({ kind: "setVariable", variable, value }),
      };
    },
    location(scope: Scope, name: string, of: Value): Variable {
      const [variable, location] = [idIn(scope.pack, "locationVariables", name), scope.location(of)];
      return {
        key: `location.${name} ${location}`,
        saved: scope.snapshot.location(location)?.variables[name],
        command: (value) => ({ kind: "setLocationVariable", variable, location, value }),
      };
    },
    player(scope: Scope, name: string, of: Value): Variable {
      const [variable, player] = [idIn(scope.pack, "playerVariables", name), scope.player(of)];
      return {
        key: `player.${name} ${player}`,
        saved: scope.snapshot.player(player)?.variables[name],
        command: (value) => ({ kind: "setPlayerVariable", variable, player, value }),
      };
    },
    entity(scope: Scope, name: string, of: Value = scope.occasion.entity): Variable {
      const [variable, target] = [idIn(scope.pack, "entityVariables", name), scope.entity(of).id];
      return {
        key: `entity.${name} ${target}`,
        saved: scope.snapshot.entity(target)?.variables[name],
        command: (value) => ({ kind: "setEntityVariable", variable, target, value }),
      };
    },
  }),
);

function variableOf(scope: Scope, given: Value, of: Value): Variable {
  const [written, owner, name] = /^(\w*)\.(.*)|.*/s.exec(text("variable", given)) ?? [];
  const find = OWNERS.get(owner ?? "");
  if (find) return find(scope, name ?? "", of);
  throw new ScriptError(`"${written}" must be room.NAME, location.NAME, player.NAME or entity.NAME`);
}

export const VARIABLES: Readonly<Record<string, ApiFunction>> = {
  get(scope, variable, of) {
    const { key, saved } = variableOf(scope, variable, of);
    return [scope.draft.read(key, saved)];
  },
  set(scope, name, given, of) {
    const [variable, value] = [variableOf(scope, name, of), whole("value", given)];
    scope.submit(variable.command(value));
    scope.draft.write(variable.key, value);
  },
};
