// Which keys do what. Movement goes by where a key is (`event.code`), so that it keeps its shape on any keyboard.
// Shortcuts go by what a key types (`event.key`), so that the letter on a button is the letter to press.

/** The player's own choices, by the id of a binding. An empty string leaves it without a key. */
export type Rebound = Readonly<Record<string, string>>;

export interface Binding {
  readonly id: string;
  readonly label: string;
  readonly by: "code" | "key";
  readonly defaults: readonly string[];
}

export type Stroke = Pick<KeyboardEvent, "code" | "key">;

/** The menu, the development tools and moving the focus. */
const RESERVED = ["escape", "f2", "tab", "shift", "control", "alt", "altgraph", "meta", "dead", "unidentified"];

/** The arrows pan a camera that can, and otherwise orbit. */
export function movementBindings(pans: boolean): Binding[] {
  const binding = (id: string, label: string, code: string, arrow: string | false): Binding => ({
    id,
    label,
    by: "code",
    defaults: arrow ? [code, `Arrow${arrow}`] : [code],
  });
  return [
    binding("up", "Move up", "KeyW", pans && "Up"),
    binding("left", "Move left", "KeyA", pans && "Left"),
    binding("down", "Move down", "KeyS", pans && "Down"),
    binding("right", "Move right", "KeyD", pans && "Right"),
    binding("turnLeft", "Turn left", "KeyQ", !pans && "Left"),
    binding("turnRight", "Turn right", "KeyE", !pans && "Right"),
    binding("tiltUp", "Tilt up", "PageUp", !pans && "Up"),
    binding("tiltDown", "Tilt down", "PageDown", !pans && "Down"),
  ];
}

/** In the first and the third person. Walking keeps the ids that it has from above, so one choice serves both. */
export const DIRECT_BINDINGS: readonly Binding[] = [
  ["up", "Move forward", "KeyW"],
  ["left", "Move left", "KeyA"],
  ["down", "Move back", "KeyS"],
  ["right", "Move right", "KeyD"],
  ["jump", "Jump", "Space"],
  ["crouch", "Crouch", "KeyC", "ShiftLeft"],
  ["fire", "Fire", "KeyQ"],
  ["lookLeft", "Look left", "ArrowLeft"],
  ["lookRight", "Look right", "ArrowRight"],
  ["lookUp", "Look up", "ArrowUp"],
  ["lookDown", "Look down", "ArrowDown"],
].map(([id, label, ...defaults]) => ({ id, label, by: "code", defaults }));

export const SHORTCUTS = {
  zoomIn: { id: "zoomIn", label: "Zoom in", by: "key", defaults: ["+", "="] },
  zoomOut: { id: "zoomOut", label: "Zoom out", by: "key", defaults: ["-"] },
  home: { id: "home", label: "Look at your own", by: "key", defaults: ["h"] },
  attackMove: { id: "attackMove", label: "Attack-move", by: "key", defaults: ["f"] },
  stop: { id: "stop", label: "Stop", by: "key", defaults: ["x"] },
  use: { id: "use", label: "Use the nearest", by: "key", defaults: ["f"] },
  attack: { id: "attack", label: "Attack the nearest", by: "key", defaults: ["r"] },
  perspective: { id: "perspective", label: "First or third person", by: "key", defaults: ["v"] },
  inventory: { id: "inventory", label: "Inventory", by: "key", defaults: ["i"] },
  journal: { id: "journal", label: "Journal", by: "key", defaults: ["j"] },
  phone: { id: "phone", label: "Phone", by: "key", defaults: ["p"] },
  crafting: { id: "crafting", label: "Crafting", by: "key", defaults: ["u"] },
  character: { id: "character", label: "Character", by: "key", defaults: ["k"] },
  useItem: { id: "useItem", label: "Use the selected item", by: "key", defaults: ["m"] },
  drop: { id: "drop", label: "Drop one", by: "key", defaults: ["n"] },
  next: { id: "next", label: "Go on talking", by: "key", defaults: ["space"] },
  skip: { id: "skip", label: "Skip or dismiss", by: "key", defaults: ["x"] },
  chat: { id: "chat", label: "Chat", by: "key", defaults: ["enter"] },
  overlay: { id: "overlay", label: "Overlay", by: "key", defaults: ["f3"] },
} as const satisfies Record<string, Binding>;

export function isBound(binding: Binding, key: string, rebound: Rebound): boolean {
  return keysOf(binding, rebound).includes(key);
}

export function keysOf({ id, defaults }: Binding, rebound: Rebound): readonly string[] {
  return Object.hasOwn(rebound, id) ? [rebound[id]].filter(Boolean) : defaults;
}

/** A key's name as packs write it. A keyboard in another script gives the Latin letter in that place. */
export function shortcutName({ key, code }: Stroke): string {
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  if (letter && /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u.test(key)) return letter.toLowerCase();
  return key === " " ? "space" : key.toLowerCase();
}

/** The digit on a key of the top row, whatever it types: AZERTY needs Shift for those. */
export function digitOf({ code }: Stroke): string | undefined {
  return /^Digit(\d)$/.exec(code)?.[1];
}

/** Gives a key to one binding, and takes it from any other. Nothing is given if the key is reserved. */
export function rebind(
  all: readonly Binding[],
  chosen: Binding,
  stroke: Stroke,
  rebound: Rebound,
): Rebound | undefined {
  const names = { code: stroke.code, key: shortcutName(stroke) };
  // Shift types nothing, but it can be held.
  const reserved = RESERVED.includes(names.key) && !(names.key === "shift" && chosen.id === "crouch");
  if (reserved || !names[chosen.by]) return undefined;
  const losers = all.filter((binding) => keysOf(binding, rebound).includes(names[binding.by]));
  const left = (binding: Binding): string => keysOf(binding, rebound).find((key) => key !== names[binding.by]) ?? "";
  return {
    ...rebound,
    ...Object.fromEntries(losers.map((loser) => [loser.id, left(loser)])),
    [chosen.id]: names[chosen.by],
  };
}
