// The keys that say whom a step is for and where it happens.
import { z } from "zod";
import { RANGE, type Quantities } from "../expressions/quantities.ts";
import type { Names, PackNames } from "../names.ts";
import { filters } from "../schema.ts";
import { id, options, pair, quantity } from "../shapes.ts";
import type { Site } from "../source/site.ts";
import {
  allOf,
  constant,
  constantValue,
  FIRST_PLACEMENT,
  NOTHING,
  SUBJECTS,
  TARGET,
  type Code,
  type Subject,
} from "./code.ts";

/** What compiling any part of a rule needs. */
export interface RuleTools {
  readonly names: PackNames;
  readonly quantities: Quantities;
}

const ANYWHERE = "anywhere";
const subject = z.string().pipe(z.enum(SUBJECTS));

export const targetSchema = z.union(
  [
    subject,
    options({
      entity: id.describe("The entity with this authored id, wherever it is."),
      nearest: quantity.describe(
        "The nearest entity within this radius of the place, or `anywhere` in the location. Never `self`.",
      ),
      each: quantity.describe(
        "Every entity within this radius of the place, or `anywhere` in the location. Never `self`.",
      ),
      ...filters,
    }),
  ],
  "must be a word such as other, or a search such as { nearest: 5 }",
);
export const placeSchema = z.union(
  [
    subject,
    options({
      entity: id.describe("Where the entity with this authored id is."),
      marker: id.describe("One of this marker's spots, at random."),
      offset: pair.describe("Cells to add to x and y."),
    }),
  ],
  "must be a word such as other, or a mapping such as { marker: gate }",
);
export const playerSchema = z.enum([...SUBJECTS, "each"]);

/** The type written at a site, plus one, where an entity has to have it. */
export function entityType(names: PackNames, site: Site): number {
  if (names.localTypes.has(site.text ?? "")) site.report("this type is local, so no entity can have it");
  return names.types.optional(site);
}

/** Runs code with the target set to the entity, or to each of the entities, that a site names. */
export function withTarget(tools: RuleTools, site: Site, body: Code): Code {
  if (!site.isMapping) return subjectAt(site) === TARGET ? body : ["withSubject", subjectAt(site), body];
  const [nearest, each, entity] = [site.at("nearest"), site.at("each"), site.at("entity")];
  if (entity.given) {
    site
      .entries()
      .find(({ key }) => key !== "entity")
      ?.reportKey('this is for a search, and cannot go with "entity"');
    return ["withSubject", FIRST_PLACEMENT + tools.names.placements.row(entity), body];
  }
  if (nearest.given === each.given) site.report('a search needs either "nearest" or "each", with a radius');
  return [each.given ? "withEach" : "withNearest", radius(tools, each.or(nearest)), filter(tools, site), body];
}

export function atPlace({ names, quantities }: RuleTools, site: Site, body: Code): Code {
  if (!site.isMapping) return ["atSubject", subjectAt(site), body];
  const [marker, offset] = [site.at("marker"), site.at("offset")];
  const [dx, dy] = [0, 1].map((axis) => quantities.code(offset.at(axis), "length"));
  const moved: Code = offset.given ? ["atOffset", dx, dy, body] : body;
  if (marker.given && site.at("entity").given) marker.reportKey('a place has only one of "entity" and "marker"');
  if (site.at("entity").given) return ["atSubject", FIRST_PLACEMENT + names.placements.row(site.at("entity")), moved];
  return marker.given ? ["atMarker", names.markers.row(marker), moved] : moved;
}

export function forPlayer(site: Site, body: Code): Code {
  return site.text === "each" ? ["withPlayers", body] : ["asOwningPlayer", subjectAt(site), body];
}

/** The test that a search makes of each candidate. */
export function filter({ names, quantities }: RuleTools, site: Site): Code {
  const living: Code = site.at("includeDead").flag ? NOTHING : ["alive", TARGET];
  const conditions = [
    anyOf("isType", names.types, site.at("type")),
    anyOf("isFaction", names.factions, site.at("faction")),
    living,
    quantities.condition(site.at("where")),
  ];
  return allOf(conditions.filter((condition) => condition !== NOTHING));
}

function anyOf(opcode: string, names: Names, site: Site): Code {
  const either = (tests: readonly Code[]): Code => {
    if (tests.length < 2) return tests.at(0) ?? NOTHING;
    return ["or", either(tests.slice(0, tests.length >> 1)), either(tests.slice(tests.length >> 1))];
  };
  return either(site.items().map((item) => [opcode, TARGET, names.row(item)]));
}

/** To the kernel a radius of zero is the whole location, which content must ask for by name. */
function radius({ quantities }: RuleTools, site: Site): Code {
  if (site.text === ANYWHERE) return NOTHING;
  const code = quantities.code(site, "length", RANGE);
  if (constantValue(code) === 0) site.report(`must be more than zero, or the word ${ANYWHERE}`);
  return constantValue(code) === undefined ? ["max", code, constant(1)] : code;
}

function subjectAt(site: Site): number {
  return Math.max(TARGET, SUBJECTS.indexOf(site.text as Subject));
}
