import { createGame, warningDetails } from "tilefall";
import { expect, it, vi } from "vitest";
import { inspect } from "../../examples/playground/editor/inspect.js";
import { explainWarning } from "../../examples/playground/editor/warnings.js";
import { WARNED } from "../support/warned-levels.js";

vi.hoisted(() => vi.stubGlobal("matchMedia", () => ({})));

const warningOf = (level) => warningDetails(createGame(level))[0];
const levelFor = (code) => WARNED.find(([other]) => other === code)[1];

it.each(WARNED.filter(([code]) => code !== "save-too-large"))(
  "tells and marks %s, however the library words it",
  (_, level, { path, at, cells = at ? [at] : [] }) => {
    const finding = explainWarning(level, { ...warningOf(level), message: "reworded" });
    expect(finding).toMatchObject({ grade: "warning", path, cells });
    expect(finding.text).not.toMatch(/reworded|undefined/);
    if (at) expect(finding.text).toContain(`column ${at.col + 1}, row ${at.row + 1}`);
  },
);

it.each([
  [
    "needs-slide",
    "Board: no refill can reach column 1, row 2; column 1, row 3; column 1, row 4; and 1 more. Turn on Slide diagonally, or add a spawner or a portal.",
  ],
  ["goal-too-high", "Goal 2: it asks for 2 crate, and there can be at most 1."],
  ["time-in-seconds", "Rising rows, ticks: this is in ticks, 60 a second. For 5 seconds, write 300."],
  ["ends-at-start", "Board: the game ends before the first move (stuck)."],
])("speaks of %s as the controls do", (code, text) => {
  expect(inspect({ level: levelFor(code) }).map((finding) => finding.text)).toEqual([text]);
});

it("shows a warning that it does not know as the library words it", () => {
  const warning = { path: ["moves"], code: "new", message: "moves are odd" };
  expect(explainWarning({ preset: "saga" }, warning).text).toBe("Moves are odd.");
});
