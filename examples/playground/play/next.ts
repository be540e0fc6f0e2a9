// The two figures that a drop game shows beside its score.
import { listTiles, parseBoard, type FullLevel, type GameEvent } from "tilefall";
import { skinOf } from "../art/level-looks.js";
import { describe } from "../art/names.js";
import { tileIcon } from "../art/sprites.js";
import { h, setChildren } from "../ui/dom.js";

function pieceItem(piece: string, level: FullLevel): HTMLElement {
  const board = parseBoard(piece);
  const tiles = listTiles(board).map(({ tile, at }) =>
    level.piece === "capsule" ? { ...tile, data: { bond: at.col === 0 ? "right" : "left" } } : tile,
  );
  const icons = tiles.map((tile) => tileIcon(tile, skinOf(level)));
  const item = h("li", { className: "piece", ariaLabel: tiles.map(describe).join(", ") }, ...icons);
  item.style.gridTemplateColumns = `repeat(${board.width}, auto)`;
  return item;
}

export function createQueue(level: FullLevel): { element: HTMLElement; show: (queue?: readonly string[]) => void } {
  const element = h("ol", "row queue");
  let shown = "";
  return {
    element,
    show(queue = []) {
      if (String(queue) !== shown) setChildren(element, ...queue.map((piece) => pieceItem(piece, level)));
      shown = String(queue);
    },
  };
}

/** Counts the waves of a chain as they are shown, and keeps the count until the next chain begins. */
export function createChain(): { element: HTMLElement; cue: (event: GameEvent) => void; reset: () => void } {
  const element = h("strong", "chain", "0");
  const show = (count: number): void => {
    element.textContent = String(count);
    element.classList.toggle("long", count > 1);
  };
  return { element, cue: (event) => event.type === "matched" && show(event.wave), reset: () => show(0) };
}
