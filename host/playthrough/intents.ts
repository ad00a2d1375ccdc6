import { resourceOf } from "../inventory/views.ts";
import type { Site } from "../pack/source/site.ts";
import { SHAPES, type Intent, type PlayerId } from "../simulation/commands.ts";
import type { EntityView } from "../simulation/snapshot.ts";
import { AIMS, type Aim, type AimKind } from "./aims.ts";
import type { Context } from "./context.ts";
import { compileFields } from "./fields.ts";
import type { Play } from "./play.ts";
import { aimedFieldsOf, ownFieldsOf } from "./schema.ts";
import { selecting } from "./slots.ts";

/** The intent, after any that it needs first. It gives the reason, as text, if it cannot be formed just now. */
export type Order = (play: Play, player: PlayerId) => Intent[] | string;

type Kind = Intent["kind"];

/** `body` is what is written after the kind: nothing, a mapping, a point, or the one id that the kind needs most. */
export function compileOrder(context: Context, kind: Kind, body: Site, units: Site): Order {
  const { optional = [] } = SHAPES[kind];
  const parts = compileFields(context, kind, body);
  const aim = aimOf(context, kind, body);
  const chooseUnits = unitsOf(context, kind, units);
  const needsEntity = aimedFieldsOf(kind).includes("target") && !optional.includes("target");
  const selectsItem = kind === "select" && context.names.items.find(body.at("slot").or(body).text ?? "") !== undefined;
  return (play, player) => {
    const { location = "", body: bodyId = 0 } = play.state.player(player) ?? {};
    const chosen = chooseUnits?.(play, player);
    if (chosen?.length === 0) return `the player has no living units of ${JSON.stringify(units.value)}`;
    const from = chosen?.[0] ?? play.state.entity(bodyId) ?? { location, x: 0, y: 0 };
    const aimed = aim?.(play, from, (id) => resourceOf(play.readerOf(player), id)?.usesLeft !== 0);
    if (typeof aimed === "string") return aimed;
    if (needsEntity && !aimed?.target) return `no entity is at (${aimed?.x}, ${aimed?.y})`;
    const fields = parts.map((part) => part(play, player, from));
    const lack = fields.find((part) => typeof part === "string");
    if (lack !== undefined) return lack;
    const intent = Object.assign({ kind, entities: chosen?.map(({ id }) => id) }, ...fields, aimed) as Intent;
    return selectsItem && intent.kind === "select" ? selecting(play, player, intent.slot) : [intent];
  };
}

function aimOf(context: Context, kind: Kind, body: Site): Aim | undefined {
  const { fields, optional = [] } = SHAPES[kind];
  const aimed = aimedFieldsOf(kind);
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
