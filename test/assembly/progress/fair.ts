// A small game with every kind of progress, on the checked kernel.
import { boardOf, jobOf, marketOf, statsOf, unlocksOf } from "../../../host/progress/views.ts";
import { AUTHORITY } from "../../../host/simulation/commands.ts";
import { hintsOf } from "../../../host/story/views.ts";
import { fieldPack } from "../../support/yaml-pack.ts";
import { Camp } from "../inventory/camp.ts";

export const FAIR = `
player: { type: hand, start: home }
markers: { home: { at: [10, 10] } }
placements:
  stall: { type: stall, at: [11.2, 10] }
  post: { type: post, at: [10, 11.2] }
  pillar: { type: pillar, at: [8.8, 10] }
factions: { folk: { enemies: [pests] }, pests: {} }
playerVariables: { cash: 100 }
money: { variable: cash, name: coins }
inventory: { slots: 3, hotbar: 1 }
types:
  hand:
    body: { radius: 0.4, speed: 5 }
    direct: {}
    health: 100
    faction: folk
    respawn: 1s
    attack: { range: 1, damage: 10, cooldown: 1s }
  rat: { name: Rat, body: { radius: 0.3 }, health: 10, faction: pests }
  dummy: { body: { radius: 0.3 }, health: 1000, faction: pests }
  stall: { market: town }
  post: { name: Post, board: [pests, haul, carve, audience] }
  pillar: { board: audience }
items:
  ore: { name: Ore, stack: 1000 }
  peg: { name: Peg, stack: 5 }
  gem: { name: Gem, stack: 1 }
  salt: { name: Salt, stack: 1000 }
recipes:
  peg: { takes: { ore: 1 }, gives: { peg: 2 }, time: 100ms }
skills:
  mining: { name: Mining, levels: [20, 60, 140], onLevel: { event: cheer, value: amount } }
  running: { levels: [1, 2] }
unlocks:
  shafts: { name: Shafts, when: { mining: 2 }, do: { event: taught } }
  blasting: { name: Blasting, when: { mining: 1 }, cost: { player.cash: 60, item.ore: 2 } }
  secret: {}
stats:
  vigour: { name: Vigour, base: 3, per: { mining: 5, running: -1 } }
  stride: { per: { running: 25 }, boosts: speed }
  might: { boosts: damage }
  hide: { boosts: defence }
  zeal: { boosts: haste, hidden: true }
reputations:
  town: { name: Town, ranks: { -10: Pest, 0: Stranger, 5: Face, 20: Known } }
jobs:
  pests:
    title: Pests
    kill: { rat: 2 }
    cooldown: 10s
    reward: { player.cash: 30 }
    do: { repute: town, amount: 5 }
  haul: { title: Haul, deliver: { ore: 10 }, reward: { player.cash: 7, item.gem: 1 } }
  carve: { title: Carve, craft: { peg: 3 }, reward: { player.cash: 5 } }
  audience: { title: Audience, if: reputation(town) >= 5, needs: Be a Face., once: true, reward: { player.cash: 1 } }
markets:
  town:
    name: Town Supply
    restock: 1s
    goods:
      ore: { buy: 10, sell: 6, stock: 20 }
      gem: { buy: 5, stock: 2, if: reputation(town) >= 5, needs: Be a Face. }
      salt: { buy: 2, sell: 1 }
hints:
  dig: { text: Dig., when: has(ore) >= 2, next: carve }
  carve: { text: Carve., when: has(peg) > 0, next: look }
  look: { text: Look., next: rise }
  rise: { text: Rise., when: reputation(town) > 0 }
functions:
  mine: { xp: mining, amount: amount }
  run: { xp: running, amount: amount }
  toil: { tally: vigour, amount: amount }
  train: [{ tally: might, amount: amount }, { tally: hide, amount: amount }, { tally: zeal, amount: amount }]
  please: { repute: town, amount: amount }
  whisper: { learn: secret }
  hurt: { damage: amount }
  slay: { damage: 1000, target: self }
  dash: { boost: speed, by: 50%, for: 10s }
  teach: { hint: dig }
  report:
    - { event: answer, value: level(mining) }
    - { event: answer, value: xp(mining) }
    - { event: answer, value: stat(vigour) }
    - { event: answer, value: unlocked(shafts) }
    - { event: answer, value: reputation(town) }
    - { event: answer, value: onJob(pests) }
    - { event: answer, value: finished(pests) }
`;

const packs = new Map<string, ReturnType<typeof fieldPack>>();

/** The fair, with each of some pieces of its text replaced. */
export function fairPack(changes: Readonly<Record<string, string>> = {}) {
  const yaml = Object.entries(changes).reduce((text, [old, now]) => {
    if (!text.includes(old)) throw new Error(`the fair has no "${old}"`);
    return text.replace(old, now);
  }, FAIR);
  if (!packs.has(yaml)) packs.set(yaml, fieldPack(yaml));
  return packs.get(yaml);
}

export class Fair extends Camp {
  /** Runs one of the functions for a player. */
  do(name: string, amount = 0, player = 1): this {
    this.send({ kind: "call", function: name, player, amount }, AUTHORITY);
    return this;
  }

  open(placement: string, player = 1): this {
    this.send({ kind: "use", target: this.state.entity(placement).id }, player);
    return this;
  }

  cash(player = 1): number {
    return this.state.player(player).variables.cash;
  }

  setCash(value: number, player = 1): this {
    this.send({ kind: "setPlayerVariable", variable: "cash", player, value }, AUTHORITY);
    return this;
  }

  good(item: string, player = 1) {
    return marketOf(this.reader(player)).goods.find((good) => good.item === item);
  }

  /** The player strikes a new one until it is dead. */
  hunt(type: string, player = 1): this {
    const { x, y } = this.body(player);
    const target = this.spawn(type, x, y - 1);
    this.send({ kind: "chase", target }, player);
    return this.run(11);
  }

  goals(): string[] {
    return jobOf(this.reader()).goals.map(({ kind, id, done, count }) => `${kind} ${id} ${done}/${count}`);
  }

  postings(): Record<string, string> {
    return Object.fromEntries(boardOf(this.reader()).jobs.map(({ id, state }) => [id, state]));
  }

  stat(id: string): number {
    return statsOf(this.reader()).find((stat) => stat.id === id).value;
  }

  unlocked(player = 1): string[] {
    return unlocksOf(this.reader(player)).flatMap(({ id, unlocked }) => (unlocked ? id : []));
  }

  hints(): string[] {
    return hintsOf(this.reader()).map(({ id }) => id);
  }

  told(kind: string): string[] {
    return this.events(kind).map(({ name, value }) => `${name} ${value}`);
  }

  /** What the expressions give, in the order of the function `report`. */
  report(): number[] {
    return this.do("report")
      .events("signal")
      .slice(-7)
      .map(({ value }) => value);
  }
}

export function fair(changes?: Record<string, string>): Fair {
  return new Fair(fairPack(changes)).join();
}
