import fc from "fast-check";
import { expect, it } from "vitest";
import { ELSEWHERE, FIRST_CONTAINER_SLOT as SHELF } from "../../../host/inventory/views.ts";
import type { CompiledPack } from "../../../host/pack/compiled.ts";
import { SyncTest } from "../../../host/room/sync-test.ts";
import { carryOver } from "../../../host/save/carry.ts";
import { between, seededRandom, type Random } from "../../../host/scenes/random.ts";
import { AUTHORITY, COMMAND_KINDS, packCommand, SHAPES } from "../../../host/simulation/commands.ts";
import type { Command, PackedCommand } from "../../../host/simulation/commands.ts";
import type { GameEvent } from "../../../host/simulation/events.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import type { Snapshot } from "../../../host/simulation/snapshot.ts";
import { checkedKernel } from "../../support/kernel.ts";
import { fieldPack } from "../../support/yaml-pack.ts";
import { ECONOMY, KIT, Ledger } from "./ledger.ts";

const RUNS = Number(process.env.LOCKSTRIDE_ECONOMY_RUNS ?? 12);
const PLAYERS = [1, 2, 3];
const INTENTS = COMMAND_KINDS.filter((kind) => !SHAPES[kind].privileged);
const EDGES = [0, 1, 2, 3, 6, 7, 255, 256, 257, 512, 999, 1000, 65535, 65536, 1e6, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1];

const economy = fieldPack(ECONOMY);
const cramped = fieldPack(
  ECONOMY.replace("slots: 6", "slots: 4")
    .replace("stack: 8", "stack: 3")
    .replace("container: { slots: 4", "container: { slots: 2"),
);

const twins = new Map<CompiledPack, Simulation>();

/** It runs some ticks again from a checkpoint, so each state that is reached must also pass the kernel's checks. */
function twinFor(pack: CompiledPack): Simulation {
  if (!twins.has(pack)) twins.set(pack, new Simulation(checkedKernel, pack));
  return twins.get(pack);
}

const pick = <Item>(random: Random, list: readonly Item[]): Item => list[between(random, 0, list.length - 1)];

/** What a player might well ask for, though nothing says that they may. */
function likely(random: Random, state: Snapshot): Command[] {
  const some = (...types: string[]): number =>
    pick(
      random,
      types.flatMap((type) => state.entities(type)),
    )?.id ?? 0;
  const use = (...types: string[]): Command => ({ kind: "use", target: some(...types) });
  const slot = (): number => between(random, 0, 6);
  const any = (): number => pick(random, [slot(), slot(), SHELF + between(random, 0, 3), ELSEWHERE]);
  const count = (): number => pick(random, [0, 0, 1, 2, 5]);
  const move = (from = any()): Command => ({ kind: "moveStack", from, to: any(), count: count() });
  const trade = (kind: "buy" | "sell"): Command => ({ kind, item: pick(random, ["log", "bread"]), count: count() });
  const spot = (): { x: number; y: number } => ({ x: 8 + random() * 4, y: 8 + random() * 4 });
  return pick<() => Command[]>(random, [
    () => [use("tree", "vein")],
    () => [use("sack", "nugget")],
    () => [use("sack", "nugget"), use("sack", "nugget")],
    () => [use("chest", "locker", "casket"), move(), move(), move(SHELF)],
    () => [move(), move()],
    () => [{ kind: "select", slot: between(random, 0, 3) }, use("vein")],
    () => [{ kind: "drop", slot: slot(), count: count() }],
    () => [{ kind: "craft", recipe: pick(random, ["plank", "chest"]), count: count() }],
    () => [{ kind: "cancelCraft", index: between(random, 0, 1) }],
    () => [{ kind: "place", ...(random() < 0.5 ? { item: "chest" } : { slot: slot() }), ...spot() }],
    () => [{ kind: "packUp", target: some("chest", "chest", "sack", "locker") }],
    () => [{ kind: "befriend", player: pick(random, PLAYERS), on: random() < 0.7 }],
    () => [use("stall"), trade("buy"), trade("sell")],
    () => [use("stall"), { kind: "takeJob", job: "haul" }, { kind: "finishJob" }, { kind: "finishJob" }],
    () => [
      pick<Command>(random, [
        { kind: "useItem", item: "bread" },
        { kind: "act", action: "burn" },
        { kind: "learn", unlock: "lore" },
      ]),
    ],
    () => [pick<Command>(random, [{ kind: "close" }, { kind: "dropJob" }, { kind: "move", ...spot() }])],
  ])();
}

/** What happens to a player, or is done to the world. */
function fate(random: Random, state: Snapshot, player: number): Command {
  const { body, present } = state.player(player);
  if (!present) return { kind: "join", name: "Ann", resume: true };
  const container = state.idOfHandle(pick(random, Array.from(state.column("stacks", "holder"))) ?? 0);
  const isAuthored = state.entity(container)?.authoredId !== undefined;
  return pick<Command>(random, [
    { kind: "leave" },
    { kind: "call", function: "kill", target: body },
    { kind: "teleport", target: body, x: pick(random, [10, 10, 16]), y: 10 },
    { kind: "call", function: "shrink", target: container || 999 },
    { kind: "remove", target: isAuthored ? container : 999 },
  ]);
}

function commandsOf(seed: number, pack: CompiledPack, state: Snapshot): PackedCommand[] {
  const random = seededRandom(seed);
  const [player, roll] = [pick(random, PLAYERS), random()];
  if (roll < (state.player(player).present ? 0.04 : 0.5))
    return [packCommand(pack, player, fate(random, state, player))];
  if (roll > 0.93) {
    const words = Array.from({ length: between(random, 0, 12) }, () => pick(random, EDGES));
    return [{ kind: COMMAND_KINDS.indexOf(pick(random, INTENTS)), player, words }];
  }
  const commands = likely(random, state).map((command) => packCommand(pack, player, command));
  const spoil = (word: number): number => (random() < 0.4 ? pick(random, EDGES) : word);
  return roll > 0.8 ? commands.map((command) => ({ ...command, words: command.words.map(spoil) })) : commands;
}

/** The kinds of transfer in a tick, by its events and by what it changed. */
function transfersOf(events: readonly GameEvent[], before: Snapshot, after: Snapshot): string[] {
  const sum = (state: Snapshot, table: string, column: string): number =>
    Array.from(state.column(table, column)).reduce((total, value) => total + value, 0);
  const change = (table: string, column: string): number => sum(after, table, column) - sum(before, table, column);
  const worn = (state: Snapshot): number =>
    PLAYERS.filter((id) => state.row("players", "slotItem", id - 1).at(-1)).length;
  const has = (wanted: string): boolean => events.some(({ kind }) => kind === wanted);
  const spills = events.some(({ kind, other }) => kind === "dropped" && before.entity(other)?.type !== "hand");
  const changes = {
    stored: change("stacks", "count") > 0,
    fetched: change("stacks", "count") < 0 && !spills,
    spilled: spills,
    pickedUp: change("entities", "itemCount") < 0,
    queued: change("players", "queuedCount") > 0,
    refunded: change("players", "queuedCount") < 0 && !has("crafted"),
    dressed: worn(after) > worn(before),
  };
  const named = events.map(({ kind, name }) =>
    ["gathered", "crafted", "refused"].includes(kind) ? `${kind} ${name}` : kind,
  );
  return [...named, ...Object.keys(changes).filter((kind) => changes[kind])];
}

/** Each tick is a list of seeds, each of which stands for a few commands. Halfway, the pack can change. */
function play(pack: CompiledPack, ticks: number[][], changes: boolean, seen = new Map<string, number>()): void {
  let simulation = new Simulation(checkedKernel, pack);
  const gifts = PLAYERS.flatMap((player) =>
    Object.entries(KIT).map(([item, count]) => ({ kind: "give", item, count, player }) as const),
  );
  simulation.step([
    ...PLAYERS.map((player) => packCommand(pack, player, { kind: "join", name: "Ann" })),
    ...gifts.map((gift) => packCommand(pack, AUTHORITY, gift)),
  ]);
  const ledger = new Ledger(simulation.snapshot());
  ticks.forEach((seeds, tick) => {
    if (changes && tick === ticks.length >> 1)
      [simulation, pack] = [carryOver(simulation, pack, cramped).simulation, cramped];
    const before = simulation.snapshot();
    const bundle = seeds.flatMap((seed) => commandsOf(seed, pack, before));
    const sync = tick % 4 === 0 ? new SyncTest(simulation, twinFor(pack)) : undefined;
    simulation.step(bundle);
    sync?.check(bundle);
    ledger.audit(simulation.events(), simulation.snapshot());
    for (const kind of transfersOf(simulation.events(), before, simulation.snapshot()))
      seen.set(kind, (seen.get(kind) ?? 0) + 1);
  });
}

const scripts = fc.array(fc.array(fc.noBias(fc.integer()), { minLength: 1, maxLength: 4 }), {
  minLength: 150,
  maxLength: 200,
});

it("no sequence of commands, valid or not, makes or loses items or money", { timeout: RUNS * 15_000 }, () => {
  const seen = new Map<string, number>();
  const property = fc.property(scripts, fc.boolean(), (ticks, changes) => play(economy, ticks, changes, seen));
  fc.assert(property, { seed: 9, numRuns: RUNS, endOnFailure: true });
  const transfers = [
    ...["gathered tree", "gathered vein", "queued", "refunded", "crafted plank", "crafted chest", "dressed"],
    ...["stored", "fetched", "spilled", "dropped", "pickedUp", "placed", "packedUp", "itemUsed", "acted"],
    ...["bought", "sold", "jobFinished", "learned", "left", "joined", "killed", "refused the command is malformed"],
    "refused the player has no room for it",
  ];
  expect(transfers.filter((kind) => (seen.get(kind) ?? 0) < 3)).toEqual([]);
});

it.each([
  ["placing keeps the item", "container: { slots: 3 }", "$&, on: { placed: { give: chest } }", /\d+ chest, and should/],
  ["a craft pays out", "time: 300ms", "$&, do: { set: player.cash += 1 }", /\d+ cash, and should/],
  ["a job takes too little", "deliver: { log: 2 }", "deliver: { log: 1 }", /\d+ log, and should/],
  ["gathering is too quick", "uses: 3, every: 300ms", "uses: 3, every: 100ms", /outran its pace/],
])("the ledger notices if %s", (_, lawful, faulty, message) => {
  const pack = fieldPack(ECONOMY.replace(lawful, faulty));
  expect(() => fc.sample(scripts, { seed: 9, numRuns: 5 }).forEach((ticks) => play(pack, ticks, false))).toThrow(
    message,
  );
});
