// An economy, and books that are kept apart from the kernel's: what there may be, from its lawful sources and sinks.
import { idsOf } from "../../../host/pack/compiled.ts";
import type { GameEvent } from "../../../host/simulation/events.ts";
import type { Snapshot } from "../../../host/simulation/snapshot.ts";

export const ECONOMY = `
game: { capacity: { entities: 24, players: 3, stacks: 5 } }
player: { type: hand, start: home }
markers: { home: { at: [10, 10], radius: 0.5 } }
playerVariables: { cash: 40 }
money: { variable: cash, name: coins }
inventory: { slots: 6, hotbar: 3, drop: sack }
types:
  hand: { body: { radius: 0.3, speed: 5 }, direct: {}, health: 10, respawn: 300ms }
  sack: { rigid: { box: [0.3, 0.3, 0.3] } }
  nugget: {}
  chest: { rigid: { box: [0.5, 0.5, 0.5] }, container: { slots: 3 } }
  locker: { container: { slots: 4 } }
  casket: { container: { slots: 1 } }
  anvil: { workstation: anvil }
  tree: { resource: { gives: { log: 2, gem: { chance: 30% } }, uses: 3, every: 300ms, regrow: 2s } }
  vein: { resource: { gives: { ore: 1 }, uses: 9, every: 300ms, regrow: 1s, tool: pick, needsTool: true } }
  stall: { market: town, board: [haul] }
placements:
  locker: { type: locker, at: [11, 10] }
  anvil: { type: anvil, at: [9, 10] }
  tree: { type: tree, at: [10, 11] }
  vein: { type: vein, at: [10, 9] }
  stall: { type: stall, at: [11, 11] }
  nugget: { type: nugget, at: [9, 9] }
items:
  log: { name: Log, stack: 8 }
  plank: { name: Plank, stack: 5 }
  ore: { name: Ore, stack: 6 }
  gem: { name: Gem, stack: 3, prop: nugget }
  bread: { name: Bread, stack: 4, use: { heal: 1 } }
  pick: { name: Pick, tool: { kind: pick, power: 3 } }
  vest: { name: Vest, armour: { slot: chest, defence: 20% } }
  chest: { name: Chest, stack: 2, place: chest }
recipes:
  plank: { takes: { log: 1 }, gives: { plank: 3 }, time: 300ms }
  chest: { takes: { plank: 2, log: 1 }, gives: { chest: 1, bread: 1 }, time: 500ms, at: anvil }
actions:
  burn: { cost: { item.log: 2, player.cash: 1 }, do: { event: burnt } }
unlocks:
  lore: { cost: { player.cash: 5, item.plank: 1 } }
jobs:
  haul: { title: Haul, deliver: { log: 2 }, reward: { player.cash: 7, item.bread: 2 } }
markets:
  town: { goods: { log: { buy: 4, sell: 3, stock: 12 }, bread: { buy: 2, sell: 2 } } }
functions:
  kill: { damage: 100 }
  shrink: { become: casket }
`;

/** What the authority gives each player at the start. */
export const KIT = { pick: 1, vest: 1, log: 6, chest: 1 };

type Amounts = Record<string, number>;

/** What each event may bring into the game, or take out of it. */
const FLOWS: Record<string, (value: number) => Amounts> = {
  "gathered tree": () => ({ log: 2 }),
  "gathered vein": () => ({ ore: 3 }),
  "crafted plank": () => ({ log: -1, plank: 3 }),
  "crafted chest": () => ({ plank: -2, log: -1, chest: 1, bread: 1 }),
  "itemUsed bread": () => ({ bread: -1 }),
  "acted burn": () => ({ log: -2, cash: -1 }),
  "learned lore": () => ({ cash: -5, plank: -1 }),
  "jobFinished haul": () => ({ log: -2, cash: 7, bread: 2 }),
  "bought bread": (count) => ({ bread: count }),
  "sold bread": (count) => ({ bread: -count }),
  "traded town": (cash) => ({ cash }),
};
const INPUTS: Record<string, Amounts> = { plank: { log: 1 }, chest: { plank: 2, log: 1 } };
const PACE_TICKS = 3;

function add(sums: Amounts, amounts: Amounts, times = 1): void {
  for (const [id, amount] of Object.entries(amounts)) sums[id] = (sums[id] ?? 0) + amount * times;
}

/** All that there is, wherever it is. A queue counts as the inputs that cancelling it would give back. */
export function stocktake(state: Snapshot): Amounts {
  const [items, recipes] = [idsOf(state.pack, "items"), idsOf(state.pack, "recipes")];
  const sums: Amounts = Object.fromEntries([...items, "cash"].map((id) => [id, 0]));
  const each = (table: string, id: string, count: string, visit: (row: number, count: number) => void): void => {
    const [rows, counts] = [state.column(table, id), state.column(table, count)];
    for (let at = 0; at < rows.length; at++) if (rows[at] !== 0) visit(rows[at] - 1, counts[at]);
  };
  for (const { id, items: totals, variables } of state.players()) {
    add(sums, { ...totals, cash: variables.cash });
    const [slots, counts, spare] = [
      state.row("players", "slotItem", id - 1),
      state.row("players", "slotCount", id - 1),
      { ...totals },
    ];
    for (let slot = 0; slot < slots.length; slot++) if (slots[slot]) spare[items[slots[slot] - 1]] -= counts[slot];
    if (Math.min(variables.cash, ...Object.values(spare)) < 0)
      throw new Error(`player ${id} holds what they do not have`);
  }
  each("players", "queuedRecipe", "queuedCount", (recipe, count) => add(sums, INPUTS[recipes[recipe]], count));
  each("stacks", "item", "count", (item, count) => (sums[items[item]] += count));
  each("entities", "item", "itemCount", (item, count) => (sums[items[item]] += count));
  each("entities", "placedFrom", "id", (item) => sums[items[item]]++);
  sums.gem += state.entity("nugget") ? 1 : 0;
  sums.log += Array.from(state.column("room", "surplus")).reduce((sum, surplus) => sum + surplus, 12);
  return sums;
}

export class Ledger {
  private readonly expected: Amounts;
  /** For each good, the lowest price that one was bought for, and the highest that one was sold for. */
  private readonly lowest: Amounts = {};
  private readonly highest: Amounts = {};
  private readonly gatheredAt = new Map<number, number>();

  constructor(state: Snapshot) {
    this.expected = stocktake(state);
  }

  /** Throws unless a tick's events account for all that has changed. */
  audit(events: readonly GameEvent[], state: Snapshot): void {
    events.forEach((event, index) => {
      add(this.expected, FLOWS[`${event.kind} ${event.name}`]?.(event.value) ?? {});
      if (event.kind === "gathered") this.checkPace(event);
      if (event.kind === "bought" || event.kind === "sold") this.checkPrice(event, events.slice(index));
    });
    const found = stocktake(state);
    const rolls = events.filter(({ kind, name }) => kind === "gathered" && name === "tree").length;
    this.expected.gem += Math.max(0, Math.min(found.gem - this.expected.gem, rolls));
    for (const [id, count] of Object.entries(found)) {
      if (count !== this.expected[id]) throw new Error(`there are ${count} ${id}, and should be ${this.expected[id]}`);
    }
  }

  private checkPace({ other, tick }: GameEvent): void {
    if (tick - (this.gatheredAt.get(other) ?? -Infinity) < PACE_TICKS) throw new Error("gathering outran its pace");
    this.gatheredAt.set(other, tick);
  }

  private checkPrice({ kind, name, value }: GameEvent, later: readonly GameEvent[]): void {
    const price = later.find((event) => event.kind === "traded").value / value;
    if (kind === "bought") this.lowest[name] = Math.min(this.lowest[name] ?? Infinity, -price);
    else this.highest[name] = Math.max(this.highest[name] ?? 0, price);
    if ((this.highest[name] ?? 0) > this.lowest[name]) throw new Error(`${name} can be sold back at a profit`);
  }
}
