// How tall a body is, and how a direct one moves.
import { hasToolAttack } from "../../inventory/outline.ts";
import { ONE, type PackTable } from "../compiled.ts";
import { MAX_BODY_HEIGHT_CELLS, MAX_REWIND_MS, MAX_STEP_CELLS } from "../limits.ts";
import type { Site } from "../source/site.ts";
import type { Compilation } from "./compilation.ts";
import type { TableRow } from "./rows.ts";

/** In the kernel's units. */
interface Body {
  readonly radius: number;
  readonly step: number;
}

const MAX_STEP = MAX_STEP_CELLS * ONE;
const UPRIGHT_CELLS = 2;

const NOT_DIRECT = {
  direct: 0,
  acceleration: 0,
  airAcceleration: 0,
  friction: 0,
  airStep: 0,
  crouchStep: 0,
  gravity: 0,
  jumpStep: 0,
  stepHeight: 0,
  crouchHeight: 0,
};

export function capsuleColumns(compilation: Compilation, type: Site, body: Body): TableRow {
  const [written, direct] = [type.at("body", "height"), type.at("direct")];
  const height = written.given
    ? compilation.quantities.fixed(written, "length", [0, MAX_BODY_HEIGHT_CELLS])
    : Math.max(Math.min(Math.round(body.radius * 4.5), UPRIGHT_CELLS * ONE), body.radius * 2);
  const upTo = (key: string, percent: number): number => partOfHeight(compilation, direct.at(key), height, percent);
  const eyes = upTo("eyes", 90);
  if (!direct.given) return { height, eyes, ...NOT_DIRECT };
  const [stepHeight, crouchHeight] = [upTo("step", 30), upTo("crouchHeight", 60)];
  checkCapsule(type, body, { height, eyes, crouchHeight });
  const pace = paceColumns(compilation, direct, body.step);
  return { height, eyes, direct: 1, stepHeight, crouchHeight, ...pace, ...fallColumns(compilation, direct) };
}

/** The tables by which state is sized, so that only a pack with capsules holds any for them, or for their shots. */
export function compileCapsuleTables({ root, tickRate }: Compilation): Record<"capsules" | "pastTicks", PackTable> {
  const types = root.at("types").entries();
  const direct = types.filter((type) => type.at("direct").given);
  const strikes = direct.some((type) => type.at("attack").given || hasToolAttack(root));
  const pastTicks = strikes ? (MAX_REWIND_MS * tickRate) / 1000 : 0;
  const table = (ids: string[]): PackTable => ({ rows: ids.length, ids, columns: {} });
  return {
    capsules: table(direct.length > 0 ? ["body"] : []),
    pastTicks: table(Array.from({ length: pastTicks }, (_, row) => String(row + 1))),
  };
}

function partOfHeight({ quantities }: Compilation, site: Site, height: number, percent: number): number {
  if (!site.given) return Math.ceil((height * percent) / 100);
  const part = quantities.fixed(site, "length", [0, MAX_BODY_HEIGHT_CELLS]);
  if (part > height) site.report(`must be at most the body's height, which is ${Number((height / ONE).toFixed(3))}`);
  return part;
}

function checkCapsule(type: Site, body: Body, sizes: Record<"height" | "eyes" | "crouchHeight", number>): void {
  const direct = type.at("direct");
  if (type.at("projectile").flag) direct.reportKey("a projectile cannot be steered");
  else if (!type.at("body", "speed").given) direct.reportKey('this needs a "body" with a "speed"');
  else if (body.step === 0) type.at("body", "speed").report("a direct body needs some");
  else if (body.radius === 0) type.at("body", "radius").report("a direct body needs some");
  else if (sizes.height === 0) type.at("body", "height").report("a direct body needs some");
  else if (sizes.eyes <= sizes.height - sizes.crouchHeight) {
    direct.at("crouchHeight").or(direct.at("eyes")).report("crouching would put its eyes below its feet");
  }
}

function paceColumns({ quantities, tickRate }: Compilation, direct: Site, step: number): TableRow {
  const read = (key: string, fallback: number): number =>
    direct.at(key).given ? quantities.acceleration(direct.at(key)) : fallback;
  const acceleration = read("acceleration", Math.ceil((step * 10) / tickRate));
  return {
    acceleration,
    airAcceleration: read("airAcceleration", acceleration),
    friction: quantities.share(direct.at("friction"), "6"),
    airStep: quantities.step(direct.at("airSpeed"), "1"),
    crouchStep: direct.at("crouchSpeed").given ? quantities.step(direct.at("crouchSpeed")) : Math.ceil(step / 2),
  };
}

function fallColumns({ quantities }: Compilation, direct: Site): TableRow {
  const gravity = quantities.acceleration(direct.at("gravity"), "20");
  const jump = quantities.fixed(direct.at("jump"), "length", [0, MAX_BODY_HEIGHT_CELLS], "1.1");
  // The product is an exact integer, and a square root is rounded alike on every machine.
  const jumpStep = Math.round(Math.sqrt(2 * gravity * jump));
  if (jumpStep > MAX_STEP) direct.at("jump").report(`this would take more than ${MAX_STEP_CELLS} cells a tick`);
  return { gravity, jumpStep };
}
