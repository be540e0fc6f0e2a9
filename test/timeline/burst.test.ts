import { pointBurst } from "tilefall/timeline";
import { expect, it } from "vitest";
import { failure } from "./support.js";

const anchor = { text: "Sweet!", x: 1.5, y: 4 };

it("grows to twice its size and fades, over half a second", () => {
  expect([-1, 0, 125, 375, 500].map((age) => pointBurst(anchor, age))).toEqual([
    undefined,
    { ...anchor, scale: 0, alpha: 1 },
    { ...anchor, scale: 0.5, alpha: 0.75 },
    { ...anchor, scale: 1.5, alpha: 0.25 },
    undefined,
  ]);
});

it("takes a duration and an easing", () => {
  expect(pointBurst(anchor, 500, { duration: 1000, easing: (t) => t * t })).toMatchObject({ scale: 0.5, alpha: 0.75 });
  expect(pointBurst(anchor, 0, { duration: 0 })).toBeUndefined();
});

it.each([
  [["100", 0], "burst must"],
  [[{ ...anchor, text: 100 }, 0], "burst.text"],
  [[{ text: "", col: 1, row: 1 }, 0], "burst.x"],
  [[anchor], "ageMs"],
  [[anchor, 0, { ms: 1 }], "options: unknown field"],
  [[anchor, 0, { duration: -1 }], "options.duration"],
])("refuses %j", (args, message) => {
  expect(failure(() => pointBurst(...args))).toContain(`bad-argument: ${message}`);
});
