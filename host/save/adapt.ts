// Adjusts a rebuilt state whose pack or kernel is not the one that saved it, so that the kernel will take it.
import type { StateView } from "../kernel/checkpoint.ts";
import { ONE, packValue, ticksPerSecond, type KernelPack } from "../pack/compiled.ts";
import { ANIMATIONS, HANDLE_ROW_MASK } from "../simulation/snapshot.ts";
import type { SavedState } from "./saved-state.ts";

export function adapt(view: StateView, pack: KernelPack, state: SavedState): void {
  renumberHandles(view);
  fitEntities(view, pack);
  standUpFormerProps(view, pack);
  rescaleDeadlines(view, ticksPerSecond(pack) / state.ticksPerSecond);
}

/** The entities that are left have moved up into the first slots. */
function renumberHandles(view: StateView): void {
  const handles = view.column("entities", "handle");
  const renumbered = new Map(Array.from(handles, (handle, row) => [handle, ((handle & ~HANDLE_ROW_MASK) | row) >>> 0]));
  for (const table of view.tables) {
    for (const { name } of table.columns.filter(({ kind }) => kind === "handle")) {
      const values = view.column(table.name, name);
      values.forEach((handle, at) => (values[at] = renumbered.get(handle) ?? 0));
    }
  }
}

function fitEntities(view: StateView, pack: KernelPack): void {
  const column = (name: string): ReturnType<StateView["column"]> => view.column("entities", name);
  column("strike").fill(0);
  column("location").forEach((location, row) => {
    column("x")[row] = Math.min(column("x")[row], packValue(pack, "locations", "width", location) * ONE - 1);
    column("y")[row] = Math.min(column("y")[row], packValue(pack, "locations", "height", location) * ONE - 1);
    if (ANIMATIONS[column("animation")[row]] !== "death") column("animation")[row] = 0;
    if (column("player")[row] > view.rows("players")) column("player")[row] = 0;
  });
}

/** A rigid body whose type is no longer rigid loses its physics, and stands on the floor. */
function standUpFormerProps(view: StateView, pack: KernelPack): void {
  const physics =
    view.tables.find(({ name }) => name === "entities")?.columns.filter(({ per }) => per === "physics") ?? [];
  const types = view.column("entities", "type");
  view.column("entities", "rigid").forEach((rigid, row) => {
    if (rigid === 0 || packValue(pack, "rigids", "shape", types[row])) return;
    for (const { name, width } of physics) view.column("entities", name).fill(0, row * width, (row + 1) * width);
    view.column("entities", "z")[row] = 0;
  });
}

/** What was due in three seconds still is, at another tick rate. */
function rescaleDeadlines(view: StateView, ratio: number): void {
  const rescale = (table: string, name: string, width: number, clockOf: (row: number) => number): void => {
    const values = view.column(table, name);
    values.forEach((deadline, at) => {
      const clock = clockOf(Math.floor(at / width));
      if (deadline > clock) values[at] = Math.min(clock + Math.ceil((deadline - clock) * ratio), 2 ** 31 - 1);
    });
  };
  const [clocks, locations] = [view.column("locationStates", "clock"), view.column("entities", "location")];
  for (const table of view.tables) {
    for (const { name, kind, width } of table.columns) {
      if (kind === "deadline") rescale(table.name, name, width, (row) => clocks[locations[row]]);
      if (name === "actionReadyAt") rescale(table.name, name, width, () => view.column("room", "tick")[0]);
    }
  }
}
