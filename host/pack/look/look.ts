// How a pack looks and sounds, as plain data with every default filled in. None of it affects the simulation.
// Lengths are cells, times are seconds, angles are degrees and colours are "#rrggbb".
import type { Controls } from "./controls.ts";
import type { Hud } from "./hud.ts";

export interface Look {
  readonly models: Readonly<Record<string, Model>>;
  /** The glTF files that models name, each as one binary file that refers to no other. */
  readonly gltfs: Readonly<Record<string, Uint8Array>>;
  readonly textures: Readonly<Record<string, Texture>>;
  readonly sounds: Readonly<Record<string, Sound>>;
  readonly particles: Readonly<Record<string, readonly Emitter[]>>;
  readonly tiles: Readonly<Record<string, Tile>>;
  readonly hud: Hud;
  readonly controls: Controls;
  readonly scene: Scenes;
}

/** Sideways, up and forwards. */
export type Vector = readonly [number, number, number];

export const SHAPES = ["box", "ball", "cylinder", "cone", "gem", "ring"] as const;
export const BONES = [
  "body",
  "head",
  "rightArm",
  "leftArm",
  "rightLeg",
  "leftLeg",
  "cape",
  "spin",
  "sway",
  "fixed",
] as const;
/** The bone that all others hang from. Only animations name it. */
export const ROOT_BONE = "root";
export const PATTERNS = ["noise", "bricks", "planks", "stripes", "checks"] as const;
export const STRIKES = ["slash", "backslash", "smash", "claw", "lunge"] as const;
export const CUES = ["spawned", "swung", "damaged", "healed", "killed", "respawned", "removed", "shot"] as const;
export const SURFACES = ["soil", "paving", "water"] as const;
export const WAVES = ["sine", "triangle", "saw", "tan", "noise", "square"] as const;

export type Bone = (typeof BONES)[number];

export interface Part {
  readonly shape: (typeof SHAPES)[number];
  readonly size: Vector;
  readonly at: Vector;
  readonly turn: Vector;
  /** The width of its top, as a share of its base's. */
  readonly taper: number;
  readonly color: string;
  /** Whether it takes the colour of the player who owns the entity. */
  readonly tint: boolean;
  readonly glow: number;
  readonly texture?: string;
  /** One of `BONES`, or of its model's own. */
  readonly bone: string;
  /** Whether it has a twin on the other side. */
  readonly mirror: boolean;
}

export interface Cue {
  readonly sound?: string;
  readonly particles?: string;
}

export interface Keyframe {
  readonly time: number;
  readonly move: Vector;
  readonly turn: Vector;
  readonly scale: Vector;
}

export interface Timing {
  /** Left out, only `idle` and `walk` repeat. */
  readonly loop?: boolean;
  readonly speed: number;
  /** When an attack lands. Left out, it is halfway. */
  readonly impact?: number;
}

export interface Animation extends Timing {
  readonly ease: "smooth" | "linear";
  readonly bones: Readonly<Record<string, readonly Keyframe[]>>;
}

/** One of the animations in a glTF file. */
export interface Clip extends Timing {
  readonly clip: string;
}

/** It is made of parts, or comes from a glTF file, or is only a light or a trail. */
export interface Model {
  readonly parts: readonly Part[];
  readonly bones?: Readonly<Record<string, { readonly at: Vector; readonly parent: string }>>;
  /** Of a list, `attack` has one for each strike of the combo. Otherwise each copy picks one. */
  readonly animations?: Readonly<Record<string, readonly Animation[]>>;
  /** A key of the look's `gltfs`. */
  readonly gltf?: string;
  readonly clips?: Readonly<Record<string, readonly Clip[]>>;
  readonly height?: number;
  readonly turn?: number;
  /** Names of nodes in the file. */
  readonly hide?: readonly string[];
  readonly tint?: readonly string[];
  readonly scale: number;
  /** How much copies differ in size and shade. */
  readonly variety: number;
  /** The points that bones turn about. The two sides mirror each other. */
  readonly joints: { readonly neck: Vector; readonly shoulder: Vector; readonly hip: Vector };
  /** The move for each strike of the combo, repeated if the combo is longer. */
  readonly strikes: readonly (typeof STRIKES)[number][];
  readonly light?: { readonly color: string; readonly radius: number };
  /** Particles that it gives off all the time. */
  readonly trail?: string;
  /** The poses in which it has its light and its trail. */
  readonly shines?: readonly string[];
  /** The colour of its dot on the minimap. */
  readonly dot?: string;
  readonly on: Readonly<Partial<Record<(typeof CUES)[number], Cue>>>;
}

export interface Texture {
  readonly pattern: (typeof PATTERNS)[number];
  readonly colors: readonly string[];
  /** How many rows, stripes or blotches it has. */
  readonly count: number;
  readonly grain: number;
  /** Lines of the palette's characters, which take the place of the pattern. */
  readonly pixels?: string;
  readonly palette?: Readonly<Record<string, string>>;
  readonly size: number;
  /** Whether it is stretched over each face of a part, whatever its size. */
  readonly fit: boolean;
}

export interface Sound {
  readonly wave: (typeof WAVES)[number];
  readonly frequency: number;
  readonly volume: number;
  readonly attack: number;
  readonly sustain: number;
  readonly release: number;
  /** Hertz a second. */
  readonly slide: number;
  readonly noise: number;
  /** Hertz, above which it is damped. */
  readonly lowpass?: number;
  readonly echo: number;
  /** How much its pitch differs between plays. */
  readonly variety: number;
  /** Semitones above `frequency`, played `beat` apart. */
  readonly notes: readonly number[];
  readonly beat: number;
  /** Whether distance makes no difference to it. */
  readonly everywhere: boolean;
}

export interface Emitter {
  /** A ring spreads along the ground, as far as the event's value or else `speed` takes it. */
  readonly shape: "burst" | "ring";
  readonly count: number;
  readonly colors: readonly string[];
  readonly size: number;
  readonly life: number;
  readonly height: number;
  readonly speed: number;
  readonly rise: number;
  readonly gravity: number;
  readonly glow: boolean;
  readonly shake: number;
}

export interface Prop {
  readonly model: string;
  /** How often it is chosen, against the tile's other props. */
  readonly weight: number;
  /** How far it may stand from the centre of its cell, and how far it may be turned. */
  readonly scatter: number;
  readonly turn: number;
}

export interface Tile {
  readonly colors: readonly string[];
  readonly surface: (typeof SURFACES)[number];
  readonly texture?: string;
  /** How far it is raised, and the texture of the sides that then show. */
  readonly height?: number;
  readonly sides?: string;
  readonly relief?: number;
  readonly props: readonly Prop[];
  /** The share of its cells that have a prop. */
  readonly density: number;
  readonly dot?: string;
}

export interface Scene {
  readonly sun: string;
  /** Where the sun stands: clockwise from the top of the map, and above the horizon. */
  readonly sunBearing: number;
  readonly sunHeight: number;
  readonly ambient: string;
  readonly fog: string;
  /** The colour overhead. The horizon has that of the fog. */
  readonly sky?: string;
  /** How brightly props shine and glow, from 0 to 1. */
  readonly lamps?: number;
  /** The tile kind that lies beyond the edge of the map. */
  readonly beyond?: string;
  /** The tile kinds of cells that are blocked or opened during play. */
  readonly blocked?: string;
  readonly opened?: string;
  /** Particles that drift about wherever the camera is. */
  readonly weather?: string;
  /** A sound that repeats for as long as the scene shows. */
  readonly sound?: string;
}

/** In a scene, this stands for no tile kind, weather or sound. */
export const NONE = "none";

interface ByMode {
  readonly modes?: Readonly<Record<string, Partial<Scene>>>;
}

/** The scene, and what differs from it in some world modes and locations. */
export interface Scenes extends Scene, ByMode {
  readonly locations?: Readonly<Record<string, Partial<Scene> & ByMode>>;
}
