import { ONE } from "../../host/pack/compiled.ts";
import { homeOf as startOf } from "../../host/simulation/actions.ts";
import type { EntityId, PlayerId } from "../../host/simulation/commands.ts";
import type { Point } from "../../host/simulation/queries.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import { commandable } from "../input/selection.ts";
import type { Land } from "../terrain/land.ts";

/** Where a player belongs: at their body, among what they own, at their start, or else in the middle of the map. */
export function homeOf(snapshot: Snapshot, player: PlayerId, land: Land): Point {
  const owned = commandable(snapshot, player, snapshot.ownedBy(player));
  return (
    centreOf(snapshot, [snapshot.player(player)?.body ?? 0]) ??
    centreOf(snapshot, owned) ??
    startOf(snapshot, player) ?? { x: land.width / 2, y: land.height / 2 }
  );
}

/** The median, which a few far-off scouts do not drag away from the rest. */
export function centreOf(snapshot: Snapshot, ids: readonly EntityId[]): Point | undefined {
  const rows = ids.flatMap((id) => snapshot.rowOf(id) ?? []);
  const median = (axis: string): number => {
    const column = snapshot.column("entities", axis);
    return Int32Array.from(rows, (row) => column[row]).sort()[rows.length >> 1] / ONE;
  };
  return rows.length > 0 ? { x: median("x"), y: median("y") } : undefined;
}
