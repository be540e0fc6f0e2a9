import { findLanding, type Game, type Move, type State } from "tilefall";
import { cellName, rectangle } from "../board/field.js";
import type { Marks } from "../board/marks.js";
import { sceneOf } from "../board/window.js";
import { BOOSTERS } from "./boosters.js";
import { moveInWords } from "./move-words.js";

interface Hint {
  readonly marks: Marks;
  readonly text: string;
  /** Marks cannot show which way to turn, so the text is not only for screen readers. */
  readonly needsText?: true;
}

/** A move, as marks on the board and in words. */
export function hintOf(game: Game, state: State, move: Move | null | undefined): Hint {
  if (!move) return { marks: {}, text: "No move is left." };
  const text = moveInWords(move);
  switch (move.type) {
    case "swap":
      return { marks: { hinted: [move.from, move.to], arrow: [move.from, move.to] }, text };
    case "tap":
      return { marks: { hinted: game.preview(state, move) }, text };
    case "rotate":
      return { marks: { hinted: rectangle(2, 2, move.at) }, text, needsText: true };
    case "shift": {
      const { axis, index, by } = move;
      const { at, width, height } = sceneOf(game.level, state);
      const hinted =
        axis === "row" ? rectangle(width, 1, { ...at, row: index }) : rectangle(1, height, { ...at, col: index });
      const [from, to] = by > 0 ? [hinted[0], hinted[by]] : [hinted.at(-1), hinted.at(by - 1)];
      return { marks: { hinted, arrow: from && to && [from, to] }, text };
    }
    case "link":
    case "path":
    case "input":
      return { marks: { hinted: move.cells, route: move.cells }, text };
    case "drop": {
      const ghosts = findLanding(game, state, move);
      return { marks: { hinted: ghosts.map(({ to }) => to), ghosts }, text, needsText: true };
    }
    case "place":
      return { marks: { hinted: findLanding(game, state, move).map(({ to }) => to), hintedSlot: move.slot }, text };
    case "shoot": {
      const [shot] = findLanding(game, state, move);
      return { marks: { hinted: shot && [shot.to], hintedGuide: shot?.corners }, text };
    }
    case "booster": {
      const { name, at, to } = move;
      const hinted = [at, to].filter((cell) => cell !== undefined);
      const where = hinted.length > 0 ? ` on ${hinted.map(cellName).join(" and ")}` : "";
      return {
        marks: { hinted, arrow: at && to && [at, to] },
        text: `Press ${BOOSTERS[name]?.title ?? name}${where && `, and use it${where}`}.`,
        needsText: true,
      };
    }
    default:
      return { marks: {}, text, needsText: true };
  }
}
