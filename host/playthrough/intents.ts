import { idsOf } from "../pack/compiled.ts";
import { ANY } from "../pack/expressions/quantities.ts";
import { Names } from "../pack/names.ts";
import type { Site } from "../pack/source/site.ts";
import { SHAPES, type Intent, type PlayerId } from "../simulation/commands.ts";
import type { EntityView } from "../simulation/snapshot.ts";
import { AIMS, type Aim, type AimKind } from "./aims.ts";
import type { Context } from "./context.ts";
import type { Play } from "./play.ts";
import { AIMED_FIELDS } from "./schema.ts";

/** Gives the reason, as text, if the intent cannot be formed just now. */
export type Order = (play: Play, player: PlayerId) => Intent | string;

type Kind = Intent["kind"];

/** `body` is what is written after the kind: nothing, a mapping, a point, or the one id that the kind needs most. */
export function compileOrder(context: Context, kind: Kind, body: Site, units: Site): Order {
  const { fields: shape, optional = [] } = SHAPES[kind];
  const fields = ownFields(context, kind, body);
  const aim = aimOf(context, kind, body);
  const chooseUnits = unitsOf(context, kind, units);
  const needsEntity = "target" in shape && !optional.includes("target");
  return (play, player) => {
    const { location = "", body: bodyId = 0 } = play.state.player(player) ?? {};
    const chosen = chooseUnits?.(play, player);
    if (chosen?.length === 0) return `the player has no living units of ${JSON.stringify(units.value)}`;
    const aimed = aim?.(play, chosen?.[0] ?? play.state.entity(bodyId) ?? { location, x: 0, y: 0 });
    if (typeof aimed === "string") return aimed;
    if (needsEntity && !aimed?.target) return `no entity is at (${aimed?.x}, ${aimed?.y})`;
    return { kind, ...fields, ...aimed, entities: chosen?.map(({ id }) => id) } as Intent;
  };
}

/** Its fields that no aim fills. */
function ownFieldsOf(kind: Kind) {
  return Object.entries(SHAPES[kind].fields).filter(([name]) => !AIMED_FIELDS.includes(name));
}

function ownFields({ pack, quantities }: Context, kind: Kind, body: Site): Record<string, unknown> {
  const entries = ownFieldsOf(kind).map(([name, field], index): [string, unknown] => {
    const site = index === 0 && body.text !== undefined ? body : body.at(name);
    if (!site.given && !SHAPES[kind].optional?.includes(name)) site.report("this is required");
    if (!site.given) return [name, undefined];
    if (typeof field === "object") return [name, new Names(name, idsOf(pack, field.table)).optional(site) && site.text];
    const number = quantities.fixed(site, "number", ANY);
    return [name, field === "flag" ? number !== 0 : number];
  });
  return Object.fromEntries(entries);
}

function aimOf(context: Context, kind: Kind, body: Site): Aim | undefined {
  const { fields, optional = [] } = SHAPES[kind];
  const aimed = AIMED_FIELDS.filter((name) => name in fields);
  const [first, second] = writtenAims(context, kind, body);
  second?.[1].reportKey(`an intent has only one of ${Object.keys(AIMS).join(", ")}`);
  if (first && aimed.length === 0) first[1].report(`"${kind}" is not aimed at anything`);
  if (!first && aimed.some((name) => !optional.includes(name)))
    body.report(`"${kind}" needs one of ${Object.keys(AIMS).join(", ")}`);
  if (first?.[0] === "marker" && !("x" in fields)) first[1].report(`"${kind}" needs an entity, and not a marker`);
  return first && AIMS[first[0]](context, first[1]);
}

function writtenAims({ names }: Context, kind: Kind, body: Site): (readonly [AimKind, Site] | undefined)[] {
  if (Array.isArray(body.value)) return [["at", body]];
  if (body.text === undefined) {
    return (Object.keys(AIMS) as AimKind[]).flatMap((aim) =>
      body.at(aim).given ? [[aim, body.at(aim)] as const] : [],
    );
  }
  if (ownFieldsOf(kind).length > 0) return [];
  const isOnlyEntity = names.markers.find(body.text) === undefined && names.placements.find(body.text) !== undefined;
  return [["x" in SHAPES[kind].fields && !isOnlyEntity ? "marker" : "entity", body]];
}

function unitsOf(
  { names }: Context,
  kind: Kind,
  site: Site,
): ((play: Play, player: PlayerId) => EntityView[]) | undefined {
  if (!site.given) return undefined;
  if (SHAPES[kind].rest !== "entities") site.reportKey(`"${kind}" is not an order for units`);
  const types = site.text === "all" ? undefined : site.items().map((type) => names.types.ids[names.types.row(type)]);
  return ({ state }, player) => {
    const owned = state.ownedBy(player).flatMap((id) => state.entity(id) ?? []);
    return owned.filter(({ alive, type }) => alive && (types?.includes(type) ?? true));
  };
}
