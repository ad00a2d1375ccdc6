// All authoritative state. Hashing, copying, validation and the host's views follow from these declarations.
import { MAX_COORDINATE, ONE } from "../maths/fixed";
import { NORMAL } from "../maths/triple";
import { Column } from "../memory/column";
import { Audience } from "../memory/manifest";
import { deadline, entityHandle, fixedTable, integer, optional, poolTable, reference } from "../memory/declare";
import { MAX_AMOUNT, MAX_STEP } from "../pack/tables";
import { MAX_SPEED, MAX_SPIN, Rigid } from "../physics/units";
import { MAX_GOAL_COUNT, MAX_SCORE, MAX_STOCK } from "../progress/tables";

export const MAX_ENTITIES = 1 << 17;
export const NAME_BYTES = 48;
export const MAX_PUSH = 64 * ONE;

export const MAX_ITEMS_HELD = 1_000_000;
export const ALARMS = 16;
export const MAX_PITCH = 16384;
/** A capsule waits this long for a late input before it coasts. */
export const BRIDGED_TICKS = 4;

/** Of a quest or an objective. A quest is never merely visible. */
export enum Progress {
  Hidden,
  Visible,
  Active,
  Done,
  Failed,
}

export enum HintState {
  Unseen,
  Showing,
  Seen,
}

export enum TaxiPhase {
  Coming,
  Waiting,
  Leaving,
}

export namespace Room {
  export const table = fixedTable("room", "settings");
  export const tick = integer<i32>("tick", 0);
  export const seed = integer<u32>("seed");
  export const randomLow = integer<u32>("randomLow").audience(Audience.Server);
  export const randomHigh = integer<u32>("randomHigh").audience(Audience.Server);
  /** The id of the latest entity. Ids are never reused. */
  export const lastId = integer<i32>("lastId", 0);
  /** Search work that earlier ticks spent beyond their budgets: for everybody, and for players alone. */
  export const pathDebt = integer<i32>("pathDebt", 0).internal();
  export const playerPathDebt = integer<i32>("playerPathDebt", 0).internal();
  /** The slot at which planning goes on after a tick ran out of budget, so that nobody starves. */
  export const pathCursor = integer<i32>("pathCursor", 0, MAX_ENTITIES).internal();
  export const playerPathCursor = integer<i32>("playerPathCursor", 0, MAX_ENTITIES).internal();
  export const variables = integer<i32>("variables").per("roomVariables");
  export const zonesOn = integer<u8>("zonesOn", 0, 1).per("zones");
  export const quests = integer<u8>("quests", 0, Progress.Failed).per("quests");
  /** The place of each in the order that they were sent, from one up, or zero. */
  export const messages = integer<i32>("messages", 0, 1 << 30).per("messages");
  export const lastMessage = integer<i32>("lastMessage", 0, 1 << 30);
  /** Whether anybody has taken each choice. */
  export const choicesTaken = integer<u8>("choicesTaken", 0, 1).per("choices");
  /** How far the stock of each good is from the usual, and the tick of each market's next restock, or zero. */
  export const surplus = integer<i32>("surplus", -MAX_STOCK, MAX_STOCK).per("goods");
  export const restockAt = integer<i32>("restockAt", 0).per("markets").audience(Audience.Server);
}

export namespace LocationStates {
  export const table = fixedTable("locationStates", "locations");
  /** The ticks that this location has run. Its entities' deadlines are on this clock. */
  export const clock = integer<i32>("clock", 0);
  export const mode = integer<u8>("mode", 0, 15);
  /** Whether it runs with no player in it. */
  export const keptRunning = integer<u8>("keptRunning", 0, 1).transient();
  export const visited = integer<u8>("visited", 0, 1);
  export const variables = integer<i32>("variables").per("locationVariables");
  /** Scripts' timers: a number that stands for the name, and the time on this clock. Both are zero for none. */
  export const alarmName = integer<i32>("alarmName").times(ALARMS).audience(Audience.Server);
  export const alarmAt = integer<i32>("alarmAt", 0).times(ALARMS).audience(Audience.Server);
  /** The cutscene that is playing, and the entity that is `self` in its rules. */
  export const shot = optional<u16>("shot", "shots");
  export const shotEndsAt = integer<i32>("shotEndsAt", 0);
  export const star = entityHandle("star");
  /** The rest mean nothing once the taxi is gone. */
  export const taxi = entityHandle("taxi");
  export const taxiStop = optional<u8>("taxiStop", "stops");
  export const taxiPhase = integer<u8>("taxiPhase", 0, TaxiPhase.Leaving);
  export const taxiLeavesAt = integer<i32>("taxiLeavesAt", 0);
}

export enum Presence {
  Unused,
  Present,
  Away,
}

/** The bits of a capsule's stance. */
export enum Posture {
  Crouched = 1,
  Airborne = 2,
}

/** It takes no room in a pack without direct control, and must not be read there. */
function capsuleColumn<T>(name: string, least: i64, most: i64): Column<T> {
  return integer<T>(name, least, most).per("capsules").transient();
}

/** A player's id is their row plus one. The record outlives their connection and their body. */
export namespace Players {
  export const table = poolTable("players", 1024);
  export const presence = integer<u8>("presence", 0, Presence.Away);
  /** UTF-8, padded with zeros. */
  export const name = integer<u8>("name").times(NAME_BYTES);
  export const bot = optional<u8>("bot", "bots");
  export const side = optional<u8>("side", "sides");
  export const location = reference<u16>("location", "locations");
  export const body = entityHandle("body");
  export const variables = integer<i32>("variables").per("playerVariables");
  /** On the room's clock, since a player moves between locations. */
  export const actionReadyAt = integer<i32>("actionReadyAt", 0).per("actions").audience(Audience.Owner);
  /** The location that they were last announced in. */
  export const seenIn = optional<u16>("seenIn", "locations").transient();
  /** Where they respawn, in place of their start. */
  export const checkpoint = optional<u16>("checkpoint", "markers").audience(Audience.Owner);
  export const items = integer<i32>("items", 0, MAX_ITEMS_HELD).per("items").audience(Audience.Owner);
  export const hints = integer<u8>("hints", 0, HintState.Seen).per("hints").audience(Audience.Owner);
  /** For each speaker, the place of the last message that was sent when they read that chat. */
  export const readUpTo = integer<i32>("readUpTo", 0).per("speakers").audience(Audience.Owner);
  /** Their conversation: the line, whom it is with, and one bit for each choice that is offered. */
  export const line = optional<u16>("line", "lines").transient().audience(Audience.Owner);
  export const partner = entityHandle("partner").transient().audience(Audience.Owner);
  export const offered = integer<u16>("offered").transient().audience(Audience.Owner);
  /** The room's tick at which their latest conversation began. */
  export const talkedAt = integer<i32>("talkedAt", 0).internal();
  /** What the taxi's conditions gave for them at the end of the last tick. */
  export const mayCallTaxi = integer<u8>("mayCallTaxi", 0, 1).transient().audience(Audience.Owner);
  export const stopsOpen = integer<u8>("stopsOpen", 0, 1).per("stops").transient().audience(Audience.Owner);
  /** Whether they are watching their location's cutscene. */
  export const watching = integer<u8>("watching", 0, 1).transient();

  /** Their body under direct control. A velocity is a distance per tick. */
  export const velocityX = capsuleColumn<i32>("velocityX", -MAX_STEP, MAX_STEP).audience(Audience.Owner);
  export const velocityY = capsuleColumn<i32>("velocityY", -MAX_STEP, MAX_STEP).audience(Audience.Owner);
  export const velocityZ = capsuleColumn<i32>("velocityZ", -MAX_STEP, MAX_STEP).audience(Audience.Owner);
  /** 65,536 to the turn, upwards from level. */
  export const pitch = capsuleColumn<i16>("pitch", -MAX_PITCH, MAX_PITCH);
  export const stance = capsuleColumn<u8>("stance", 0, Posture.Crouched | Posture.Airborne);
  /** The sequence number of their latest input, and the ticks since, as far as `BRIDGED_TICKS`. */
  export const lastInput = capsuleColumn<u16>("lastInput", 0, u16.MAX_VALUE).audience(Audience.Owner);
  export const silentTicks = capsuleColumn<u8>("silentTicks", 0, BRIDGED_TICKS).audience(Audience.Owner);
  /** How far in the past they were seeing others when their latest strike began. */
  export const lagTicks = capsuleColumn<u8>("lagTicks", 0, u8.MAX_VALUE).internal();

  /** What their physgun holds: how far along their view its centre should be, and how it is turned from their yaw. */
  export const holding = entityHandle("holding").per("building").transient();
  export const holdDistance = integer<i32>("holdDistance", 0, 64 * ONE)
    .per("building")
    .transient();
  export const holdYaw = integer<u16>("holdYaw").per("building").transient();
  export const holdPitch = integer<u16>("holdPitch").per("building").transient();
  /** The ticks for which it has been stuck far from there. */
  export const holdStrain = integer<u8>("holdStrain").per("building").internal();
  /** The ids of those who may handle their property. The room stores them by identity. */
  export const friends = integer<u16>("friends", 0, 1024).per("friendSlots").transient();
  /** Whether their property becomes anybody's when their id goes to somebody else. */
  export const guest = integer<u8>("guest", 0, 1).per("building").audience(Audience.Server);

  /** How `items` are arranged. */
  export const slotItem = optional<u16>("slotItem", "items").per("slots").audience(Audience.Owner);
  export const slotCount = integer<i32>("slotCount", 0, MAX_ITEMS_HELD).per("slots").audience(Audience.Owner);
  /** The slot of the hotbar that is selected, and the item in it. */
  export const selected = integer<u8>("selected").per("handling").audience(Audience.Owner);
  export const wielded = optional<u16>("wielded", "items").per("handling").transient();
  /** What they have open and, if that is a container, a copy of its slots. */
  export const opened = entityHandle("opened").per("handling").transient().audience(Audience.Owner);
  export const openItem = optional<u16>("openItem", "items").per("shelves").transient().audience(Audience.Owner);
  export const openCount = integer<i32>("openCount", 0).per("shelves").transient().audience(Audience.Owner);
  /** Their crafting queue. Work is counted in ticks, and has no deadline, since it stops and starts. */
  export const queuedRecipe = optional<u16>("queuedRecipe", "recipes").per("queue").audience(Audience.Owner);
  export const queuedCount = integer<u16>("queuedCount", 0, 999).per("queue").audience(Audience.Owner);
  export const queuedWork = integer<i32>("queuedWork", 0, MAX_AMOUNT).per("queue").audience(Audience.Owner);
  /** Why an entry stands still, and the workstation that it was last at. */
  export const queuedWait = integer<u8>("queuedWait", 0, 2).per("queue").transient().audience(Audience.Owner);
  export const queuedAt = entityHandle("queuedAt").per("queue").internal();
  /** The items that the queue has taken, and not yet used up. */
  export const reserved = integer<i32>("reserved", 0, MAX_ITEMS_HELD).per("wares").audience(Audience.Server);
  /** What each recipe's condition gave for them at the end of the last tick. */
  export const recipesOpen = integer<u8>("recipesOpen", 0, 1).per("recipes").transient().audience(Audience.Owner);

  export const xp = integer<i32>("xp", 0, MAX_SCORE).per("skills").audience(Audience.Owner);
  export const unlocked = integer<u8>("unlocked", 0, 1).per("unlocks").audience(Audience.Owner);
  /** What rules have added to each stat. */
  export const tallies = integer<i32>("tallies", -MAX_SCORE, MAX_SCORE).per("stats").audience(Audience.Owner);
  export const reputation = integer<i32>("reputation", -MAX_SCORE, MAX_SCORE)
    .per("reputations")
    .audience(Audience.Owner);
  /** The job that they have taken, and their count for each of its goals. */
  export const job = optional<u8>("job", "jobs").per("jobSlots").audience(Audience.Owner);
  export const goalsMet = integer<i32>("goalsMet", 0, MAX_GOAL_COUNT).per("goals").audience(Audience.Owner);
  export const jobsFinished = integer<i32>("jobsFinished", 0, MAX_SCORE).per("jobs").audience(Audience.Owner);
  /** The room's tick at which each cooldown ends, or zero, and a copy that goes with the character to other rooms. */
  export const jobReadyAt = integer<i32>("jobReadyAt", 0).per("jobs").audience(Audience.Owner);
  export const jobRest = integer<i32>("jobRest", 0).per("jobs").audience(Audience.Server);
  /** What the conditions of the board or market that they have open gave at the end of the last tick. */
  export const jobsOpen = integer<u8>("jobsOpen", 0, 1).per("jobs").transient().audience(Audience.Owner);
  export const goodsOpen = integer<u8>("goodsOpen", 0, 1).per("goods").transient().audience(Audience.Owner);
}

export enum Order {
  None,
  GoTo,
  Chase,
  Use,
  Flee,
  Wander,
}

export enum Route {
  None,
  /** Waiting for the planner, and meanwhile walking towards the waypoint. */
  Wanted,
  /** Walking to the waypoint, then along the legs. */
  Path,
  /** The same, but it asks again at the end: the pool of legs ran out, or it is getting out of a jam. */
  PartOfPath,
  /** Taking each waypoint from a flow field. */
  Field,
  /** At rest at its goal, or in the crowd around it. */
  Arrived,
}

export enum Animation {
  Idle,
  Walk,
  Attack,
  Death,
}

export enum Stat {
  Speed,
  Damage,
  Defence,
  Haste,
}

export const STAT_COUNT = 4;
export const MIN_BOOST = -100;
export const MAX_BOOST = 1000;

/** It takes no room in a pack without rigid types, and must not be read there. */
function rigidColumn(name: string, most: i64): Column<i32> {
  return integer<i32>(name, -most, most).per("physics");
}

export namespace Entities {
  export const table = poolTable("entities", MAX_ENTITIES);
  /** The row's own handle, or zero while it is free. */
  export const handle = entityHandle("handle");
  export const id = integer<i32>("id", 0);
  export const placement = optional<u32>("placement", "placements");
  export const type = reference<u16>("type", "types");
  export const location = reference<u16>("location", "locations");
  export const x = integer<i32>("x", 0, MAX_COORDINATE);
  export const y = integer<i32>("y", 0, MAX_COORDINATE);
  export const z = integer<i32>("z", -MAX_COORDINATE, MAX_COORDINATE);
  /** 65,536 to the turn, from +x towards +y. */
  export const facing = integer<u16>("facing");
  export const health = integer<i32>("health", 0, MAX_AMOUNT);
  export const faction = reference<u8>("faction", "factions");
  /** The player who may give it orders. */
  export const player = optional<u16>("player", "players");
  /** Whether it belongs to somebody who has no player id just now. */
  export const deeded = integer<u8>("deeded", 0, 1).per("building");
  /** The item that a player placed it from. */
  export const placedFrom = optional<u16>("placedFrom", "items").per("building");
  /** The mod that placed it, that defines its type, or that placed what spawned it. */
  export const mod = optional<u8>("mod", "mods").audience(Audience.Server);
  /** The entity that spawned or fired it. */
  export const owner = entityHandle("owner");
  export const variables = integer<i32>("variables").per("entityVariables");
  export const timers = deadline("timers").per("timers").audience(Audience.Server);
  /** When its life, or its time lying dead, ends. */
  export const expiresAt = deadline("expiresAt");
  /** A change in percent to each `Stat`, which holds until its deadline. */
  export const boost = integer<i16>("boost", MIN_BOOST, MAX_BOOST).times(STAT_COUNT);
  export const boostUntil = deadline("boostUntil").times(STAT_COUNT);

  export const animation = integer<u8>("animation", 0, Animation.Death);
  export const animationStart = deadline("animationStart");
  /** How it stands when it is idle, as a door is open or shut, and since when. */
  export const pose = optional<u8>("pose", "poses");
  export const poseStart = deadline("poseStart");
  /** Whether a rule has taken it off the stage. */
  export const hidden = integer<u8>("hidden", 0, 1);
  /** What it is, if it was dropped. */
  export const item = optional<u16>("item", "items").per("handling");
  export const itemCount = integer<i32>("itemCount", 0, MAX_ITEMS_HELD).per("handling");
  /** For a resource, how often it has been gathered since it was whole, and when it will be again. */
  export const gathered = integer<u16>("gathered").per("handling");
  export const regrowAt = deadline("regrowAt").per("handling");
  /** Whom it attacks, chases, flees or walks up to. */
  export const target = entityHandle("target").transient();
  /** Which strike of the combo it began last. For a projectile, which of the pack's strikes it carries, plus one. */
  export const strike = integer<u16>("strike");
  export const readyAt = deadline("readyAt").audience(Audience.Owner);

  export const order = integer<u8>("order", 0, Order.Wander).transient();
  /** Where it was told to go, reachable or not. */
  export const goalX = integer<i32>("goalX", 0, MAX_COORDINATE).transient().audience(Audience.Owner);
  export const goalY = integer<i32>("goalY", 0, MAX_COORDINATE).transient().audience(Audience.Owner);
  /** The packed cell that it is fighting its way to, or zero. */
  export const marchTo = integer<i32>("marchTo", 0).transient().audience(Audience.Owner);
  /** The set of zones that it was last seen in. */
  export const zones = integer<u16>("zones").internal();
  /** Whether many are expected to follow it to this goal, which makes a flow field worth its price. */
  export const sharedGoal = integer<u8>("sharedGoal", 0, 1).internal();
  export const route = integer<u8>("route", 0, Route.Arrived).internal();
  export const waypointX = integer<i32>("waypointX", 0, MAX_COORDINATE).internal();
  export const waypointY = integer<i32>("waypointY", 0, MAX_COORDINATE).internal();
  /** The leg after the waypoint. */
  export const leg = optional<u32>("leg", "legs").internal();
  export const field = optional<u8>("field", "fields").internal();
  /** These rise while it makes little progress, and fall otherwise: near its goal, and in a crowd on the way. */
  export const stall = integer<u16>("stall").internal();
  export const held = integer<u8>("held").internal();
  /** How far it was jostled in the last tick, in 4,096ths of a cell. */
  export const driftX = integer<i16>("driftX").internal();
  export const driftY = integer<i16>("driftY").internal();
  /** How far it moved among the crowd in the last tick, which it keeps if it becomes a rigid body. */
  export const strideX = integer<i32>("strideX", -MAX_STEP, MAX_STEP).per("physics").internal();
  export const strideY = integer<i32>("strideY", -MAX_STEP, MAX_STEP).per("physics").internal();
  /** The rest of a knockback. */
  export const pushX = integer<i32>("pushX", -MAX_PUSH, MAX_PUSH).internal();
  export const pushY = integer<i32>("pushY", -MAX_PUSH, MAX_PUSH).internal();
  /** How far it moved in each of the last ticks, in 2,048ths of a cell, as a ring on the room's clock. */
  export const pastX = integer<i16>("pastX").per("pastTicks").internal();
  export const pastY = integer<i16>("pastY").per("pastTicks").internal();
  export const pastZ = integer<i16>("pastZ").per("pastTicks").internal();

  /** The rest are zero unless it is a rigid body, whose x, y and z are its centre. */
  export const rigid = integer<u8>("rigid", 0, Rigid.Anchored).per("physics");
  /** Its orientation, as a quaternion. */
  export const turnX = rigidColumn("turnX", NORMAL);
  export const turnY = rigidColumn("turnY", NORMAL);
  export const turnZ = rigidColumn("turnZ", NORMAL);
  export const turnW = rigidColumn("turnW", NORMAL);
  /** In cells a second, and in radians a second about the world's axes. */
  export const velocityX = rigidColumn("velocityX", MAX_SPEED).internal();
  export const velocityY = rigidColumn("velocityY", MAX_SPEED).internal();
  export const velocityZ = rigidColumn("velocityZ", MAX_SPEED).internal();
  export const spinX = rigidColumn("spinX", MAX_SPIN).internal();
  export const spinY = rigidColumn("spinY", MAX_SPIN).internal();
  export const spinZ = rigidColumn("spinZ", MAX_SPIN).internal();
  /** How long it has been all but still. */
  export const restTicks = integer<u8>("restTicks").per("physics").internal();
}

/** The corners of the paths being walked, as linked lists. */
export namespace Legs {
  export const table = poolTable("legs", 1 << 22);
  /** A packed cell, which is never zero while the row is in use. */
  export const cell = integer<i32>("cell", 0).internal();
  export const next = optional<u32>("next", "legs").internal();
}

/** Requests for flow fields. The fields themselves are caches. */
export namespace Fields {
  export const table = poolTable("fields", 64);
  /** A packed cell, which is never zero while the row is in use. */
  export const goal = integer<i32>("goal", 0).internal();
  export const location = reference<u16>("location", "locations").internal();
  export const bodySize = integer<u8>("bodySize", 0, 3).internal();
  /** The room's tick at which the budget has paid for it. */
  export const readyAt = integer<i32>("readyAt", 0).internal();
}

/** Changes to the pack's terrain. A row covers a strip of 32 cells along x, one bit each. */
export namespace Edits {
  export const table = poolTable("edits", 1 << 17);
  /** The strip's first cell, packed, which is never zero while the row is in use. */
  export const strip = integer<i32>("strip", 0);
  export const ground = reference<u16>("ground", "grounds");
  export const blocked = integer<u32>("blocked");
  export const opened = integer<u32>("opened");
  /** Cells under footprints, which are blocked whatever the other two say. */
  export const covered = integer<u32>("covered").internal();
}
