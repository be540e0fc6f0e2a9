import { scramble } from "../core/rng.js";
import { RandomSource } from "../kernel/live/random-source.js";

/** A seeded generator that also picks from lists. */
export class Picker extends RandomSource {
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
