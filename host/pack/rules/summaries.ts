// The words of rules, a sentence each, for the reference and for editors.

export const OPERATION_SUMMARIES: Readonly<Record<string, string>> = {
  damage: "The target loses this much health.",
  heal: "The target gains this much health.",
  become: "The target changes to this type, or to the `chosen` one.",
  remove: "The target is gone, with no death.",
  revive: "The target respawns if it is dead. Otherwise it is healed and sent home.",
  teleport: "The target moves to the place.",
  push: "The target is knocked this far from the place. A negative length pulls.",
  boost: "Changes a stat of the target `by` -100% to 1000%, `for` a time.",
  startTimer: "One of the target's timers fires `after` a time.",
  stopTimer: "One of the target's timers stops.",
  stop: "The target drops its order.",
  wander: "The target strolls to a point within this radius.",
  walkTo: "The target walks to this marker's nearest spot.",
  marchTo: "The target walks to this marker's nearest spot, and fights what it sees on the way.",
  chase: "`self` follows the target, and attacks it if it is an enemy.",
  attack: "`self` strikes the target whenever it is in range, without moving. Ignored while `self` has an order.",
  face: "`self` turns to the target.",
  flee: "`self` runs this far from the target.",
  spawn:
    "Creates an entity of this type, or of the `chosen` one, on the free cell nearest the place. `scatter` is a radius, `controlled: true` gives it to the player, and `then` runs steps with it as the target.",
  set: "Changes a variable with `=`, `+=`, `-=`, `*=` or `/=`.",
  sound: "Plays this sound at the place.",
  particles: "Shows this effect at the place, with a `value`.",
  event: "Sends this signal, with a `value`, to the HUD and the host.",
  block: "Blocks this many cells across and down, centred on the place.",
  open: "Opens this many cells across and down, centred on the place.",
  enable: "Switches this zone on. Those who are inside enter it.",
  disable: "Switches this zone off.",
  mode: "Switches the location to this world mode.",
  call: "Runs this function.",
  do: "Runs these steps.",
};

/** From the outermost in. */
export const MODIFIER_SUMMARIES: Readonly<Record<string, string>> = {
  if: "The step runs only if this expression holds.",
  chance: "The step runs only if this chance, such as 25%, comes up.",
  else: "Steps to run when `if` or `chance` fails.",
  repeat: "Runs the step this many times.",
  player:
    "Uses the player who owns this entity. `each` runs it for every player present, with their body as the target.",
  as: "Runs the step with this target as `self`, and the former `self` as `other`.",
  at: "Moves the place to an entity, to `{ marker: ID }` or by `{ offset: [x, y] }`.",
  target: "Chooses what the step, and the steps inside it, act on.",
};

export const SUBJECT_SUMMARIES: Readonly<Record<string, string>> = {
  target: "The current target.",
  self: "The entity whose rule it is.",
  other: "The other party.",
  owner: "Whatever spawned or fired `self`.",
  pursued: "Whatever `self` chases, attacks or flees.",
  body: "The player's body.",
};

/** The keys of a search and of a place. */
export const TARGET_SUMMARIES: Readonly<Record<string, string>> = {
  nearest: "The nearest entity within this radius of the place, or `anywhere` in the location. Never `self`.",
  each: "Every entity within this radius of the place, or `anywhere` in the location. Never `self`.",
  type: "Only this type, or these.",
  faction: "Only this faction, or these.",
  where: "Only those for which this holds, as `target`.",
  includeDead: "Whether the dead count too. False by default.",
  marker: "One of this marker's spots, at random.",
  offset: "Cells to add to x and y.",
};

/** `ENTITY` stands for any subject. */
export const EXPRESSION_SUMMARIES: Readonly<Record<string, string>> = {
  "room.NAME": "A variable of the room.",
  "player.NAME": "A variable of the player.",
  amount: "The damage, in `damaged` and `killed`.",
  players: "How many players are present.",
  clock: "The time that the location has run.",
  "chosen == TYPE": "Whether the player chose this type for the action.",
  "min(a, b)": "The lesser.",
  "max(a, b)": "The greater.",
  "random(least, most)": "A random value. Both ends can come up.",
  "whole(x)": "The whole cells or seconds in a length or a time.",
  "count(TYPE)": "The living ones in the location.",
  "cooldown(ACTION)": "The time until the player can use it.",
  "ENTITY.NAME": "One of its variables.",
  "ENTITY.exists": "Whether there is one.",
  "ENTITY.alive": "Whether it lives.",
  "ENTITY.idle": "Whether it has no order and pursues nobody.",
  "ENTITY.health": "Its health.",
  "ENTITY.maxHealth": "Its type's health.",
  "ENTITY.isEnemy": "Whether `self` attacks it.",
  "ENTITY.isPlayer": "Whether a player owns it.",
  "ENTITY.type == TYPE": "Whether it has this type. An id with a hyphen needs quotes: `'big-rat'`.",
  "ENTITY.faction == FACTION": "Whether it is of this faction.",
  "ENTITY.zone == ZONE": "Whether it stands in this zone, be that on or off.",
  "ENTITY.x": "A length.",
  "ENTITY.y": "A length.",
  "ENTITY.distance": "How far it is from `self`.",
};
