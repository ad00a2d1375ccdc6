// Operations on the room, the player and the place.
import { standLike } from "../building/bodies";
import { spawn } from "../characters/lifecycle";
import { clamp } from "../maths/fixed";
import { vector } from "../maths/vector";
import { setCells, setMode } from "../navigation/edits";
import { Code, Locations, PlayerVariables, Types } from "../pack/tables";
import { nearestFit } from "../space/bounds";
import { decorate } from "../space/decoration";
import { firstCell, hasFootprint } from "../space/footprints";
import { scatter } from "../space/markers";
import { switchZone } from "../space/zones";
import { emit, Events } from "../state/events";
import { handleOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Players, Room } from "../state/tables";
import { distanceOperand, withTarget } from "./control";
import { PLACING_STEPS } from "./entity-operations";
import { instruction, isRunning, registers, run, spend } from "./machine";

const MOST_CELLS = 4096;

function spawnHere(type: i32, row: i32): i32 {
  const radius = distanceOperand(Code.b[row]);
  if (type == NONE || !spend(PLACING_STEPS)) return 0;
  const location = registers.location;
  if (Types.local[type]) return decorate(type, location, vector(registers.x, registers.y), radius);
  const wanted = scatter(location, registers.x, registers.y, radius);
  const point =
    Types.projectile[type] || hasFootprint(type) ? wanted : nearestFit(location, wanted, Types.radius[type]);
  const slot = spawn(type, location, point, Code.c[row] != 0 ? registers.player + 1 : 0);
  if (slot == NONE) return 0;
  const self = registers.self;
  Entities.owner[slot] = handleOf(self);
  if (self != NONE && Entities.mod[slot] == 0) Entities.mod[slot] = Entities.mod[self];
  if (self != NONE) standLike(slot, self, registers.x == Entities.x[self] && registers.y == Entities.y[self]);
  if (Types.projectile[type]) {
    if (self != NONE && Types.faction[type] == 0) Entities.faction[slot] = Entities.faction[self];
    if (Types.strikeCount[type] != 0) Entities.strike[slot] = Types.firstStrike[type] + 1;
  }
  withTarget(slot, Code.d[row]);
  return 1;
}

function setRoomVariable(row: i32): i32 {
  const value = run(Code.b[row]);
  if (isRunning()) Room.variables[Code.a[row]] = value;
  return 0;
}

function setPlayerVariable(row: i32): i32 {
  const value = run(Code.b[row]);
  if (isRunning() && registers.player != NONE) {
    Players.variables[registers.player * PlayerVariables.table.rows + Code.a[row]] = value;
  }
  return 0;
}

function announce(kind: i32, name: i32, value: i32): i32 {
  if (!isRunning()) return 0;
  const event = emit(kind, registers.self, registers.other);
  event.player = registers.player + 1;
  event.name = name;
  event.value = value;
  event.location = registers.location;
  event.x = registers.x;
  event.y = registers.y;
  return 0;
}

function setCellsHere(row: i32): i32 {
  const width = clamp(run(Code.a[row]), 0, MOST_CELLS);
  const height = clamp(run(Code.b[row]), 0, MOST_CELLS);
  if (!isRunning()) return 0;
  const x = firstCell(registers.x, width);
  setCells(registers.location, x, firstCell(registers.y, height), width, height, Code.c[row] != 0);
  return 0;
}

function setModeHere(row: i32): i32 {
  const mode = run(Code.a[row]);
  if (isRunning() && <u32>mode < <u32>Locations.modeCount[registers.location]) setMode(registers.location, mode);
  return 0;
}

function switchZoneOn(row: i32): i32 {
  if (spend(min(Entities.table.rows, 100_000))) switchZone(Code.a[row], Code.b[row] != 0);
  return 0;
}

export function declareWorldOperations(): void {
  instruction("spawn", "types code literal code", (row) => spawnHere(Code.a[row], row));
  instruction("spawnChosen", "literal code literal code", (row) => spawnHere(registers.chosen, row));
  instruction("switchZone", "zones literal", switchZoneOn);
  instruction("setRoomVariable", "roomVariables code", setRoomVariable);
  instruction("setPlayerVariable", "playerVariables code", setPlayerVariable);
  instruction("sound", "sounds", (row) => announce(Events.sound, Code.a[row], 0));
  instruction("particles", "particles code", (row) => announce(Events.particles, Code.a[row], run(Code.b[row])));
  instruction("signal", "signals code", (row) => announce(Events.signal, Code.a[row], run(Code.b[row])));
  instruction("setCells", "code code literal", setCellsHere);
  instruction("setMode", "code", setModeHere);
}
