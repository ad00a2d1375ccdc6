import { PRESENT, type Snapshot } from "./snapshot.ts";

export interface Census {
  readonly awake: number;
  readonly asleep: number;
}

export function censusOf(snapshot: Snapshot): Census {
  const running = Array.from(snapshot.column("locationStates", "keptRunning"));
  const [presence, whereabouts] = [snapshot.column("players", "presence"), snapshot.column("players", "location")];
  for (let row = 0; row < presence.length; row++) if (presence[row] === PRESENT) running[whereabouts[row]] = 1;
  const [ids, locations] = [snapshot.column("entities", "id"), snapshot.column("entities", "location")];
  let awake = 0;
  for (let row = 0; row < ids.length; row++) if (ids[row] !== 0) awake += running[locations[row]];
  return { awake, asleep: snapshot.entityCount - awake };
}
