import { stringify } from "yaml";
import type { EditOf } from "../../../host/dev/protocol.ts";
import { idsOf, locationIds, ONE, packValue } from "../../../host/pack/compiled.ts";
import { tileKind } from "../../../host/pack/sections/locations.ts";
import { isYaml, MOD_FILE } from "../../../host/pack/source/files.ts";
import { stableIds } from "../../../host/save/saved-state.ts";
import type { Cell } from "../../../host/simulation/queries.ts";
import type { Snapshot } from "../../../host/simulation/snapshot.ts";
import { UserError } from "../../cli/errors.ts";
import type { SoundRevision, SourceFile } from "../revision.ts";
import { Ground } from "./ground.ts";
import { changeTo, fileLabelled, type FileChange, type Step, type Subject } from "./step.ts";
import { addToYaml, removeFromYaml } from "./yaml-edits.ts";

/** It leaves room in an id for a number. */
const LONGEST_STEM = 56;

export function placing(revision: SoundRevision, { type, location, x, y }: EditOf<"place">): Step {
  const { pack, source } = revision;
  if (!idsOf(pack, "types").includes(type)) throw new UserError(`there is no type "${type}"`);
  if (!locationIds(pack).includes(location)) throw new UserError(`there is no location "${location}"`);
  const stem = [...type].slice(0, LONGEST_STEM).join("");
  let number = 1;
  while (source.at("placements", `${stem}-${number}`).given) number++;
  const placement = `${stem}-${number}`;
  const where = locationIds(pack).length > 1 ? ` location: ${scalar(location)},` : "";
  const items = [`${placement}: { type: ${scalar(type)},${where} at: [${x}, ${y}] }`];
  const subject: Subject = { id: 0, placement, spawn: { kind: "spawn", type, location, x, y } };
  return {
    name: `placing ${placement}`,
    change: changeTo(homeOfPlacements(revision, location), (text) =>
      addToYaml(text, ["placements"], { to: "mapping", items }),
    ),
    forward: { appear: subject },
    backward: { vanish: subject },
  };
}

export function removing(revision: SoundRevision, snapshot: Snapshot, { entity: id }: EditOf<"remove">): Step {
  const entity = snapshot.entity(id);
  if (!entity) throw new UserError("that entity has gone already");
  if (snapshot.player(entity.player)?.body === id) throw new UserError("that is a player's body");
  const { type, location, x, y, authoredId } = entity;
  const row = snapshot.column("entities", "placement")[snapshot.rowOf(id)!] - 1;
  const subject: Subject =
    row < 0
      ? { id, spawn: { kind: "spawn", type, location, x, y } }
      : { id, placement: stableIds(revision.pack, "placements")[row] };
  return {
    name: `removing ${authoredId ?? `${type} #${id}`}`,
    change: row < 0 ? undefined : authoredId ? unlisted(revision, authoredId) : erased(revision, row),
    forward: { vanish: subject },
    backward: { appear: subject },
  };
}

/** An id such as `null` needs quotes. */
function scalar(id: string): string {
  return stringify(id).trim();
}

/** In the last mod if there is one, since the game must still compile without the mod's types. */
function homeOfPlacements({ folders, files, source }: SoundRevision, location: string): SourceFile {
  const own = files.filter(({ layer, name }) => layer === folders.length - 1 && isYaml(name));
  const placements = source.at("placements").entries();
  const neighbours = placements.filter((placement) => placement.at("location").text === location);
  const candidates = [...neighbours, ...placements, source.at("locations", location)];
  const home = candidates.map(({ position }) => own.find(({ label }) => label === position.file)).find(Boolean);
  return home ?? own.find(({ name }) => name === MOD_FILE)!;
}

function unlisted(revision: SoundRevision, id: string): FileChange {
  const file = fileLabelled(revision, revision.source.at("placements", id).position.file);
  if (!isYaml(file.name)) throw drawnInTiled(file);
  return changeTo(file, (text) => removeFromYaml(text, ["placements"], (key) => key === id));
}

/** A placement with no id is a character of a map. */
function erased(revision: SoundRevision, row: number): FileChange {
  const value = (column: string): number => packValue(revision.pack, "placements", column, row);
  const ground = new Ground(revision, idsOf(revision.pack, "locations")[value("location")], 0);
  if (!ground.isText) throw drawnInTiled(ground.file);
  const cell: Cell = [Math.floor(value("x") / ONE), Math.floor(value("y") / ONE)];
  return ground.drawn([cell], ground.symbolFor(ground.cost(cell) === 0, tileKind(ground.legendAt(cell))));
}

function drawnInTiled({ label }: SourceFile): UserError {
  return new UserError(`that is an object of ${label}; delete it in Tiled`);
}
