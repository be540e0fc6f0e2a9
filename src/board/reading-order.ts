/** The cells in reading order, each once. It may reorder the list that it is given, or return it. */
export function inReadingOrder(cells: number[]): number[] {
  const isPastLast = (cell: number, place: number): boolean => place === 0 || cell > cells[place - 1]!;
  return cells.every(isPastLast) ? cells : cells.sort((a, b) => a - b).filter(isPastLast);
}
