import { spentPoseOf } from "../inventory/outline.ts";
import type { Site } from "./source/site.ts";
import { suggest } from "./source/suggest.ts";
import { linesOf, withParts } from "./story/outline.ts";

/** The ids of one kind of definition, each with its row. */
export class Names {
  readonly ids: string[];
  private readonly rows: Map<string, number>;

  constructor(
    private readonly noun: string,
    ids: Iterable<string>,
  ) {
    this.ids = [...new Set(ids)];
    this.rows = new Map(this.ids.map((id, row) => [id, row]));
  }

  find(id: string): number | undefined {
    return this.rows.get(id);
  }

  /** For ids that are defined by being used. */
  add(id: string): number {
    const row = this.rows.get(id) ?? this.ids.push(id) - 1;
    this.rows.set(id, row);
    return row;
  }

  missing(id: string): string {
    return `there is no ${this.noun} "${id}"${suggest(id, this.ids)}`;
  }

  /** The row of the id written at a site. It is zero if there is none, and a wrong one is reported. */
  row(site: Site): number {
    return Math.max(0, this.optional(site) - 1);
  }

  /** The same as a column that may be empty holds it: the row plus one, or zero. */
  optional(site: Site): number {
    if (site.text === undefined) return 0;
    const row = this.find(site.text);
    if (row === undefined) site.report(this.missing(site.text));
    return (row ?? -1) + 1;
  }
}

/** The faction of types that name none. */
const NEUTRAL = "neutral";

export type PackNames = ReturnType<typeof collectNames>;

/** Ids are in sorted order, so that rows do not depend on how the files are arranged. */
export function collectNames(root: Site) {
  const keys = (site: Site): string[] => site.entries().map(({ key }) => key);
  const within = (section: string, key: string): Site[] =>
    root
      .at(section)
      .entries()
      .flatMap((definition) => definition.at(key).entries());
  const section = (noun: string, name: string): Names => new Names(noun, keys(root.at(name)));
  const inTypes = (noun: string, key: string): Names =>
    new Names(
      noun,
      within("types", key)
        .map((site) => site.key)
        .sort(),
    );
  const legendMarkers = within("locations", "legend").flatMap((entry) => entry.at("marker").text ?? []);
  const localTypes = new Set(keys(root.at("types")).filter((id) => root.at("types", id, "local").flag));
  const modes = root.at("game", "modes").items();
  return {
    modes: new Names("mode", modes.length > 0 ? modes.map(({ text }) => text ?? "") : ["default"]),
    factions: new Names("faction", [NEUTRAL, ...keys(root.at("factions"))]),
    markers: new Names("marker", [...keys(root.at("markers")), ...legendMarkers].sort()),
    entityVariables: inTypes("entity variable", "variables"),
    timers: inTypes("timer", "timers"),
    signals: new Names("event", []),
    locations: section("location", "locations"),
    placements: new Names(
      "placement",
      keys(root.at("placements")).filter((id) => !localTypes.has(root.at("placements", id, "type").text ?? "")),
    ),
    localTypes,
    locationVariables: section("location variable", "locationVariables"),
    poses: new Names(
      "pose",
      root
        .at("types")
        .entries()
        .flatMap((type) =>
          type
            .at("poses")
            .items()
            .flatMap(({ text }) => text ?? [])
            .concat(spentPoseOf(type) ?? []),
        )
        .sort(),
    ),
    speakers: section("speaker", "speakers"),
    items: section("item", "items"),
    quests: new Names(
      "quest or objective",
      withParts(root.at("quests"), "objectives").map(({ id }) => id),
    ),
    hints: section("hint", "hints"),
    messages: new Names(
      "message",
      withParts(root.at("messages"), "replies").map(({ id }) => id),
    ),
    dialogues: section("dialogue", "dialogues"),
    lines: new Names(
      "line",
      linesOf(root).map(({ id }) => id),
    ),
    cutscenes: section("cutscene", "cutscenes"),
    skills: section("skill", "skills"),
    unlocks: section("unlock", "unlocks"),
    stats: section("stat", "stats"),
    reputations: section("reputation", "reputations"),
    jobs: section("job", "jobs"),
    markets: section("market", "markets"),
    routes: section("route", "routes"),
    zones: section("zone", "zones"),
    roomVariables: section("room variable", "roomVariables"),
    playerVariables: section("player variable", "playerVariables"),
    types: section("type", "types"),
    functions: section("function", "functions"),
    actions: section("action", "actions"),
    bots: section("bot", "bots"),
    models: section("model", "models"),
    sounds: section("sound", "sounds"),
    particles: section("particle effect", "particles"),
  };
}

/** What a quantity or an expression needs to know of the pack around it. */
export interface Scope {
  readonly names: PackNames;
  readonly tickRate: number;
}
