import fc from "fast-check";
import { expect, test } from "vitest";
import { ELSEWHERE } from "../../../host/inventory/views.ts";
import type { Command } from "../../../host/simulation/commands.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import type { Snapshot } from "../../../host/simulation/snapshot.ts";
import { durableRows } from "../../support/lot.ts";
import { distanceFrom, eyesOf, idsInView, isMotion, valuesFor, valuesOf, withoutMotion } from "../../support/views.ts";
import type { Broadcast, Watcher } from "../../support/views.ts";
import { openRealm, RADIUS, realm, SIDE } from "./realm.ts";

/** Set LOCKSTRIDE_VIEW_RUNS for a longer search. */
const RUNS = Number(process.env.LOCKSTRIDE_VIEW_RUNS ?? 3);
const coordinate = fc.integer({ min: 0, max: 60 }).map((halves) => halves / 2 + 0.25);
const KINDS = [
  ...(["spawn", "spawn", "remove", "teleport", "teleport", "move", "call", "call", "variable", "give"] as const),
  ...(["cells", "mode", "hide", "rejoin", "leave", "stall", "rewind", "wait"] as const),
];
const PROP_KINDS = (["build", "join", "handle"] as const).flatMap((kind) => Array<typeof kind>(8).fill(kind));
const deedOf = (withProps: boolean) =>
  fc.record({
    kind: fc.constantFrom(...KINDS, ...(withProps ? PROP_KINDS : [])),
    pick: fc.nat(1000),
    player: fc.integer({ min: 1, max: 3 }),
    location: fc.constantFrom("field", "field", "field", "mine"),
    x: coordinate,
    y: coordinate,
  });
type Deed = ReturnType<typeof deedOf> extends fc.Arbitrary<infer Value> ? Value : never;

const WITH_PROPS = realm(`
game: { building: { tools: [physgun, weld, rope], reach: 16 } }
inventory: { slots: 4, hotbar: 1, drop: ball }
items: { chest: { name: Chest, place: chest } }
types:
  ball: { rigid: { sphere: 0.3, mass: 2, bounce: 0.5 } }
  chest: { rigid: { box: [1, 0.6, 0.6], mass: 20 }, container: { slots: 2 } }
`);

function propCommandsFor({ kind, pick, player, x, y }: Deed, state: Snapshot): Command[] {
  const props = state.entities("chest").filter((chest) => chest.player === player);
  const [target = 1, other] = [pick, pick + 1].map((at) => props[at % props.length]?.id as number | undefined);
  const handlings: Command[][] = [
    [
      { kind: "grab", target },
      { kind: "hold", distance: 3, yaw: x, pitch: y },
    ],
    [{ kind: "grab", target }, { kind: "throw" }],
    [
      { kind: "use", target },
      { kind: "moveStack", from: 0, to: ELSEWHERE },
    ],
    [
      { kind: "detach", target },
      { kind: "drop", slot: 0 },
    ],
    [{ kind: "befriend", player: (player % 3) + 1, on: x > y }],
  ];
  if (kind === "handle") return handlings[pick % handlings.length];
  if (kind === "join")
    return [{ kind: "attach", joint: pick % 2 ? "weld" : "rope", target, other: other === target ? undefined : other }];
  return kind === "build" ? [{ kind: "place", item: "chest", x: 4 + x / 2, y: 4 + y / 2, z: 0.5, yaw: pick }] : [];
}

function commandsFor({ kind, pick, player, location, x, y }: Deed, state: Snapshot): [Command, number?][] {
  const oneOf = <Item>(items: readonly Item[]): Item => items[pick % items.length];
  const target = oneOf(state.entities())?.id ?? 1;
  const join: Command = { kind: "join", name: `Ünï ${pick}` };
  const commands: Partial<Record<Deed["kind"], [Command, number?][]>> = {
    spawn: [[{ kind: "spawn", type: oneOf(["wolf", "rover", "rover", "stone", "hut"]), location, x, y }]],
    // The new one takes the slot in the next tick, before anybody has heard of the removal.
    remove: [[{ kind: "remove", target }]],
    teleport: [[{ kind: "teleport", target, location, x, y }]],
    move: [[{ kind: "move", x, y }, player]],
    call: [[{ kind: "call", function: ["recruit", "petrify", "enrage", "slay"][(x * 2) & 3], target, player }]],
    variable: [
      [{ kind: "setEntityVariable", variable: oneOf(["rank", "ammo", "bounty"]), target, value: pick - 500 }],
      [{ kind: "setPlayerVariable", variable: oneOf(["score", "code", "suspicion"]), player, value: -pick * 2e6 }],
      [{ kind: "setVariable", variable: oneOf(["wave", "combination"]), value: pick }],
    ],
    give: [[{ kind: "give", item: "key", player, count: (pick % 5) - 1 }]],
    cells: [[{ kind: "setCells", location, x: x | 0, y: y | 0, width: pick % 40, height: 1, blocked: pick % 3 > 0 }]],
    mode: [[{ kind: "setMode", location, mode: pick % 2 }]],
    hide: [[{ kind: "setHidden", target: 2, hidden: pick % 2 === 0 }]],
    // What the player owned is nobody's after this.
    rejoin: [
      [{ kind: "leave" }, player],
      [join, player],
    ],
    leave: [[{ kind: "leave" }, player]],
  };
  if (commands[kind] || state.pack !== WITH_PROPS) return commands[kind] ?? [];
  const intents = propCommandsFor({ kind, pick, player, location, x, y }, state);
  return [
    [{ kind: "give", item: "chest", player, count: 1 }],
    ...intents.map((intent): [Command, number] => [intent, player]),
  ];
}

/** Follows one watcher, and holds its mirror against the oracle. */
class Judge {
  jointsSeen = 0;
  private ids = new Set<number>();

  constructor(
    private readonly room: Broadcast,
    private readonly watcher: Watcher,
  ) {}

  /** `slack` is how far a position may be out, in the kernel's units. */
  check(slack: number): void {
    const { state } = this.room.game;
    const { player, stalled } = this.watcher;
    if (stalled) return;
    this.ids = idsInView(state, player, RADIUS, this.ids);
    const [expected, actual] = [valuesFor(state, player, this.ids), valuesOf(this.watcher.state)];
    expect(withoutMotion(actual)).toEqual(withoutMotion(expected));
    const body = `entities#${state.player(player)?.body}.`;
    const wrong = Object.keys({ ...expected, ...actual }).filter((key) => {
      const allowed = key.startsWith(body) ? 0 : key.includes(".turn") && slack > 0 ? (slack + 1) * 64 - 1 : slack;
      return isMotion(key) && Math.abs((expected[key] ?? 0) - (actual[key] ?? 0)) > allowed;
    });
    expect(wrong).toEqual([]);
    this.checkGround(state, player);
    this.checkPools(state);
  }

  private checkPools(state: Snapshot): void {
    const isSeen = (row: number): boolean =>
      ["first", "second"]
        .map((end) => state.idOfHandle(state.column("joints", end)[row]))
        .every((id) => id === 0 || this.ids.has(id));
    const joints = durableRows(this.watcher.state, "joints");
    expect(joints).toEqual(durableRows(state, "joints", isSeen));
    expect([
      ...this.watcher.state.column("stacks", "holder"),
      ...this.watcher.state.column("contacts", "first"),
    ]).toEqual([]);
    this.jointsSeen += joints.length;
  }

  private checkGround(state: Snapshot, player: number): void {
    const eyes = eyesOf(state, player);
    for (const location of new Set(eyes.map((eye) => eye.location))) {
      const [truth, known] = [state.ground(location), this.watcher.state.ground(location)];
      for (let cell = 0; cell < truth.length; cell++) {
        if (truth[cell] === known[cell]) continue;
        const centre = { location, x: (cell % SIDE) + 0.5, y: Math.floor(cell / SIDE) + 0.5 };
        expect(distanceFrom(eyes, centre)).toBeGreaterThan(RADIUS);
      }
    }
  }
}

test.each([
  { budget: "a roomy", bytes: 100_000, slack: 255 },
  { budget: "a tight", bytes: 8, slack: Infinity },
  { budget: "props and a roomy", bytes: 100_001, slack: 255, pack: WITH_PROPS, runs: RUNS / 3 },
  { budget: "props and a tight", bytes: 9, slack: Infinity, pack: WITH_PROPS, runs: RUNS / 3 },
])("baseline plus deltas is the player's view, with $budget budget", async ({ bytes, slack, pack, runs = RUNS }) => {
  const deed = deedOf(pack !== undefined);
  let jointsSeen = 0;
  const property = fc.asyncProperty(
    fc.array(fc.tuple(deed, deed), { minLength: 30, maxLength: 40 }),
    async (rounds) => {
      const room = await openRealm({ players: 3, bytes, pack });
      const { game, replicator } = room;
      const watchers = [0, 1, 2, 3].map((player) => room.watch(player));
      const judges = watchers.map((watcher) => new Judge(room, watcher));
      const start = game.simulation.checkpoint();
      for (const deeds of rounds) {
        for (const next of deeds) {
          for (const [command, player] of commandsFor(next, game.state)) game.send(command, player);
          if (next.kind === "stall") watchers[next.player].stalled = !watchers[next.player].stalled;
          if (next.kind === "rewind" && next.pick % 4 === 0) game.simulation.rewind(start);
          game.run();
          replicator.noteTick();
        }
        room.run(1, 0);
        for (const judge of judges) judge.check(slack);
      }
      // With the game standing still, every position that is owed arrives, and is exact.
      for (const watcher of watchers) watcher.stalled = false;
      room.run(1, 0);
      for (const judge of judges) judge.check(slack);
      room.run(game.state.entityCount, 0);
      for (const judge of judges) judge.check(0);
      for (const judge of judges) jointsSeen += judge.jointsSeen;
      const client = new Simulation(game.simulation.kernel, game.pack);
      for (const { mirror } of watchers) client.restore(mirror.checkpoint());
    },
  );
  await fc.assert(property, { seed: bytes, numRuns: Math.ceil(runs) });
  expect(jointsSeen > 0).toBe(pack !== undefined);
});
