import { rigidBodyColumns } from "../../building/compile-rigid.ts";
import { compileInventory } from "../../inventory/compile.ts";
import { spentPoseOf } from "../../inventory/outline.ts";
import { WAITS_FOR_RETRY, type PackTable, type TypeLabel } from "../compiled.ts";
import { BUILT_IN_PROPERTIES } from "../expressions/vocabulary.ts";
import { AMOUNT, DURATION, RANGE } from "../expressions/quantities.ts";
import { MAX_RADIUS_CELLS } from "../limits.ts";
import { constant } from "../rules/code.ts";
import { CONDITIONS } from "../type-schema.ts";
import type { Site } from "../source/site.ts";
import { attackColumns } from "./attacks.ts";
import { capsuleColumns } from "./capsules.ts";
import type { Compilation } from "./compilation.ts";
import { tableOf, type TableRow } from "./rows.ts";
import { initialOf } from "./variables.ts";

const MAX_FOOTPRINT_CELLS = 16;
const LOCAL_KEYS = ["name", "model", "life", "local", "extends"];

export function compileTypes(compilation: Compilation): { types: PackTable; strikes: PackTable } {
  const { root, names, quantities } = compilation;
  const strikes: TableRow[] = [];
  if (names.types.ids.length === 0) root.at("types").report("a pack needs at least one type");
  const rows: TableRow[] = root
    .at("types")
    .entries()
    .map((type) => ({
      health: quantities.fixed(type.at("health"), "number", AMOUNT),
      faction: names.factions.row(type.at("faction")),
      variables: variables(compilation, type.at("variables")),
      local: localColumn(type),
      modes: modeBits(compilation, type.at("modes")),
      ...poseColumns(compilation, type),
      ...bodyColumns(compilation, type),
      ...rigidBodyColumns(compilation, type),
      ...sightColumns(compilation, type),
      ...attackColumns(compilation, type.at("attack"), strikes),
      ...lifeColumns(compilation, type),
      ...ruleColumns(compilation, type),
    }));
  const inventory = compileInventory(compilation, rows, strikes);
  return { types: tableOf(rows, names.types.ids), strikes: tableOf(strikes), ...inventory };
}

export function labelTypes({ root, names }: Compilation): Record<string, TypeLabel> {
  const label = (type: Site): TypeLabel => ({
    name: type.at("name").text ?? type.key,
    verb: type.at("verb").text,
    spent: spentPoseOf(type),
    model: names.models.optional(type.at("model")) ? type.at("model").text : undefined,
  });
  const types = root.at("types").entries();
  return Object.fromEntries(types.map((type) => [type.key, label(type)]));
}

/** One bit for each world mode that is listed. */
export function modeBits({ names }: Compilation, site: Site): number {
  return site.items().reduce((bits, mode) => bits | (1 << names.modes.row(mode)), 0);
}

function poseColumns({ names }: Compilation, type: Site): TableRow {
  const [poses, passable] = [type.at("poses").items(), type.at("passable")];
  if (passable.given && !type.at("footprint").given) passable.reportKey('this needs a "footprint"');
  for (const named of [passable, type.at("spent")]) {
    if (named.given && !poses.some(({ text }) => text === named.text)) named.report('this is not one of its "poses"');
  }
  return { pose: poses.length > 0 ? names.poses.optional(poses[0]) : 0, passablePose: names.poses.optional(passable) };
}

function localColumn(type: Site): number {
  if (!type.at("local").flag) return 0;
  for (const entry of type.entries()) {
    if (!LOCAL_KEYS.includes(entry.key))
      entry.reportKey(`a local type is decoration, and has only ${LOCAL_KEYS.join(", ")}`);
  }
  return 1;
}

function bodyColumns(compilation: Compilation, type: Site): TableRow {
  const { quantities } = compilation;
  const body = type.at("body");
  const projectile = type.at("projectile").flag ?? false;
  const solid = body.at("solid").flag ?? (body.given && !projectile);
  const step = quantities.step(body.at("speed"));
  if (!solid && body.at("mass").given) body.at("mass").reportKey("only a solid body has a mass");
  if (projectile && step === 0) type.at("body", "speed").report("a projectile needs a speed");
  const footprint = type.at("footprint");
  if (footprint.given && step !== 0) footprint.reportKey("a type that moves cannot have a footprint");
  const [footprintWidth, footprintHeight] = [0, 1].map((axis) =>
    footprint.given ? quantities.fixed(footprint.at(axis), "number", [1, MAX_FOOTPRINT_CELLS], "1") : 0,
  );
  const usual = Math.min(footprintWidth / 2, footprintHeight / 2, MAX_RADIUS_CELLS) || (body.given ? 0.4 : 0);
  const radius = quantities.fixed(body.at("radius"), "length", [0, MAX_RADIUS_CELLS], String(usual));
  return {
    footprintWidth,
    footprintHeight,
    radius,
    step,
    ...capsuleColumns(compilation, type, { radius, step }),
    mass: solid ? quantities.fixed(body.at("mass"), "number", [1, 255], "1") : 0,
    projectile: Number(projectile),
  };
}

function sightColumns({ quantities }: Compilation, type: Site): TableRow {
  const sees = type.at("sight").given || type.at("on", "sight").given;
  return {
    sightRange: sees ? quantities.fixed(type.at("sight", "range"), "length", RANGE, "8") : 0,
    sightTicks: sees ? quantities.period(type.at("sight", "every"), "500ms") : 0,
  };
}

function lifeColumns({ quantities }: Compilation, type: Site): TableRow {
  const [life, corpse, respawn] = [type.at("life"), type.at("corpse"), type.at("respawn")];
  if (corpse.given && respawn.given) corpse.reportKey('a type that has "respawn" lies dead until then');
  const retries = respawn.text === "retry";
  return {
    lifeTicks: life.given ? quantities.period(life, "0") : 0,
    deathTicks: retries ? 0 : quantities.fixed(respawn.or(corpse), "time", DURATION, "1s"),
    respawns: retries ? WAITS_FOR_RETRY : Number(respawn.given),
  };
}

function variables({ names, quantities }: Compilation, site: Site): number[] {
  for (const variable of site.entries()) {
    if (BUILT_IN_PROPERTIES.includes(variable.key))
      variable.reportKey("every entity has this already; choose another name");
  }
  return names.entityVariables.ids.map((id) => initialOf(quantities, site.at(id)));
}

function ruleColumns(compilation: Compilation, type: Site): TableRow {
  const timers = compilation.names.timers.ids.map((id) => type.at("timers", id));
  const isTaxi = compilation.root.at("taxi", "type").text === type.key;
  const period = (every: Site): number => (every.given ? compilation.quantities.period(every, "0") : 0);
  const rules = Object.entries(CONDITIONS).map(
    ([key, column]) => [column, compilation.rule(type.at("on", key))] as const,
  );
  return {
    ...Object.fromEntries(rules),
    // Using the taxi walks a player to its door, so it needs a rule.
    ...(isTaxi && !type.at("on", "used").given ? { onUsed: compilation.assembler.assemble(constant(0), type) } : {}),
    timerPeriod: timers.map((timer) => period(timer.at("every"))),
    onTimer: timers.map((timer) => compilation.rule(timer.at("do"))),
  };
}
