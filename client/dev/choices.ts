// What the developer has chosen in the panel. It outlives the sessions.
import { signal } from "@preact/signals";
import type { EntityId } from "../../host/simulation/commands.ts";

export const TOOLS = ["play", "inspect", "block", "open", "place", "remove"] as const;
export type Tool = (typeof TOOLS)[number];

export const LAYERS = ["grid", "paths", "zones", "markers"] as const;
export type Layer = (typeof LAYERS)[number];

export const panelOpen = signal(false);
export const tool = signal<Tool>("inspect");
export const layers = signal<Readonly<Record<Layer, boolean>>>({ grid: true, paths: true, zones: true, markers: true });
export const placedType = signal("");
/** Zero for none. */
export const inspected = signal<EntityId>(0);

export function edits(chosen: Tool): boolean {
  return chosen !== "play" && chosen !== "inspect";
}
