// The shape of a type.
import { z } from "zod";
import { propConditions, rigid } from "../building/schema.ts";
import { typeItemKeys } from "../inventory/schema.ts";
import { counterKeys } from "../progress/schema.ts";
import { cost, id, ids, label, options, pair, quantity, rule, variables } from "./shapes.ts";

const strike = {
  damage: quantity.describe("The health that a hit takes. 0 by default."),
  impactAt: quantity.describe("The time from the start of a swing to its impact. 0 by default."),
  cooldown: quantity.describe("The time from the start of a swing to the next. 1s by default."),
  projectile: id.describe("A type that carries the damage."),
  hitscan: z.boolean().describe("Whether it is a shot that arrives at once, and hits the first thing in its way."),
  area: quantity.describe("Every enemy this near the impact is hurt. 0 by default."),
};

export const attack = options({
  ...strike,
  range: quantity.describe("From the edge of one body to the edge of the other. 0.5 by default, or 32 for hitscan."),
  combo: z
    .array(options(strike))
    .min(1)
    .max(8)
    .describe("Strikes in turn. Each takes what it leaves out from the attack."),
  comboWindow: quantity.describe("A longer pause restarts the combo. 1s by default."),
});

const body = options({
  radius: quantity.describe("Up to 3.5 cells, and 0.4 by default."),
  height: quantity.describe("Up to 16 cells. By default 4.5 times its radius up to 2, but at least its width."),
  speed: quantity.describe("Cells a second. With none it cannot move or be pushed."),
  mass: quantity.describe("A heavier body gives way less: up to 255, and 1 by default."),
  solid: z.boolean().describe("Whether others bump into it. True by default, except for a projectile."),
});

const direct = options({
  acceleration: quantity.describe(
    "Cells a second that it gains each second on the ground. 10 times its speed by default.",
  ),
  friction: quantity.describe("How fast the ground slows it, as a multiple of its speed each second. 6 by default."),
  airAcceleration: quantity.describe("Its acceleration in the air. The same as on the ground by default."),
  airSpeed: quantity.describe("In the air it gains no more than this speed the way that it pushes. 1 by default."),
  gravity: quantity.describe("Cells a second that its fall gains each second. 20 by default."),
  jump: quantity.describe("How high it jumps. 1.1 cells by default, and with 0 it cannot."),
  step: quantity.describe("The highest ledge that it walks up. 30% of its height by default."),
  crouchHeight: quantity.describe("Its height while it crouches. 60% of its height by default."),
  crouchSpeed: quantity.describe("Its speed while it crouches. Half its speed by default."),
  eyes: quantity.describe("The height from which it sees and shoots while it stands. 90% of its height by default."),
});

const sight = options({
  range: quantity.describe("How far it looks. 8 by default."),
  every: quantity.describe("How often it looks. 500ms by default."),
});

const timer = z.strictObject({
  every: quantity
    .optional()
    .describe("It starts at spawn and repeats at this period. Otherwise it fires once after `startTimer`."),
  do: rule.describe("Its steps."),
});

/** Each condition, with its column of the `types` table. */
export const CONDITIONS = {
  spawn: "onSpawn",
  touchWorld: "onTouchWorld",
  touch: "onTouch",
  sight: "onSight",
  damaged: "onDamaged",
  killed: "onKilled",
  used: "onUsed",
  arrived: "onArrived",
} as const;

const conditions = {
  spawn: rule.describe("It appears, respawns or becomes this type."),
  touchWorld: rule.describe("It meets a wall."),
  touch: rule.describe("Every tick for each living `other` that overlaps it, or once for what a projectile hits."),
  sight: rule.describe("It looks, and the nearest enemy in view, `other`, is not the one that it pursues."),
  damaged: rule.describe("It loses `amount` health to `other`."),
  killed: rule.describe("It dies, and `other` is the killer."),
  used: rule.describe("A character, `other`, walks up and uses it."),
  arrived: rule.describe("It reaches the goal of a walk."),
} satisfies Record<keyof typeof CONDITIONS, z.ZodType>;

export const type = options({
  extends: id.describe("The type whose keys it inherits, all but `name`."),
  name: label(60).describe("What players see it called. The id by default."),
  model: z.string().describe("The model that draws it. A stand-in by default."),
  body: body.describe("Its size and speed. With none it is a point that others walk through."),
  direct: direct.describe("A player steers this body with keys or a stick. `direct: {}` takes every default."),
  rigid: rigid.describe("It tumbles, stacks and is thrown as a box or a sphere. In place of `body`."),
  projectile: z.boolean().describe("Whether it flies the way it faces until it meets a wall or an enemy."),
  footprint: pair.describe("The width and height of the cells that it blocks while it lives."),
  cost: cost.describe("What an action that places or chooses it takes, such as { player.gold: 50 }."),
  local: z.boolean().describe("Decoration that each client shows for itself. It is never sent or hashed."),
  verb: label(30).describe("What using it is called, such as Open. `Use` by default."),
  poses: ids.describe(
    "The ways that it can stand, such as [shut, open]. It starts in the first, and its model plays the clip of each name.",
  ),
  passable: id.describe("The pose in which its footprint blocks nothing."),
  spent: id.describe("The pose in which players are not offered its use."),
  modes: ids.describe("The world modes in which it is there. All by default."),
  health: quantity.describe("With none it cannot be hurt, and is nobody's enemy."),
  faction: id.describe("The faction that it belongs to. `neutral` by default."),
  sight: sight.describe("How it looks for enemies."),
  attack: attack.describe("How it strikes."),
  ...typeItemKeys,
  ...counterKeys,
  life: quantity.describe("It is removed this long after it spawns."),
  corpse: quantity.describe("How long it lies dead before it is removed. 1s by default."),
  respawn: quantity.describe(
    "How long it lies dead before it comes back, or `retry` to wait for its player. In place of `corpse`.",
  ),
  variables: variables.describe("Its own variables, with their first values."),
  timers: z.record(id, timer).describe("Steps that run later, or again and again."),
  on: options({ ...conditions, ...propConditions }).describe("The steps that run when something happens to it."),
});
