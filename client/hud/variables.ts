import type { Comparisons, Condition, Operand } from "../../host/pack/look/hud.ts";
import { PLACEHOLDER } from "../../host/pack/look/meaning.ts";
import type { EntityView, PlayerView, Snapshot } from "../../host/simulation/snapshot.ts";

/** Gives the value of a name such as `room.round`, `player.gold` or `selected.level`. */
export type Variables = (name: string) => number;

const COMPARE: Readonly<Record<keyof Comparisons, (value: number, bound: number) => boolean>> = {
  above: (value, bound) => value > bound,
  below: (value, bound) => value < bound,
  atLeast: (value, bound) => value >= bound,
  atMost: (value, bound) => value <= bound,
  not: (value, bound) => value !== bound,
};

export function variablesOf(snapshot: Snapshot, player: PlayerView | undefined, selected?: EntityView): Variables {
  return (name) => {
    const [scope, variable] = name.split(".");
    if (scope === "room") return snapshot.variable(variable) ?? 0;
    if (scope === "player") return player?.variables[variable] ?? 0;
    return (
      (variable === "health" || variable === "maxHealth" ? selected?.[variable] : selected?.variables[variable]) ?? 0
    );
  };
}

export function valueOf(operand: Operand, variables: Variables): number {
  return typeof operand === "number" ? operand : variables(operand);
}

export function holds(condition: Condition, variables: Variables): boolean {
  return Object.entries(condition).every(([name, test]) => {
    if (Array.isArray(test)) return test.includes(variables(name));
    const comparisons = Object.entries(test) as [keyof Comparisons, Operand][];
    return comparisons.every(([kind, bound]) => COMPARE[kind](variables(name), valueOf(bound, variables)));
  });
}

export function fillIn(text: string, variables: Variables): string {
  return text.replace(PLACEHOLDER, (_, name: string) => variables(name).toLocaleString("en"));
}
