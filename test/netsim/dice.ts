import { between, seededRandom, type Random } from "../../host/scenes/random.ts";

/** Every choice in a run comes from here, so a seed decides the run. */
export class Dice {
  private readonly random: Random;

  constructor(seed: number) {
    // The generator is a counter, so seeds are mixed first to keep neighbours from sharing a stretch of it.
    this.random = seededRandom(seededRandom(seed)() * 2 ** 32);
  }

  between(least: number, most: number): number {
    return between(this.random, least, most);
  }

  chance(probability: number): boolean {
    return this.random() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)];
  }
}
