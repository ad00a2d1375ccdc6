// The fields of an intent that no aim fills.
import { JOINT_KINDS } from "../building/intents.ts";
import { idsOf, ONE } from "../pack/compiled.ts";
import { ANY } from "../pack/expressions/quantities.ts";
import { MAX_MAP_SIDE } from "../pack/limits.ts";
import { Names } from "../pack/names.ts";
import type { Site } from "../pack/source/site.ts";
import { SHAPES, type Intent, type PlayerId } from "../simulation/commands.ts";
import { AIMS, writtenAim, type Origin } from "./aims.ts";
import type { Context } from "./context.ts";
import type { Play } from "./play.ts";
import { keyOfField, ownFieldsOf, SLOT_FIELDS } from "./schema.ts";
import { slotHolding } from "./slots.ts";

type Kind = Intent["kind"];
type Field = ReturnType<typeof ownFieldsOf>[number][1];

/** Some of an intent's fields. It gives the reason, as text, if it cannot just now. */
export type Part = (play: Play, player: PlayerId, from: Origin) => object | string;

const DEFAULTS: Readonly<Partial<Record<string, unknown>>> = { count: 1, on: true };

/** A lone id or number in place of the mapping is the first field. */
export function compileFields(context: Context, kind: Kind, body: Site): Part[] {
  return ownFieldsOf(kind).flatMap(([name, field], index): Part[] => {
    const site = index === 0 && body.text !== undefined ? body : body.at(keyOfField(name));
    if (site.given) return [compileField(context, kind, name, field, site)];
    if (SHAPES[kind].optional?.includes(name)) return [];
    if (DEFAULTS[name] === undefined) site.report("this is required");
    return [() => ({ [name]: DEFAULTS[name] })];
  });
}

function compileField(context: Context, kind: Kind, name: string, field: Field, site: Site): Part {
  if (name === "player") return (play) => ({ player: play.player(site.text) });
  if (name === "target" || name === "other") return entityField(context, name, site);
  if (SLOT_FIELDS.includes(name) && !/^\d+$/.test(site.text ?? "")) {
    const item = context.names.items.ids[context.names.items.row(site)];
    if ("item" in SHAPES[kind].fields) return () => ({ item });
    return (play, player) => {
      const slot = slotHolding(play, player, item, "carried");
      return typeof slot === "string" ? slot : { [name]: slot };
    };
  }
  const fields = { [name]: constantOf(context, kind, name, field, site) };
  return () => fields;
}

function entityField(context: Context, name: string, site: Site): Part {
  const [kind, written] = writtenAim(site) ?? ["entity", site];
  if (kind === "marker" || (written === site && site.isMapping)) site.report("this needs one of at, entity, nearest");
  const aim = AIMS[kind](context, written);
  return (play, _, from) => {
    const aimed = aim(play, from);
    if (typeof aimed === "string") return aimed;
    return aimed.target ? { [name]: aimed.target } : `no entity is at (${aimed.x}, ${aimed.y})`;
  };
}

function constantOf({ pack, quantities }: Context, kind: Kind, name: string, field: Field, site: Site): unknown {
  if (typeof field === "object") return new Names(name, idsOf(pack, field.table)).optional(site) && site.text;
  if (field === "joint") return new Names("joint", JOINT_KINDS).optional(site) && site.text;
  if (field === "length") return quantities.fixed(site, "length", [0, MAX_MAP_SIDE]) / ONE;
  if (field === "flag") return site.flag ?? quantities.fixed(site, "number", ANY) !== 0;
  if (kind !== "input" && field === "yaw") return (quantities.decimal(site, [-360, 360]) / ONE) * (Math.PI / 180);
  if (kind !== "input" && field === "axis") return quantities.decimal(site, [-1, 1]) / ONE;
  return quantities.fixed(site, "number", ANY);
}
