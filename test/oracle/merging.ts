// The `merge` of a match rule.
import { cellOf, inReadingOrder, neighborsOf, squareAt } from "./board.js";

/** Lines of one color that cross or share an edge are one group, in the place of the first. It keeps its `lines`. */
export function mergeLines(rows, matches) {
  const squaresOf = ({ cells }) => cells.map((cell) => squareAt(rows, cell));
  const reachOf = (line) => squaresOf(line).flatMap((square) => [square, ...neighborsOf(rows, square)]);
  const touch = (a, b) =>
    [a, b].every(({ shape, color }) => shape === "line" && color === a.color) &&
    reachOf(a).some((square) => squaresOf(b).includes(square));
  return matches.flatMap((first) => {
    const joined = new Set([first]);
    for (const line of joined) for (const other of matches) if (touch(line, other)) joined.add(other);
    const lines = matches.filter((match) => joined.has(match));
    if (lines.length === 1) return [first];
    const cells = [...new Set(lines.flatMap(squaresOf))].sort(inReadingOrder).map(cellOf);
    return lines[0] === first ? [{ shape: "group", color: first.color, cells, lines }] : [];
  });
}
