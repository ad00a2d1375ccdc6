import { PLACEHOLDER, type Condition } from "../../host/pack/look/hud.ts";
import type { PlayerView, Snapshot } from "../../host/simulation/snapshot.ts";

/** Gives the value of a name such as `room.round` or `player.gold`. */
export type Variables = (name: string) => number;

export function variablesOf(snapshot: Snapshot, player: PlayerView | undefined): Variables {
  return (name) => {
    const [scope, variable] = name.split(".");
    return (scope === "room" ? snapshot.variable(variable) : player?.variables[variable]) ?? 0;
  };
}

export function holds(condition: Condition, variables: Variables): boolean {
  return Object.entries(condition).every(([name, values]) => values.includes(variables(name)));
}

export function fillIn(text: string, variables: Variables): string {
  return text.replace(PLACEHOLDER, (_, name: string) => variables(name).toLocaleString("en"));
}
