import type { EditOf } from "../../../host/dev/protocol.ts";
import type { Command } from "../../../host/simulation/commands.ts";
import type { Cell } from "../../../host/simulation/queries.ts";
import type { Snapshot } from "../../../host/simulation/snapshot.ts";
import { UserError } from "../../cli/errors.ts";
import type { SoundRevision } from "../revision.ts";
import { Ground } from "./ground.ts";
import { changeTo, fileLabelled, type FileChange, type Step } from "./step.ts";
import { addToYaml, removeFromYaml } from "./yaml-edits.ts";

export function painting(revision: SoundRevision, snapshot: Snapshot, edit: EditOf<"paint">): Step {
  const { location, blocked } = edit;
  const ground = new Ground(revision, location, snapshot.location(location)?.mode ?? 0);
  const onMap = [...new Map(edit.cells.map((cell) => [cell.join(), cell])).values()].filter(
    ([x, y]) => x < ground.width && y < ground.height,
  );
  const cells = onMap.filter((cell) => !ground.holdsSomething(cell));
  const live = snapshot.ground(location, { footprints: false });
  const inGame = cells.filter(([x, y]) => (live[y * ground.width + x] === 0) !== blocked);
  const inFile = cells.filter((cell) => (ground.cost(cell) === 0) !== blocked);
  if (inGame.length + inFile.length === 0) {
    const reason = cells.length < onMap.length ? "the map has a marker or an entity there" : undefined;
    throw new UserError(reason ?? `those cells are ${blocked ? "blocked" : "open"} already`);
  }
  const commands = (blocked: boolean): Command[] =>
    inGame.map(([x, y]) => ({ kind: "setCells", location, x, y, width: 1, height: 1, blocked }));
  const count = Math.max(inGame.length, inFile.length);
  return {
    name: `${blocked ? "blocking" : "opening"} ${count === 1 ? "a cell" : `${count} cells`}`,
    change: inFile.length > 0 ? written(revision, ground, inFile, blocked) : undefined,
    forward: { commands: commands(blocked) },
    backward: { commands: commands(!blocked) },
  };
}

/** A location's `painted` wins over its map, so one that has it goes on using it. */
function written(revision: SoundRevision, ground: Ground, cells: readonly Cell[], blocked: boolean): FileChange {
  if (!ground.isText || ground.site.at("painted").given) return listed(revision, ground, cells, blocked);
  const tile = revision.source.at("scene", blocked ? "blocked" : "opened").text;
  return ground.drawn(cells, ground.symbolFor(blocked, tile));
}

function listed(revision: SoundRevision, { site }: Ground, cells: readonly Cell[], blocked: boolean): FileChange {
  const [own, opposite] = blocked ? ["blocked", "open"] : ["open", "blocked"];
  const path = ["locations", site.key, "painted"];
  const painted = new Set(cells.map(String));
  const isPainted = (cell: unknown): boolean => painted.has(String(cell));
  const contradicted = site
    .at("painted", opposite)
    .items()
    .some(({ value }) => isPainted(value));
  return changeTo(fileLabelled(revision, site.position.file), (text) => {
    const cleared = contradicted ? removeFromYaml(text, [...path, opposite], isPainted) : text;
    return addToYaml(cleared, [...path, own], { to: "list", items: cells.map(([x, y]) => `[${x}, ${y}]`) });
  });
}
