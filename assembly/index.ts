// The seam: all that a host can call. host/kernel/boot.ts shows the order of the first calls.
// The tables come first, because the state's have to be consecutive in the manifest and scratch is sized from both.
import { Locations, Types } from "./pack/tables";
import "./pack/story-tables";
import "./building/tables";
import "./physics/pack-tables";
import "./inventory/tables";
import "./progress/tables";
import "./state/tables";
import "./inventory/stack-table";
import "./physics/state-tables";
import { slide } from "./characters/slide";
import { doubtHulls, forgetHulls } from "./collision/broad";
import { declareActions } from "./commands/actions";
import { declareCharacterCommands } from "./commands/characters";
import { declareIntents } from "./commands/intents";
import { declarePlayerCommands } from "./commands/players";
import { declarePrivilegedCommands } from "./commands/privileged";
import { declareStoryCommands } from "./commands/story-commands";
import { declareStoryIntents } from "./commands/story-intents";
import { declareInput } from "./direct/control";
import { forgetSolidTrees } from "./geometry/solid-tree";
import { forgetStacks } from "./inventory/containers";
import { declareItemIntents } from "./inventory/intents";
import { vector, xOf, yOf } from "./maths/vector";
import { MANIFEST } from "./memory/manifest";
import { BUFFERS, shared } from "./memory/scratch";
import { forgetFields } from "./navigation/flow-fields";
import { bodySizeOf, clearanceOf } from "./navigation/grid";
import { forgetGrids, gridOf, prepareGrids, refreshGrids } from "./navigation/grids";
import { forgetJumps } from "./navigation/jump-cache";
import { faultInPack } from "./pack/check";
import { faultInBodies, faultInRigids } from "./physics/check";
import { forgetLinks } from "./physics/links";
import { declareProgress } from "./progress/declare";
import { declareControl } from "./rules/control";
import { declareEntityOperations } from "./rules/entity-operations";
import { declareExpressions } from "./rules/expressions";
import { declareStoryRules } from "./rules/story-operations";
import { declareWorldOperations } from "./rules/world-operations";
import { onMap } from "./space/bounds";
import { answer, nearMap } from "./space/host-queries";
import { forgetNeighbours } from "./space/neighbour-grid";
import { forgetProps } from "./space/props";
import { faultInState } from "./state/check";
import { finishEvents } from "./state/events";
import { forgetIds } from "./state/handles";
import { hashState } from "./state/hash";
import { forgetPools } from "./state/pool";
import { restoreStaged } from "./state/region";
import { declareBuilding } from "./building/commands";
import { refitGame, runTick, startGame } from "./tick";

export { cast, moveCapsule, readCapsule, writeCapsule } from "./direct/seam";

declareIntents();
declareActions();
declareStoryIntents();
declareStoryCommands();
declarePlayerCommands();
declareCharacterCommands();
declarePrivilegedCommands();
declareInput();
declareItemIntents();
declareExpressions();
declareControl();
declareEntityOperations();
declareWorldOperations();
declareStoryRules();
declareBuilding();
declareProgress();
shared().staticEnd = __heap_base;

export function seamVersion(): i32 {
  return 1;
}

/** Where the kernel's description of itself is. `start` fills it in. */
export function manifest(): usize {
  return MANIFEST;
}

/** Where the addresses of the shared buffers are. */
export function buffers(): usize {
  return BUFFERS;
}

export function checkPack(): string | null {
  const fault = faultInPack();
  return fault ? fault : faultInRigids();
}

/** Starts the game. It is called once, when the memory has its final size. */
export function reset(seed: u32): void {
  prepareGrids();
  startGame(seed);
}

/** Applies the commands in their buffer and runs one tick. Gives the number of events. */
export function step(commandWords: i32): i32 {
  runTick(commandWords);
  return finishEvents();
}

export function hash(): u64 {
  return hashState();
}

/** Replaces the state with the checkpoint in the staging buffer. */
export function restore(): void {
  restoreStaged();
  restored();
}

/** For a host that has put a checkpoint's rows in place itself, which spares it a copy. */
export function restored(): void {
  forgetIndexes();
  doubtHulls();
  refreshGrids();
}

/** These caches are cheap to make again, so they are not keyed by content. */
function forgetIndexes(): void {
  forgetPools();
  forgetStacks();
  forgetLinks();
  forgetIds();
  forgetNeighbours();
  forgetProps();
}

export function checkState(): string | null {
  const fault = faultInState();
  return fault ? fault : faultInBodies();
}

/** Finishes loading a save from another pack or kernel. The command buffer lists the placements that it lacked. */
export function refit(newPlacements: i32): void {
  doubtHulls();
  refitGame(newPlacements);
  doubtHulls();
}

export function dropCaches(): void {
  forgetIndexes();
  forgetGrids();
  forgetFields();
  forgetJumps();
  forgetSolidTrees();
  forgetHulls();
}

export function query(kind: i32, location: i32, a: i32, b: i32, c: i32, d: i32, e: i32): i32 {
  return answer(kind, location, a, b, c, d, e);
}

/** Where a body of a type ends up if it is moved by an offset, as x in the low half and y in the high. */
export function moveBody(type: u32, location: u32, x: i32, y: i32, dx: i32, dy: i32): i64 {
  if (type >= <u32>Types.table.rows || location >= <u32>Locations.table.rows) return vector(x, y);
  const radius = Types.radius[type];
  const from = onMap(location, x, y);
  return slide(
    gridOf(location, bodySizeOf(radius)),
    xOf(from),
    yOf(from),
    nearMap(dx),
    nearMap(dy),
    clearanceOf(radius),
  );
}
