// What a tick tells the host. Events are output only: nothing in the kernel reads them back.
import { describe, What } from "../memory/manifest";
import { records, shared } from "../memory/scratch";
import { idOf, slotOf } from "./handles";
import { NONE } from "./pool";
import { Entities, Players } from "./tables";

let kindCount = 0;
let reasonCount = 0;

/** `names` is the pack table that the event's name is a row of, or "reasons". */
export function declareEvent(name: string, names: string = ""): i32 {
  describe(What.Event, name, names);
  return kindCount++;
}

export function declareReason(text: string): i32 {
  describe(What.Reason, text);
  return reasonCount++;
}

export namespace Events {
  export const joined = declareEvent("joined");
  export const left = declareEvent("left");
  export const refused = declareEvent("refused", "reasons");
  export const full = declareEvent("full", "reasons");
  export const ruleFailed = declareEvent("ruleFailed", "reasons");
  export const spawned = declareEvent("spawned", "types");
  export const removed = declareEvent("removed", "types");
  export const became = declareEvent("became", "types");
  export const arrived = declareEvent("arrived");
  export const swung = declareEvent("swung");
  export const damaged = declareEvent("damaged");
  export const healed = declareEvent("healed");
  export const killed = declareEvent("killed");
  export const respawned = declareEvent("respawned");
  export const used = declareEvent("used");
  export const acted = declareEvent("acted", "actions");
  export const sound = declareEvent("sound", "sounds");
  export const particles = declareEvent("particles", "particles");
  export const signal = declareEvent("signal", "signals");
  export const decorated = declareEvent("decorated", "types");
  export const entered = declareEvent("entered", "zones");
  export const exited = declareEvent("exited", "zones");
  export const firstVisit = declareEvent("firstVisit");
  export const visited = declareEvent("visited");
  export const departed = declareEvent("departed");
  export const modeChanged = declareEvent("modeChanged", "grounds");
  export const alarm = declareEvent("alarm");
  export const itemGained = declareEvent("itemGained", "items");
  export const itemLost = declareEvent("itemLost", "items");
  export const itemUsed = declareEvent("itemUsed", "items");
  export const questUnlocked = declareEvent("questUnlocked", "quests");
  export const questCompleted = declareEvent("questCompleted", "quests");
  export const questFailed = declareEvent("questFailed", "quests");
  export const message = declareEvent("message", "messages");
  export const said = declareEvent("said", "lines");
  export const chose = declareEvent("chose", "choices");
  export const cutsceneBegan = declareEvent("cutsceneBegan", "cutscenes");
  export const cutsceneEnded = declareEvent("cutsceneEnded", "cutscenes");
  export const taxiArrived = declareEvent("taxiArrived", "stops");
  export const rode = declareEvent("rode", "stops");
  export const shot = declareEvent("shot", "reasons");
}

export namespace Reasons {
  /** Zero, for no fault. */
  export const none = declareReason("");
  export const malformed = declareReason("the command is malformed");
  export const notPresent = declareReason("the player is not in the room");
  export const alreadyPresent = declareReason("the player is already in the room");
  export const noSuchEntity = declareReason("there is no such entity");
  export const notYours = declareReason("the entity belongs to somebody else");
  export const dead = declareReason("the entity is dead");
  export const cannotMove = declareReason("the entity cannot walk");
  export const badTarget = declareReason("the target is gone, dead or elsewhere");
  export const notUsable = declareReason("the target has no use");
  export const coolingDown = declareReason("the action is not ready");
  export const notAllowed = declareReason("the action is not allowed now");
  export const outOfRange = declareReason("the aim is out of range");
  export const dividedByZero = declareReason("division by zero");
  export const overBudget = declareReason("the rule ran past its budget");
  export const entities = declareReason("entities");
  export const legs = declareReason("legs");
  export const edits = declareReason("edits");
  export const rules = declareReason("rules");
  export const events = declareReason("events");
  export const notOffered = declareReason("that is not one of the choices");
  export const tooDear = declareReason("the player cannot afford it");
  export const groundTaken = declareReason("the ground is not free");
  export const cutsRoute = declareReason("that would block the way");
  export const tooManyPlacements = declareReason("too much is being placed at once");
  export const noRoom = declareReason("the game has no room for more entities");
  export const watching = declareReason("the player is watching a cutscene");
  export const notHeld = declareReason("the player has none");
  export const notSaid = declareReason("that line is not being said");
  export const noStop = declareReason("no taxi comes here");
  export const taxiCalled = declareReason("the taxi has been called already");
  export const noTaxi = declareReason("no taxi is waiting near the player");
  export const alarms = declareReason("timers");
  export const searches = declareReason("searches");
  export const noBuilding = declareReason("building is not allowed there");
  /** These three are where a shot ends. */
  export const air = declareReason("air");
  export const world = declareReason("world");
  export const body = declareReason("body");
  export const notDirect = declareReason("the game has no direct control");
  export const tooManyInputs = declareReason("a tick takes at most two inputs from a player");
  export const contacts = declareReason("contacts");
  export const joints = declareReason("joints");
}

@final
@unmanaged
export class Event {
  kind: i32;
  entity: i32;
  other: i32;
  player: i32;
  name: i32;
  value: i32;
  location: i32;
  x: i32;
  y: i32;
}

const CAPACITY = Entities.table.capacity * 4 + 4096;
/** The spare record takes what does not fit. */
const events = records<Event>(CAPACITY + 1);
shared().events = events.address;
let eventCount = 0;
/** One bit per reason, for the pools that have been reported full in this tick. */
let reportedFull: u64 = 0;

export function clearEvents(): void {
  eventCount = 0;
  reportedFull = 0;
}

export function countEvents(): i32 {
  return eventCount;
}

/** Closes the tick's events and gives their number. If some were lost, the last one says so. */
export function finishEvents(): i32 {
  if (eventCount == CAPACITY) {
    eventCount--;
    reportFull(Reasons.events);
  }
  return eventCount;
}

/** Adds an event about an entity, or about none. The caller fills in what else its kind has. */
export function emit(kind: i32, slot: i32, other: i32 = NONE): Event {
  const event = events[eventCount];
  if (eventCount < CAPACITY) eventCount++;
  const known = slot != NONE;
  event.kind = kind;
  event.entity = idOf(slot);
  event.other = idOf(other);
  event.player = known ? Entities.player[slot] : 0;
  event.name = 0;
  event.value = 0;
  event.location = known ? Entities.location[slot] : 0;
  event.x = known ? Entities.x[slot] : 0;
  event.y = known ? Entities.y[slot] : 0;
  return event;
}

/** Adds an event about a player, who is a row or `NONE`, and their body. */
export function emitFor(kind: i32, player: i32, name: i32): Event {
  const event = emit(kind, player == NONE ? NONE : slotOf(Players.body[player]));
  event.player = player + 1;
  event.name = name;
  if (player != NONE) event.location = Players.location[player];
  return event;
}

export function reportFull(pool: i32): void {
  const bit = (<u64>1) << pool;
  if (!(reportedFull & bit)) emit(Events.full, NONE).name = pool;
  reportedFull |= bit;
}
