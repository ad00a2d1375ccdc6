import { feelBumps } from "./building/bumps";
import { pullHeld } from "./building/pull";
import { expireEntities, spawnPlacement, sweepRemoved } from "./characters/lifecycle";
import { advanceMarches } from "./characters/march";
import { moveCharacters } from "./characters/movement";
import { pursueTargets } from "./characters/pursuit";
import { resolveImpacts } from "./combat/impacts";
import { markPositions, notePast } from "./combat/past";
import { flyProjectiles } from "./combat/projectiles";
import { resolveShots } from "./combat/shots";
import { advanceSwings } from "./combat/strikes";
import { applyCommands } from "./commands/bundle";
import { moveCapsules } from "./direct/control";
import { settleContainers } from "./inventory/containers";
import { advanceCrafts, offerRecipes } from "./inventory/crafting";
import { regrowResources } from "./inventory/gathering";
import { closeAbandoned } from "./inventory/opening";
import { refitItems } from "./inventory/refit";
import { finishUses } from "./inventory/using";
import { applyEdits } from "./navigation/edits";
import { refillPlacingBudget } from "./navigation/placing";
import { planRoutes } from "./navigation/planner";
import { setWorkDone } from "./navigation/work";
import { LocationVariables } from "./pack/story-tables";
import { Placements, RoomVariables, Zones } from "./pack/tables";
import { advanceProgress, reviewProgress } from "./progress/systems";
import { setRefitting } from "./physics/ground";
import { refitPhysics } from "./physics/refit";
import { stepBodies } from "./physics/step";
import { refillRuleBudget, runTriggers } from "./rules/machine";
import { sense } from "./rules/senses";
import { clearTriggers, hasTrigger } from "./rules/triggers";
import { forgetNeighbours } from "./space/neighbour-grid";
import { refillSearchBudget } from "./space/queries";
import { crossZones, crossZonesOfProps } from "./space/zones";
import { findRunningLocations, wakeEntities } from "./state/awake";
import { clearEvents } from "./state/events";
import { HAS_PASSIVE } from "./state/passive";
import { seedRandom } from "./state/random";
import { refitState } from "./state/refit";
import { LocationStates, Room } from "./state/tables";
import { advanceCutscenes } from "./story/cutscenes";
import { offerChoices } from "./story/dialogue";
import { applyPresence, notePresence } from "./story/presence";
import { driveTaxis, offerRides } from "./story/taxi";
import { announceVisits, ringAlarms } from "./story/visits";

export function runTick(commandWords: i32): void {
  beginTick();
  markPositions();
  Room.tick[0] += 1;
  applyCommands(commandWords);
  settle();

  wakeEntities();
  advanceSwings();
  advanceMarches();
  pursueTargets();
  moveCapsules();
  planRoutes();
  moveCharacters();
  pullHeld();
  stepBodies();
  feelBumps();
  flyProjectiles();
  finishUses();
  resolveImpacts();
  resolveShots();
  sense();
  crossZones();
  driveTaxis();
  advanceCutscenes();
  advanceCrafts();
  regrowResources();
  advanceProgress();
  runTriggers();
  expireEntities();
  settle();

  notePast();
  offerChoices();
  offerRides();
  offerRecipes();
  reviewProgress();
  closeAbandoned();
  announceVisits();
  ringAlarms();
}

/** Makes the state of tick 0. */
export function startGame(seed: u32): void {
  Room.table.rows = Room.table.capacity;
  LocationStates.table.rows = LocationStates.table.capacity;
  seedRandom(seed);
  for (let index = 0; index < RoomVariables.table.rows; index++) Room.variables[index] = RoomVariables.initial[index];
  for (let at = 0, count = LocationVariables.table.rows; at < count * LocationStates.table.rows; at++) {
    LocationStates.variables[at] = LocationVariables.initial[at % count];
  }
  for (let zone = 0; zone < Zones.table.rows; zone++) Room.zonesOn[zone] = Zones.initial[zone];
  beginTick();
  for (let row = 0; row < Placements.table.rows; row++) spawnPlacement(row);
  settle();
}

export function refitGame(newPlacements: i32): void {
  beginTick();
  refitPhysics();
  setRefitting(true);
  refitState(newPlacements);
  setRefitting(false);
  refitItems();
  notePresence();
  settle();
}

/** Clears all that the last tick, or a query since, left outside the state and that is not a pure cache. */
function beginTick(): void {
  clearEvents();
  clearTriggers();
  refillRuleBudget();
  refillSearchBudget();
  refillPlacingBudget();
  setWorkDone(0);
  forgetNeighbours();
  findRunningLocations();
}

/** Finishes what has been put off, so that nothing is pending outside the state. */
function settle(): void {
  do {
    runTriggers();
    applyPresence();
    crossZonesOfProps();
  } while (settleContainers() || (HAS_PASSIVE && hasTrigger()));
  sweepRemoved();
  applyEdits();
  forgetNeighbours();
}
