// What bots do with tools and props. They pass over what a snapshot shows to be forbidden, and leave sight and room
// to the kernel.
import { isOpenTo, joinedTo, jointsOf, rigidOf } from "../building/bodies.ts";
import { JOINT_KINDS, type BuildingTool, type JointKind } from "../building/intents.ts";
import { buildingRules, holdOf, holds, placedFrom } from "../building/views.ts";
import { resourceOf } from "../inventory/views.ts";
import { ONE, packValue } from "../pack/compiled.ts";
import type { BotRule } from "../pack/rules/bot.ts";
import type { EntityId, Intent } from "../simulation/commands.ts";
import type { Point } from "../simulation/queries.ts";
import { allowsAt, type Deed } from "../simulation/zones.ts";
import type { Reader } from "../story/views.ts";
import type { Viewpoint } from "./conditions.ts";
import { readying, selecting } from "./tools.ts";
import { NOBODY } from "./world.ts";

/** One rule, as one bot considers it. Rows are those of `entities`. */
export interface Chore {
  readonly rule: BotRule;
  readonly reader: Reader;
  readonly view: Viewpoint;
  /** The nearest entity to a row, within a radius, that passes the rule's filters and a test. */
  readonly nearest: (centre: number, radius: number, passes: (row: number) => boolean) => number;
}

/** Reach is from the eyes, so a bot comes this much closer over the ground. */
const SPARE_REACH = 1.5;

const TOOLS: Readonly<Record<string, readonly BuildingTool[] | undefined>> = {
  grab: ["physgun"],
  unfreeze: ["physgun"],
  weld: ["weld"],
  hinge: ["hinge"],
  rope: ["rope"],
  detach: JOINT_KINDS,
};

/** Whether the bot has what the order needs, whatever it is aimed at. */
export function isEquipped({ rule: { order = "wait", item }, reader }: Chore): boolean {
  const isHolding = (): boolean => holdOf(reader.snapshot, reader.player) !== undefined;
  if (order === "throw" || order === "release" || order === "freeze") return isHolding();
  if (order === "select") return (selecting(reader, ({ id }) => id === item) ?? []).length > 0;
  if (order === "place") return (reader.snapshot.player(reader.player)?.items[item ?? ""] ?? 0) > 0;
  const tools = TOOLS[order];
  return !tools || (!isHolding() && readying(reader, tools) !== undefined);
}

/** Whether the order could be carried out on an entity. */
export function suits(chore: Chore, row: number): boolean {
  const { snapshot, player } = chore.reader;
  const id = chore.view.world.entities.id[row];
  switch (chore.rule.order) {
    case "use":
      return gathering(chore, id) !== undefined;
    case "grab":
      return (
        mayWorkOn(chore, row, "grabbing") && isAllowed(chore, chore.view.self, "grabbing") && isLiftable(chore, id)
      );
    case "unfreeze":
      return rigidOf(snapshot, id)?.state === "frozen" && mayWorkOn(chore, row, "grabbing");
    case "weld":
    case "hinge":
    case "rope":
      return mayWorkOn(chore, row, "building") && partnerOf(chore, row) !== NOBODY;
    case "detach":
      return jointsOf(snapshot, id).length > 0 && mayWorkOn(chore, row, "building");
    case "packUp":
      return placedFrom(snapshot, id) !== undefined && isOpenTo(snapshot, player, id);
    default:
      return true;
  }
}

/** `point` is where it is aimed, unless that is at the bot itself. Nothing, for an order that is not handiwork. */
export function handiwork(chore: Chore, target: EntityId, point: Point | undefined): Intent[] | undefined {
  const { rule, reader, view } = chore;
  const { order, item } = rule;
  switch (order) {
    case "use":
      return [...(gathering(chore, target) ?? []), { kind: order, target }];
    case "select":
      return selecting(reader, ({ id }) => id === item);
    case "throw":
      return [...(point ? [{ kind: "face", ...point } as const] : []), { kind: order }];
    case "release":
    case "freeze":
      return [{ kind: order }];
    case "place":
      return point && approaching(chore, [point], { kind: order, item, ...point, yaw: (view.dice(4) * Math.PI) / 2 });
    case "weld":
    case "hinge":
    case "rope":
      return joining(chore, order, reader.snapshot.rowOf(target) ?? NOBODY);
    case "grab":
    case "unfreeze":
    case "detach":
    case "packUp":
      return approaching(chore, [pointOf(chore, reader.snapshot.rowOf(target) ?? NOBODY)], { kind: order, target });
    default:
      return undefined;
  }
}

/** What gets the right tool in hand. Nothing for a node that is spent, or that needs a tool which the bot lacks. */
function gathering({ reader }: Chore, id: EntityId): Intent[] | undefined {
  const node = reader.pack.tables.resources?.rows ? resourceOf(reader, id) : undefined;
  if (node?.usesLeft === 0) return undefined;
  if (node?.tool === undefined) return [];
  return selecting(reader, ({ tool }) => tool?.kind === node.tool) ?? (node.lacksTool ? undefined : []);
}

function joining(chore: Chore, joint: JointKind, row: number): Intent[] {
  const partner = partnerOf(chore, row);
  const { id } = chore.view.world.entities;
  const points = [pointOf(chore, row), pointOf(chore, partner)];
  return approaching(chore, points, { kind: "attach", joint, target: id[row], other: id[partner] });
}

/** Walks towards a point that is out of reach, or else takes up the tool and sends the intent. */
function approaching(chore: Chore, points: readonly Point[], intent: Intent): Intent[] {
  const { reader, rule, view } = chore;
  const [here, reach] = [pointOf(chore, view.self), (buildingRules(reader.pack)?.reach ?? 0) - SPARE_REACH];
  const far = points.find(({ x, y }) => (x - here.x) * (x - here.x) + (y - here.y) * (y - here.y) > reach * reach);
  if (far) return [{ kind: "move", ...far }];
  const tools = TOOLS[rule.order ?? ""];
  return [...((tools && readying(reader, tools)) ?? []), intent];
}

/** The nearest prop that is not yet joined to one, even through others. */
function partnerOf(chore: Chore, row: number): number {
  const { id } = chore.view.world.entities;
  const joined = joinedTo(chore.reader.snapshot, id[row]);
  const isFree = (other: number): boolean => !joined.includes(id[other]) && mayWorkOn(chore, other, "building");
  return chore.nearest(row, chore.rule.distance, isFree);
}

function mayWorkOn(chore: Chore, row: number, deed: Deed): boolean {
  const { snapshot, player } = chore.reader;
  if (!snapshot.column("entities", "rigid")[row] || !isAllowed(chore, row, deed)) return false;
  const joined = joinedTo(snapshot, chore.view.world.entities.id[row]);
  return (
    joined.every((id) => isOpenTo(snapshot, player, id)) &&
    !holds(snapshot).some(({ target }) => joined.includes(target))
  );
}

function isLiftable({ reader: { pack, snapshot } }: Chore, id: EntityId): boolean {
  const welded = joinedTo(snapshot, id, "weld");
  const isFixed = welded.some((one) => jointsOf(snapshot, one).some(({ kind, other }) => kind === "weld" && !other));
  const kilograms = welded.reduce((sum, one) => sum + (rigidOf(snapshot, one)?.kilograms ?? 0), 0);
  const gravity = packValue(pack, "physics", "gravity", 0) / ONE;
  return !isFixed && kilograms * gravity <= packValue(pack, "building", "force", 0);
}

function isAllowed({ reader: { snapshot } }: Chore, row: number, deed: Deed): boolean {
  return allowsAt(snapshot, deed, snapshot.entityAt(row));
}

function pointOf({ view }: Chore, row: number): Point {
  return { x: view.world.entities.x[row] / ONE, y: view.world.entities.y[row] / ONE };
}
