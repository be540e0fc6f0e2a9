import type { Level } from "tilefall";
import { slot } from "../storage.js";
import { boardOf, filled, sizeOf } from "./draft.js";
import { pictureOf } from "./picture.js";

export const LARGEST = 128;

export const NEW_LEVEL: Level = {
  name: "My level",
  preset: "saga",
  colors: 5,
  moves: 20,
  goals: [{ kind: "jelly" }],
  board: ["#??????#", ...Array<string>(6).fill("????????"), "#??????#"],
  layers: [
    {
      rows: ["........", "........", ...Array<string>(4).fill("..jjjj.."), "........", "........"],
      legend: { j: { kind: "jelly" } },
    },
  ],
};

/** A draft may break the rules, since it is saved in mid-edit. It only has to be one that the editor can show. */
function restoreDraft(saved: unknown): Level {
  const draft = saved as Level;
  const { board, name = "", goals, portals } = filled(draft);
  const { width, height } = "width" in board ? board : sizeOf(boardOf(draft));
  const sound =
    [width, height].every((side) => side >= 1 && side <= LARGEST) &&
    typeof name === "string" &&
    goals.every(({ kind = "" }) => typeof kind === "string") &&
    portals.every(({ from, to }) => Number.isInteger(from.col + from.row + to.col + to.row)) &&
    pictureOf(draft).sprites.every(({ tile }) => typeof tile.kind === "string");
  if (!sound) throw new Error("it is not a level.");
  return draft;
}

export const savedDraft = slot("draft", "level", NEW_LEVEL, restoreDraft);
