import { ONE, packValue } from "../pack/compiled.ts";
import { MAX_MAP_SIDE } from "../pack/limits.ts";
import type { Site } from "../pack/source/site.ts";
import type { EntityId } from "../simulation/commands.ts";
import type { Point } from "../simulation/queries.ts";
import type { Context } from "./context.ts";
import type { Play } from "./play.ts";
import type { aims } from "./schema.ts";

export type AimKind = keyof typeof aims;

/** Where the one who is ordered stands. */
export interface Origin extends Point {
  readonly location: string;
  readonly id?: EntityId;
}

export interface Aimed extends Point {
  readonly target?: EntityId;
}

/** Gives the reason, as text, if there is nothing to aim at just now. */
export type Aim = (play: Play, from: Origin, isWanted?: (entity: EntityId) => boolean) => Aimed | string;

export const AIMS: Readonly<Record<AimKind, (context: Context, site: Site) => Aim>> = {
  at({ quantities }, site) {
    const [x, y] = [0, 1].map((axis) => quantities.fixed(site.at(axis), "length", [0, MAX_MAP_SIDE]) / ONE);
    return ({ match }, { location }) => ({ x, y, target: match.simulation.queries.at({ x, y }, location).at(0) });
  },

  marker({ pack, names }, site) {
    const [first, length] = ["firstSpot", "spotCount"].map((key) =>
      packValue(pack, "markers", key, names.markers.row(site)),
    );
    const spots = Array.from({ length }, (_, spot) => {
      const [x, y, location] = ["x", "y", "location"].map((key) => packValue(pack, "spots", key, first + spot));
      return { x: x / ONE, y: y / ONE, location: names.locations.ids[location] };
    });
    return (_, from) => nearest(spots, from) ?? `the marker "${site.text}" has no spot in ${from.location}`;
  },

  entity({ names }, site) {
    names.placements.row(site);
    return ({ state, named }, from) => {
      const entity = state.entity(named.get(site.text ?? "") ?? site.text ?? "");
      if (!entity) return `the entity "${site.text}" is gone`;
      return (
        nearest([entity], from) ?? `the entity "${site.text}" is in ${entity.location}, and not in ${from.location}`
      );
    };
  },

  nearest({ names }, site) {
    names.types.row(site);
    return ({ state }, from, isWanted = () => true) => {
      const others = state.entities(site.text).filter(({ alive, id }) => alive && id !== from.id);
      const wanted = others.filter(({ id }) => isWanted(id));
      return nearest(wanted, from) ?? nearest(others, from) ?? `there is no living "${site.text}" in ${from.location}`;
    };
  },
};

/** The first aim in a mapping. */
export function writtenAim(site: Site): readonly [AimKind, Site] | undefined {
  const kind = (Object.keys(AIMS) as AimKind[]).find((aim) => site.at(aim).given);
  return kind && [kind, site.at(kind)];
}

/** Ties go to the first. */
function nearest(places: readonly Origin[], from: Origin): Aimed | undefined {
  const distance = ({ x, y }: Point): number => (x - from.x) * (x - from.x) + (y - from.y) * (y - from.y);
  const here = places.filter(({ location }) => location === from.location);
  if (here.length === 0) return undefined;
  const { x, y, id } = here.reduce((best, place) => (distance(place) < distance(best) ? place : best));
  return { x, y, target: id };
}
