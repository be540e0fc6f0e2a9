import { expect, it } from "vitest";
import { fittingFigure, spotsOf } from "../../src/generate/figures.js";
import { Picker } from "../../src/generate/picker.js";

it("passes over a figure of which the outline leaves only scraps", () => {
  const all = spotsOf(9, 9);
  const free = all.filter(({ axis, bottom }) => axis > 2 || bottom > 2);
  const [floor, band] = [({ bottom }) => bottom, ({ waist }) => waist];
  for (let seed = 0; seed < 8; seed++)
    expect(fittingFigure([floor, band], { all, free, tiling: "square" }, 5, new Picker(seed))).toBe(band);
});
