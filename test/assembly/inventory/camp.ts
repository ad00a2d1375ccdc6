// A small game with every kind of item, on the checked kernel.
import { carriedOf, openedOf, queueOf } from "../../../host/inventory/views.ts";
import type { CompiledPack } from "../../../host/pack/compiled.ts";
import { AUTHORITY, packCommand, type Command } from "../../../host/simulation/commands.ts";
import type { GameEvent } from "../../../host/simulation/events.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { checkedKernel } from "../../support/kernel.ts";
import { fieldPack } from "../../support/yaml-pack.ts";

export const CAMP = `
player: { type: hand, start: home }
markers: { home: { at: [10, 10] } }
factions: { folk: { enemies: [pests] }, pests: {} }
playerVariables: { skilled: 0 }
inventory: { slots: 4, hotbar: 2, drop: sack }
types:
  hand:
    body: { radius: 0.4, speed: 5 }
    direct: {}
    health: 100
    faction: folk
    respawn: 1s
    attack: { range: 1, damage: 1, cooldown: 500ms }
  dummy: { body: { radius: 0.4 }, health: 1000, faction: pests }
  sack: {}
  nugget: {}
  chest: { container: { slots: 3 } }
  casket: { container: { slots: 1 } }
  anvil: { workstation: anvil }
  tree:
    resource: { gives: { log: 2 }, uses: 3, every: 500ms, regrow: 3s, tool: chop, do: { event: chopped } }
  vein:
    resource: { gives: { ore: 1, gem: { chance: 25% } }, uses: 1000, every: 100ms, tool: chop, needsTool: true }
items:
  log: { name: Log, stack: 10 }
  plank: { name: Plank, stack: 5 }
  ore: { name: Ore, stack: 1000 }
  gem: { name: Gem, stack: 500, prop: nugget }
  bread: { name: Bread, stack: 3, use: { heal: 10 } }
  axe: { name: Axe, tool: { kind: chop, power: 2, attack: { range: 3, damage: 20, impactAt: 300ms, cooldown: 1s } } }
  wand: { name: Wand, tool: { does: physgun } }
  vest: { name: Vest, armour: { slot: chest, defence: 20% } }
  mail: { name: Mail, armour: { slot: chest, defence: 80% } }
  cap: { name: Cap, armour: { slot: head, defence: 15% } }
recipes:
  plank: { takes: { log: 1 }, gives: { plank: 3 }, time: 500ms, do: { event: sawn } }
  axe: { takes: { log: 1, ore: 2 }, gives: { axe: 1 }, time: 1s, at: anvil }
  mail: { takes: { ore: 5 }, gives: { mail: 1 }, if: player.skilled }
actions:
  burn: { cost: { item.log: 12 }, do: { event: burnt } }
functions:
  hurt: { damage: amount }
  shrink: { become: casket }
  petrify: { become: stone }
  loot: { give: log, count: 45 }
`;

const packs = new Map<string, CompiledPack>();

/** The camp, with each of some pieces of its text replaced. */
export function campPack(changes: Readonly<Record<string, string>> = {}): CompiledPack {
  const yaml = Object.entries(changes).reduce((text, [old, now]) => {
    if (!text.includes(old)) throw new Error(`the camp has no "${old}"`);
    return text.replace(old, now);
  }, CAMP);
  if (!packs.has(yaml)) packs.set(yaml, fieldPack(yaml));
  return packs.get(yaml);
}

export class Camp {
  readonly log: GameEvent[] = [];

  constructor(
    readonly pack = campPack(),
    readonly simulation = new Simulation(checkedKernel, pack),
  ) {}

  get state() {
    return this.simulation.snapshot();
  }

  reader(player = 1) {
    return { pack: this.pack, snapshot: this.state, player };
  }

  /** Runs one tick, and gives the reasons for what it refused. */
  step(...commands: (readonly [player: number, command: Command])[]): string[] {
    this.simulation.step(commands.map(([player, command]) => packCommand(this.pack, player, command)));
    const events = this.simulation.events();
    this.log.push(...events);
    return events.filter(({ kind }) => kind === "refused").map(({ name }) => name);
  }

  send(command: Command, player = 1): string | undefined {
    return this.step([player, command])[0];
  }

  run(ticks: number): this {
    for (let tick = 0; tick < ticks; tick++) this.step();
    return this;
  }

  join(player = 1): this {
    this.send({ kind: "join", name: "Ann", resume: true }, player);
    return this;
  }

  give(items: Record<string, number>, player = 1): this {
    for (const [item, count] of Object.entries(items)) this.send({ kind: "give", item, count, player }, AUTHORITY);
    return this;
  }

  spawn(type: string, x = 11.5, y = 10, owner = AUTHORITY): number {
    this.send({ kind: "spawn", type, x, y }, owner);
    return this.state.entities(type).at(-1).id;
  }

  body(player = 1) {
    return this.state.entity(this.state.player(player).body);
  }

  moveTo(x: number, y: number, player = 1): this {
    this.send({ kind: "teleport", target: this.body(player).id, x, y }, AUTHORITY);
    return this;
  }

  call(name: string, target: number, amount = 0): void {
    this.send({ kind: "call", function: name, target, amount }, AUTHORITY);
  }

  events(kind: string): GameEvent[] {
    return this.log.filter((event) => event.kind === kind);
  }

  has(player = 1): Record<string, number> {
    return Object.fromEntries(Object.entries(this.state.player(player).items).filter(([, count]) => count > 0));
  }

  bag(player = 1): string {
    return spelled(carriedOf(this.reader(player)).slots);
  }

  worn(player = 1): string {
    return spelled(carriedOf(this.reader(player)).armour);
  }

  opened(player = 1): string | undefined {
    const opened = openedOf(this.reader(player));
    return opened && spelled(opened.slots ?? []);
  }

  queue(player = 1): string[] {
    return queueOf(this.reader(player)).map(({ count, recipe, waitsFor }) =>
      [count, recipe, waitsFor].filter(Boolean).join(" "),
    );
  }

  /** The lots that lie in the world. */
  lying(): string[] {
    const { items } = this.pack.tables;
    const counts = this.state.column("entities", "itemCount");
    const lots = Array.from(this.state.column("entities", "item"), (item, row) => [counts[row], items.ids[item - 1]]);
    return lots.filter(([count]) => count).map((lot) => lot.join(" "));
  }
}

function spelled(slots): string {
  return slots.map(({ stack }) => (stack ? `${stack.count} ${stack.item.id}` : "-")).join(", ");
}

export function camp(changes?: Record<string, string>): Camp {
  return new Camp(campPack(changes)).join();
}
