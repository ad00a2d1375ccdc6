import type { PackNames } from "../names.ts";
import type { Site } from "../source/site.ts";
import { NARRATOR, YOU, type Focus, type Line } from "./story.ts";

export function textOf(site: Site): string {
  return site.text?.trim() ?? "";
}

/** The id that is written, if it is one of these. */
export function idIn(names: PackNames["models"], site: Site): string | undefined {
  return names.optional(site) ? site.text : undefined;
}

export function focusOf(names: PackNames, site: Site): Focus {
  return { entity: idIn(names.placements, site.at("entity")), marker: idIn(names.markers, site.at("marker")) };
}

/** Text, or `{ SPEAKER: text }`. */
export function lineOf({ speakers }: PackNames, site: Site, usual = NARRATOR): Line {
  if (!site.isMapping) return { speaker: usual, text: textOf(site) };
  const [said, another] = [site.entries().at(0), site.entries().at(1)];
  if (!said || another) site.report("a line has one speaker; text with a colon in it needs quotes");
  if (said && ![YOU, NARRATOR].includes(said.key) && speakers.find(said.key) === undefined) {
    said.reportKey(`${speakers.missing(said.key)} (text with a colon in it needs quotes)`);
  }
  return { speaker: said?.key ?? usual, text: said ? textOf(said) : "" };
}
