// What a compiled pack holds. The host fills these columns by name before start-up, and nothing changes them after.
// Lengths are fixed-point cells, and times are ticks.
import { MAX_COORDINATE, ONE } from "../maths/fixed";
import { integer, optional, packTable, reference } from "../memory/declare";

export const MAX_TICKS = 1 << 30;
export const MAX_AMOUNT = 1 << 30;
const MAX_RADIUS = 3 * ONE + ONE / 2;
export const MAX_RANGE = 64 * ONE;
const MAX_GROUND_COST = 15;
const MAX_BODY_HEIGHT = 16 * ONE;
/** Of solids and walls, above the floor. */
export const MAX_HEIGHT = 1024 * ONE;
/** The most that a body's speed, or any change to it, can be in a tick. */
export const MAX_STEP = 8 * ONE;

export namespace Settings {
  export const table = packTable("settings", 1, 1);
  export const ticksPerSecond = integer<u8>("ticksPerSecond", 10, 60);
  /** The body that a joining player gets, if any. */
  export const playerType = optional<u16>("playerType", "types");
  /** Where players start and respawn. Without one they are in the first location. */
  export const playerMarker = optional<u16>("playerMarker", "markers");
  /** Search work per tick. Zero picks a budget from the number of entities. */
  export const pathBudget = integer<i32>("pathBudget", 0, 1 << 26);
  /** A location that never runs, in which placements wait while they are absent. */
  export const limbo = optional<u16>("limbo", "locations");
  export const onJoin = reference<u32>("onJoin", "code");
  /** Before `onJoin`, for a player whose record is new. */
  export const onCreate = reference<u32>("onCreate", "code");
  export const onLeave = reference<u32>("onLeave", "code");
}

export namespace Locations {
  export const table = packTable("locations", 1, 1025);
  export const width = integer<u16>("width", 1, 2048);
  export const height = integer<u16>("height", 1, 2048);
  /** A location has one ground per world mode, in consecutive rows. */
  export const firstGround = reference<u16>("firstGround", "grounds");
  export const modeCount = integer<u8>("modeCount", 1, 16);
  /** How high its blocked cells stand. With zero they have no top. */
  export const wallHeight = integer<i32>("wallHeight", 0, MAX_HEIGHT);
  /** Its solids are consecutive rows. */
  export const firstSolid = integer<u16>("firstSolid");
  export const solidCount = integer<u16>("solidCount");
}

/** The terrain of one location in one world mode. Its id is the mode's name. */
export namespace Grounds {
  export const table = packTable("grounds", 1, 16400);
  export const location = reference<u16>("location", "locations");
  export const firstCell = reference<u32>("firstCell", "terrain");
}

export namespace Terrain {
  export const table = packTable("terrain", 1, 1 << 26);
  /** Row by row. Zero is a wall, one is plain ground, and more is that many times slower. */
  export const cost = integer<u8>("cost", 0, MAX_GROUND_COST);
}

/** A named set of spots. */
export namespace Markers {
  export const table = packTable("markers", 0, 65534);
  export const firstSpot = reference<u16>("firstSpot", "spots");
  export const spotCount = integer<u16>("spotCount", 1, 4096);
}

export namespace Spots {
  export const table = packTable("spots", 0, 65535);
  export const location = reference<u16>("location", "locations");
  export const x = integer<i32>("x", 0, MAX_COORDINATE);
  export const y = integer<i32>("y", 0, MAX_COORDINATE);
  /** Arrivals are scattered this far from the centre. */
  export const radius = integer<i32>("radius", 0, MAX_RANGE);
}

/** The entities that a new game starts with. A row's id, where it has one, is the entity's authored id. */
export namespace Placements {
  export const table = packTable("placements", 0, 131072);
  export const type = reference<u16>("type", "types");
  export const location = reference<u16>("location", "locations");
  export const x = integer<i32>("x", 0, MAX_COORDINATE);
  export const y = integer<i32>("y", 0, MAX_COORDINATE);
  export const z = integer<i32>("z", -MAX_COORDINATE, MAX_COORDINATE);
  export const facing = integer<u16>("facing");
  /** One bit for each world mode that it is present in. With none, its type decides. */
  export const modes = integer<u16>("modes");
  export const hidden = integer<u8>("hidden", 0, 1);
  /** The mod that placed it, here and for a type. */
  export const mod = optional<u8>("mod", "mods");
}

/** Row 0 is the faction of types that name none. */
export namespace Factions {
  export const table = packTable("factions", 1, 16);
  /** One bit per faction that this one attacks. */
  export const enemies = integer<u16>("enemies");
}

/** A faction per player. A row's id is that of its faction. */
export namespace Sides {
  export const table = packTable("sides", 0, 15);
  export const faction = reference<u8>("faction", "factions");
  /** In place of the players' marker. */
  export const marker = optional<u16>("marker", "markers");
}

/** A way between two markers, which a placement can be forbidden to cut. */
export namespace NamedRoutes {
  export const table = packTable("routes", 0, 254);
  export const start = reference<u16>("start", "markers");
  export const end = reference<u16>("end", "markers");
  /** The type whose body has to fit. */
  export const walker = optional<u16>("walker", "types");
}

/** What a zone can allow or forbid. */
export enum Deed {
  Fighting,
  Building,
  Grabbing,
}

export namespace Zones {
  export const table = packTable("zones", 0, 4096);
  /** Whether it is on at the start. */
  export const initial = integer<u8>("initial", 0, 1);
  /** Whether it notices every entity, or only what players own. */
  export const forAll = integer<u8>("forAll", 0, 1);
  export const onEnter = reference<u32>("onEnter", "code");
  export const onExit = reference<u32>("onExit", "code");
  /** One bit for each `Deed`. A deed that is in neither is left to the other zones. */
  export const allowed = integer<u8>("allowed", 0, 7);
  export const forbidden = integer<u8>("forbidden", 0, 7);
  /** Its place in order of size. Where zones disagree the smallest decides. */
  export const rank = integer<u16>("rank");
}

/** The sets of zones that cover a cell, as linked lists. A set is known by its row plus one, and zero is empty. */
export namespace ZoneSets {
  export const table = packTable("zoneSets", 0, 65535);
  export const zone = reference<u16>("zone", "zones");
  /** An earlier row, whose zones are all earlier too. */
  export const rest = optional<u16>("rest", "zoneSets");
}

/** Stretches of cells in reading order, each lasting until the next. A cell before the first is in no zone. */
export namespace ZoneRuns {
  export const table = packTable("zoneRuns", 0, 1 << 20);
  /** Its first cell: 10 bits of location, then 11 of y and 11 of x. They rise. */
  export const start = integer<u32>("start");
  /** Those that cover it at any height. It has bands if some of them do not cover every height. */
  export const zones = optional<u16>("zones", "zoneSets");
  export const firstBand = integer<u32>("firstBand", 0, 1 << 20);
  export const bandCount = integer<u8>("bandCount", 0, 33);
}

export namespace RoomVariables {
  export const table = packTable("roomVariables", 0, 4096);
  export const initial = integer<i32>("initial");
}

export namespace PlayerVariables {
  export const table = packTable("playerVariables", 0, 256);
  export const initial = integer<i32>("initial");
}

// These have names and no columns: other tables refer to their rows, or hold one value for each.
export const entityVariables = packTable("entityVariables", 0, 64);
export const timers = packTable("timers", 0, 32);
export const sounds = packTable("sounds", 0, 4096);
export const particles = packTable("particles", 0, 4096);
export const signals = packTable("signals", 0, 4096);
export const mods = packTable("mods", 0, 254);
export const bots = packTable("bots", 0, 254);
/** One row if any type is direct, so that other packs hold no state for capsules. */
export const capsules = packTable("capsules", 0, 1);
/** A row for each tick by which a shot can be judged in the past. It is empty unless a direct type has an attack. */
export const pastTicks = packTable("pastTicks", 0, 30);

export enum Afterlife {
  Removed,
  Respawned,
  /** It lies dead until its player asks to try again. */
  Retry,
}

export namespace Types {
  export const table = packTable("types", 1, 65534);
  export const radius = integer<i32>("radius", 0, MAX_RADIUS);
  /** Distance per tick. A type with none never moves and cannot be pushed. */
  export const step = integer<i32>("step", 0, MAX_STEP);
  /** From its feet up. Rays pass a type that has none. */
  export const height = integer<i32>("height", 0, MAX_BODY_HEIGHT);
  /** Above its feet, while it stands. */
  export const eyes = integer<i32>("eyes", 0, MAX_BODY_HEIGHT);
  /** Whether a player's inputs move it. The columns down to `crouchStep` are zero otherwise. */
  export const direct = integer<u8>("direct", 0, 1);
  /** These three are what a speed, in distance per tick, changes by in a tick. */
  export const acceleration = integer<i32>("acceleration", 0, MAX_STEP);
  export const airAcceleration = integer<i32>("airAcceleration", 0, MAX_STEP);
  export const gravity = integer<i32>("gravity", 0, MAX_STEP);
  /** The distance per tick, the way that it pushes, past which it gains nothing in the air. */
  export const airStep = integer<i32>("airStep", 0, MAX_STEP);
  /** The share of its speed that the ground takes in a tick. */
  export const friction = integer<i32>("friction", 0, ONE);
  /** Its upward distance per tick as it leaves the ground. */
  export const jumpStep = integer<i32>("jumpStep", 0, MAX_STEP);
  /** The highest ledge that it walks up. */
  export const stepHeight = integer<i32>("stepHeight", 0, MAX_BODY_HEIGHT);
  /** At most `height`. Its eyes drop by as much as its head. */
  export const crouchHeight = integer<i32>("crouchHeight", 0, MAX_BODY_HEIGHT);
  export const crouchStep = integer<i32>("crouchStep", 0, MAX_STEP);
  /** Heavier bodies give way less. A type with none is not solid, and others walk through it. */
  export const mass = integer<u8>("mass");
  /** A projectile flies the way it faces until it meets a wall or an enemy. */
  export const projectile = integer<u8>("projectile", 0, 1);
  /** The cells that it blocks while it lives. They hide nothing, and stop no projectile. */
  export const footprintWidth = integer<u8>("footprintWidth", 0, 16);
  export const footprintHeight = integer<u8>("footprintHeight", 0, 16);
  /** The pose that it starts in, and the one in which its footprint blocks nothing. */
  export const pose = optional<u8>("pose", "poses");
  export const passablePose = optional<u8>("passablePose", "poses");
  /** One bit for each world mode that it is present in. With none, it is in all. */
  export const modes = integer<u16>("modes");
  export const mod = optional<u8>("mod", "mods");
  /** Decoration. Spawning it gives an event, and no entity. */
  export const local = integer<u8>("local", 0, 1);
  /** A type with none cannot be hurt, and is nobody's enemy. */
  export const health = integer<i32>("health", 0, MAX_AMOUNT);
  export const faction = reference<u8>("faction", "factions");
  export const sightRange = integer<i32>("sightRange", 0, MAX_RANGE);
  /** How often it looks around, if it has a sight rule. */
  export const sightTicks = integer<i32>("sightTicks", 0, MAX_TICKS);
  /** From the edge of one body to the edge of the other. */
  export const attackRange = integer<i32>("attackRange", 0, MAX_RANGE);
  /** The strikes of its combo are consecutive rows. */
  export const firstStrike = integer<u16>("firstStrike");
  export const strikeCount = integer<u8>("strikeCount", 0, 8);
  /** The combo goes on if the next strike starts within this long of being ready. */
  export const comboTicks = integer<i32>("comboTicks", 0, MAX_TICKS);
  /** It is removed this long after it spawns. Zero is never. */
  export const lifeTicks = integer<i32>("lifeTicks", 0, MAX_TICKS);
  /** How long it lies dead, unless it waits for a retry. */
  export const deathTicks = integer<i32>("deathTicks", 0, MAX_TICKS);
  export const respawns = integer<u8>("respawns", 0, Afterlife.Retry);
  export const variables = integer<i32>("variables").per("entityVariables");
  /** A timer with a period starts at spawn and repeats. One without is started by a rule and fires once. */
  export const timerPeriod = integer<i32>("timerPeriod", 0, MAX_TICKS).per("timers");
  export const onTimer = reference<u32>("onTimer", "code").per("timers");
  export const onSpawn = reference<u32>("onSpawn", "code");
  export const onTouchWorld = reference<u32>("onTouchWorld", "code");
  export const onTouch = reference<u32>("onTouch", "code");
  export const onSight = reference<u32>("onSight", "code");
  export const onDamaged = reference<u32>("onDamaged", "code");
  export const onKilled = reference<u32>("onKilled", "code");
  export const onUsed = reference<u32>("onUsed", "code");
  export const onArrived = reference<u32>("onArrived", "code");
}

export namespace Strikes {
  export const table = packTable("strikes", 0, 65535);
  export const damage = integer<i32>("damage", 0, MAX_AMOUNT);
  /** From the start of the swing to its impact. */
  export const impactTicks = integer<i32>("impactTicks", 0, MAX_TICKS);
  /** From the start of the swing to the start of the next. At least `impactTicks`. */
  export const cooldownTicks = integer<i32>("cooldownTicks", 1, MAX_TICKS);
  /** Launched at the impact, to carry the damage. */
  export const projectile = optional<u16>("projectile", "types");
  /** With an area, every enemy this near the point of impact is hurt. */
  export const area = integer<i32>("area", 0, MAX_RANGE);
  /** Whether it is a ray, which arrives at once and hits the first thing in its way. */
  export const hitscan = integer<u8>("hitscan", 0, 1);
}

export enum Aim {
  None,
  Point,
  Entity,
  /** The middle of a cell, or of the footprint that is placed there. */
  Cell,
}

/** What a player can do besides giving orders. */
export namespace Actions {
  export const table = packTable("actions", 0, 64);
  export const rule = reference<u32>("rule", "code");
  /** An expression that must not be zero. Row 0 stands for "always". */
  export const allowed = reference<u32>("allowed", "code");
  export const cooldownTicks = integer<i32>("cooldownTicks", 0, MAX_TICKS);
  export const aim = integer<u8>("aim", 0, Aim.Cell);
  /** How far from the player's body the aim may be. Zero is any distance. */
  export const range = integer<i32>("range", 0, MAX_RANGE);
  /** Whether a player who is dead, or has no body, may use it. */
  export const whileDead = integer<u8>("whileDead", 0, 1);
  /** Its offers are consecutive rows. One with none is free, and takes no type. */
  export const firstOffer = integer<u16>("firstOffer");
  export const offerCount = integer<u8>("offerCount");
  /** Whether it spawns the chosen type at its aim, for the player. */
  export const places = integer<u8>("places", 0, 1);
  export const keepOpen = optional<u8>("keepOpen", "routes");
}

/** One way to take an action: the type that is chosen, if it takes one, and the price. */
export namespace Offers {
  export const table = packTable("offers", 0, 65535);
  export const type = optional<u16>("type", "types");
  export const firstCost = integer<u32>("firstCost", 0, 1 << 20);
  export const costCount = integer<u8>("costCount");
}

/** An amount of one variable or item. An offer names each at most once. */
export namespace Costs {
  export const table = packTable("costs", 0, 1 << 20);
  export const playerVariable = optional<u16>("playerVariable", "playerVariables");
  export const roomVariable = optional<u16>("roomVariable", "roomVariables");
  export const item = optional<u16>("item", "items");
  export const amount = integer<i32>("amount", 0, MAX_AMOUNT);
}

/**
 * Rule bytecode, one instruction a row. Row 0 is never run: it stands for "nothing", and its value is zero.
 * An operand that is code, and `next`, name an earlier row, so no rule can loop.
 */
export namespace Code {
  export const table = packTable("code", 1, 1 << 22);
  /** In a compiled pack, an index into its `opcodes`. The host links it to this kernel's numbering. */
  export const opcode = integer<u8>("opcode");
  export const a = integer<i32>("a");
  export const b = integer<i32>("b");
  export const c = integer<i32>("c");
  export const d = integer<i32>("d");
  /** The instruction to run after this one. A list's value is that of its last instruction. */
  export const next = reference<u32>("next", "code");
}
