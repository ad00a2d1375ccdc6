// A replay's kernel is the only judge of its pack and its states, and cannot be trusted. These are the page's own terms.
import { z } from "zod";
import type { StateView } from "../../host/kernel/checkpoint.ts";
import { idsOf, packValue, ticksPerSecond, type CompiledPack } from "../../host/pack/compiled.ts";
import { sceneReferences } from "../../host/pack/look/scene.ts";
import { compileLook, lookSections, type LookNames, type LookSections } from "../../host/pack/look/schema.ts";
import { ReplayError } from "../../host/replay/format.ts";
import { isProgressDrawable, progressWords } from "../progress/drawable.ts";

const MAX_ENTITIES = 131_072;
const MAX_PLAYERS = 1024;
const MAX_MAP_CELLS = 2048;
const MAX_STRIKES = 256;
const MAX_SOLIDS = 65_535;
const MAX_ZONE_BANDS = 65_535;
const MAX_TICKS_A_SECOND = 240;

const place = z.number();
const words = z.array(z.string());
const focus = { entity: z.string().optional(), marker: z.string().optional() };
const line = z.object({ speaker: z.string(), text: z.string() });
const named = z.object({ name: z.string(), model: z.string().optional() });
const story = z.object({
  money: z.object({ variable: z.string(), name: z.string() }).optional(),
  speakers: z.array(named.extend({ color: z.string().optional() })),
  items: z.array(named.extend({ description: z.string() })),
  quests: z.array(z.object({ text: z.string(), description: z.string(), ...focus })),
  hints: z.array(z.object({ text: z.string(), touchText: z.string().optional(), padText: z.string().optional() })),
  lines: z.array(line),
  shots: z.array(
    z.object({
      distance: z.number().min(1).max(100),
      pitch: place,
      bearing: place,
      caption: line.optional(),
      ...focus,
    }),
  ),
  messages: words,
  choices: words,
  stops: words,
  places: words,
});
const shape = z.object({
  capacities: z.object({ entities: z.int().min(0).max(MAX_ENTITIES) }),
  tables: z.record(z.string(), z.object({ ids: z.array(z.string()).optional() })),
  types: z.record(
    z.string(),
    z.object({ name: z.string(), model: z.string().optional(), verb: z.string().optional() }),
  ),
  story: story.optional(),
  progress: progressWords.optional(),
  view: z.object({ radius: z.number().positive() }).optional(),
  solidTiles: words.optional(),
  tiles: z.array(z.object({ kinds: z.array(z.string()).max(256), cells: z.instanceof(Uint8Array) })).min(1),
  decor: z
    .array(z.object({ type: z.string(), location: z.string(), x: place, y: place, z: place, facing: place }))
    .optional(),
  look: z.object({ ...lookSections, gltfs: z.record(z.string(), z.instanceof(Uint8Array)) }).partial(),
});

/** Gives the pack with the defaults that an older look lacks. Throws a `ReplayError` if it cannot be drawn. */
export function drawablePack(pack: CompiledPack): CompiledPack {
  const { data, error } = shape.safeParse(pack);
  if (error) throw malformed(error.issues[0]);
  const { look, problems } = compileLook(data.look, namesIn(pack, data.look));
  if (problems.length > 0) throw malformed({ ...problems[0], path: ["look", ...problems[0].path] });
  const checks = {
    "tick rate": ticksPerSecond(pack) >= 1 && ticksPerSecond(pack) <= MAX_TICKS_A_SECOND,
    map: pack.tiles.every((_, ground) => isWholeMap(pack, ground)),
    solid: every(pack, "locations", "solidCount", (count) => count >= 0 && count <= MAX_SOLIDS),
    // A set of zones goes on to an earlier one, so that reading it ends.
    zone:
      every(pack, "zoneSets", "rest", (rest, row) => rest <= row) &&
      every(pack, "zoneRuns", "bandCount", (count) => count <= MAX_ZONE_BANDS),
    combo: idsOf(pack, "types").every((_, type) => packValue(pack, "types", "strikeCount", type) <= MAX_STRIKES),
    "skill, job or market": isProgressDrawable(pack),
  };
  const wrong = Object.entries(checks).find(([, passed]) => !passed);
  if (wrong) throw new ReplayError(`its pack has a malformed ${wrong[0]}`);
  return { ...pack, look };
}

/** Throws a `ReplayError` if a state names what its pack lacks. */
export function checkDrawable(state: StateView, pack: CompiledPack): void {
  const below = (table: string, column: string, limit: (row: number) => number): boolean =>
    state.column(table, column).every((value, row) => value >= 0 && value < limit(row));
  const [types, locations] = [idsOf(pack, "types").length, idsOf(pack, "locations").length];
  const groundsFrom = (row: number): number => pack.tiles.length - packValue(pack, "locations", "firstGround", row);
  const checks = {
    entities:
      state.rows("entities") <= pack.capacities.entities &&
      below("entities", "type", () => types) &&
      below("entities", "location", () => locations),
    players: state.rows("players") <= MAX_PLAYERS && below("players", "location", () => locations),
    locations: state.rows("locationStates") === locations && below("locationStates", "mode", groundsFrom),
    "changes to the ground": state.rows("edits") <= MAX_MAP_CELLS ** 2,
  };
  const wrong = Object.entries(checks).find(([, passed]) => !passed);
  if (wrong) throw new ReplayError(`its kernel gives ${wrong[0]} that its pack does not allow`);
}

function every(
  pack: CompiledPack,
  table: string,
  column: string,
  holds: (value: number, row: number) => boolean,
): boolean {
  const values = pack.tables[table]?.columns[column] ?? [];
  return Object.entries<number>(values).every(([row, value]) => holds(value, Number(row)));
}

function malformed({ path, message }: { path: readonly PropertyKey[]; message: string }): ReplayError {
  return new ReplayError(`its pack is malformed at ${path.join(".").slice(0, 100)}: ${message.slice(0, 200)}`);
}

/** A tile kind, a scene or a signal that is never used does no harm, so those are taken on trust. */
function namesIn(
  pack: CompiledPack,
  { tiles = {}, scene = lookSections.scene.parse({}), hud }: LookSections,
): LookNames {
  const inScene = (wanted: string): string[] =>
    [...sceneReferences(scene)].flatMap(([kind, id]) => (kind === wanted && id !== undefined ? id : []));
  return {
    roomVariables: idsOf(pack, "roomVariables"),
    playerVariables: idsOf(pack, "playerVariables"),
    entityVariables: idsOf(pack, "entityVariables"),
    types: Object.keys(pack.types),
    actions: idsOf(pack, "actions"),
    authoredIds: idsOf(pack, "placements"),
    tileKinds: [...Object.keys(tiles), ...inScene("tile kind")],
    locations: [...idsOf(pack, "locations"), ...inScene("location")],
    markers: idsOf(pack, "markers"),
    modes: inScene("mode"),
    signals: hud?.banners.flatMap(({ signal }) => signal ?? []) ?? [],
    poses: idsOf(pack, "poses"),
  };
}

function isWholeMap(pack: CompiledPack, ground: number): boolean {
  const { kinds, cells } = pack.tiles[ground];
  const location = packValue(pack, "grounds", "location", ground);
  const sides = ["width", "height"].map((side) => packValue(pack, "locations", side, location));
  return (
    sides.every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_MAP_CELLS) &&
    cells.length === sides[0] * sides[1] &&
    cells.every((kind) => kind < kinds.length)
  );
}
