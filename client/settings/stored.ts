import type { Rebound } from "../input/bindings.ts";

export const QUALITIES = ["low", "medium", "high"] as const;
export type Quality = (typeof QUALITIES)[number];
export const MAX_NAME_LENGTH = 20;
export const SENSITIVITIES = { least: 0.1, most: 4 };
export const FIELDS_OF_VIEW = { least: 60, most: 120 };

/** Local state: it is never hashed, and only the name is ever sent. */
export interface Settings {
  readonly name: string;
  /** From 0 to 1. */
  readonly volume: number;
  readonly quality: Quality;
  readonly overlay: boolean;
  /** Whether a panning camera moves while the mouse is at an edge of the window. */
  readonly edgePan: boolean;
  /** These three are for the first and the third person. The field of view is degrees across a screen of 16 by 9. */
  readonly sensitivity: number;
  readonly invertLook: boolean;
  readonly fieldOfView: number;
  readonly keys: Rebound;
}

/** Reaching for the storage can itself throw, as in a frame whose cookies are blocked. */
export type OpenStorage = () => Pick<Storage, "getItem" | "setItem">;

const KEY = "lockstride.settings";
export const DEFAULT_SETTINGS: Settings = {
  name: "",
  volume: 0.7,
  quality: "high",
  overlay: false,
  edgePan: true,
  sensitivity: 1,
  invertLook: false,
  fieldOfView: 95,
  keys: {},
};

export function asQuality(value: unknown): Quality | undefined {
  return QUALITIES.find((quality) => quality === value);
}

function within(value: unknown, { least, most }: { least: number; most: number }): number | undefined {
  return typeof value === "number" && value >= least && value <= most ? value : undefined;
}

function asKeys(value: unknown): Rebound {
  const entries = typeof value === "object" ? Object.entries(value ?? {}) : [];
  return Object.fromEntries(entries.filter(([, key]) => typeof key === "string"));
}

/** What is missing, damaged or out of reach has its default. */
export function readSettings(open: OpenStorage): Settings {
  try {
    const stored = JSON.parse(open().getItem(KEY) ?? "{}") as Record<string, unknown>;
    const { name, volume, quality, overlay, edgePan, sensitivity, invertLook, fieldOfView, keys } = stored;
    return {
      name: typeof name === "string" ? name.slice(0, MAX_NAME_LENGTH) : DEFAULT_SETTINGS.name,
      volume: within(volume, { least: 0, most: 1 }) ?? DEFAULT_SETTINGS.volume,
      quality: asQuality(quality) ?? DEFAULT_SETTINGS.quality,
      overlay: overlay === true,
      edgePan: edgePan !== false,
      sensitivity: within(sensitivity, SENSITIVITIES) ?? DEFAULT_SETTINGS.sensitivity,
      invertLook: invertLook === true,
      fieldOfView: within(fieldOfView, FIELDS_OF_VIEW) ?? DEFAULT_SETTINGS.fieldOfView,
      keys: asKeys(keys),
    };
  } catch {
    return DEFAULT_SETTINGS;
  }
}

/** Whether the browser kept them. */
export function writeSettings(open: OpenStorage, changes: Partial<Settings>): boolean {
  try {
    open().setItem(KEY, JSON.stringify({ ...readSettings(open), ...changes }));
    return true;
  } catch {
    return false;
  }
}
