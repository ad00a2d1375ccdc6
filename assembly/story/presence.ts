// Who is there in which world mode. A placement that is absent waits in limbo with all its state, and comes back at
// the place where the pack put it. Anything else is removed.
import { standAsPlaced } from "../building/bodies";
import { remove, teleport } from "../characters/lifecycle";
import { vector } from "../maths/vector";
import { Placements, Settings, Types } from "../pack/tables";
import { exists } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, LocationStates } from "../state/tables";

let pending = false;

/** Call it when somebody may have to come or go. */
export function notePresence(): void {
  pending = true;
}

export function setHidden(slot: i32, hidden: bool): void {
  if (Entities.placement[slot] == 0) return;
  Entities.hidden[slot] = u8(hidden);
  notePresence();
}

export function applyPresence(): void {
  for (let slot = 0; pending && Settings.limbo[0] != 0 && slot < Entities.table.rows; slot++) {
    if (exists(slot) && Entities.player[slot] == 0) settleEntity(slot, Settings.limbo[0] - 1);
  }
  pending = false;
}

function settleEntity(slot: i32, limbo: i32): void {
  const placement = <i32>Entities.placement[slot] - 1;
  const waiting = <i32>Entities.location[slot] == limbo && placement != NONE;
  const location = waiting ? Placements.location[placement] : Entities.location[slot];
  const modes =
    placement != NONE && Placements.modes[placement] ? Placements.modes[placement] : Types.modes[Entities.type[slot]];
  const present = !Entities.hidden[slot] && (modes == 0 || (((<i32>modes) >> LocationStates.mode[location]) & 1) != 0);
  if (present != waiting) return;
  if (present) teleport(slot, location, vector(Placements.x[placement], Placements.y[placement]));
  else if (placement != NONE) teleport(slot, limbo, vector(0, 0));
  else remove(slot);
  if (present) standAsPlaced(slot, placement);
}
