import seedrandom from "seedrandom";
import { createRng, nextFloat, nextInt } from "tilefall";
import { describe, expect, it } from "vitest";
import { deepFreeze, thrownBy, throughJson } from "../support/words.js";

describe("the generator", () => {
  it.each(["daily-42", "", "7", 7, 77, -1.5, "🍬"])(
    "has the stream of alea for seed %j, through JSON at each draw",
    (seed) => {
      const alea = seedrandom.alea(String(seed));
      let rng = createRng(seed);
      for (let draw = 0; draw < 50; draw++) {
        const [float, next] = nextFloat(deepFreeze(throughJson(rng)));
        expect(float).toBe(alea());
        rng = next;
      }
    },
  );

  it.each([1, 6, 1e9])("draws an integer below %d as the floor of a float times it", (bound) => {
    const [float, next] = nextFloat(createRng("dice"));
    expect(nextInt(createRng("dice"), bound)).toEqual([Math.floor(float * bound), next]);
  });

  it.each([undefined, null, NaN, {}, "x".repeat(1001)])("needs a seed, which case %# is not", (seed) => {
    expect(thrownBy(() => createRng(seed))).toMatchObject({
      code: "bad-argument",
      message: expect.stringMatching(/^seed must be/),
    });
  });

  it.each([0, -1, 2.5, Infinity, "6"])("refuses the bound %j", (bound) => {
    expect(thrownBy(() => nextInt(createRng(1), bound)).code).toBe("bad-argument");
  });

  it.each([undefined, {}, "seed", { ...createRng(1), s0: 2 }])("refuses %j as a generator", (rng) => {
    expect(thrownBy(() => nextFloat(rng)).code).toBe("bad-argument");
  });
});
