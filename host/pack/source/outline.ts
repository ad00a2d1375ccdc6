// Checks the sections of a pack, and the ids that they define.
import { inventorySections } from "../../inventory/schema.ts";
import { progressSections } from "../../progress/schema.ts";
import { holdsDefinitions, SECTION_NAMES, sectionWithKeys } from "../format.ts";
import { gameplaySections } from "../schema.ts";
import { storySections } from "../story/schema.ts";
import { check } from "./check.ts";
import { reportDoubts } from "./doubts.ts";
import type { Site } from "./site.ts";
import { nearest, suggest } from "./suggest.ts";

const YAML_WORDS = /^(true|false|null)$/i;

export function checkOutline(root: Site): void {
  reportDoubts(root);
  for (const section of root.entries()) {
    if (!SECTION_NAMES.includes(section.key)) section.reportKey(`there is no such section${advice(section)}`);
    else if (holdsDefinitions(section.key)) section.entries().forEach(checkId);
  }
  if (!root.at("game").given) root.at("game").report('a pack needs this section, as in "game: { id: my-game }"');
  const checked = { ...gameplaySections, ...storySections, ...inventorySections, ...progressSections };
  for (const [name, schema] of Object.entries(checked)) {
    if (root.at(name).given) check(root.at(name), schema);
  }
}

function advice(section: Site): string {
  const home = sectionWithKeys(section.entries().map(({ key }) => key));
  if (home && !nearest(section.key, SECTION_NAMES)) return `; if it is a definition, indent it under "${home}:"`;
  return suggest(section.key, SECTION_NAMES, Infinity);
}

function checkId(definition: Site): void {
  const { key } = definition;
  if (key.trim() === "") definition.reportKey("an id cannot be empty");
  else if (YAML_WORDS.test(key)) definition.reportKey(`"${key}" is reserved, because YAML does not read it as text`);
}
