import { scramble } from "../core/rng.js";
import { Luck } from "../kernel/live/luck.js";

/** A seeded generator that also picks from lists. */
export class Whims extends Luck {
  constructor(seed: string | number) {
    super();
    this.seed(seed);
  }

  oneOf<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return scramble([...items], () => this.float());
  }
}
