import { visit } from "jsonc-parser";

/** Where each value of a text begins, by its path. */
function valuesIn(text: string): Map<string, number> {
  const starts = new Map<string, number>();
  const note = (offset: number, pathOf: () => unknown): void => void starts.set(JSON.stringify(pathOf()), offset);
  visit(text, {
    onObjectBegin: (offset, _length, _line, _column, pathOf) => note(offset, pathOf),
    onArrayBegin: (offset, _length, _line, _column, pathOf) => note(offset, pathOf),
    onLiteralValue: (_value, offset, _length, _line, _column, pathOf) => note(offset, pathOf),
  });
  return starts;
}

/** Where a caret belongs once an edit has been carried into its text: as far past the same value as it was. */
export function followCaret(before: string, after: string, caret: number): number {
  const now = valuesIn(after);
  const [path = "", start = 0] = [...valuesIn(before)].findLast(([path, at]) => at <= caret && now.has(path)) ?? [];
  return (now.get(path) ?? 0) + caret - start;
}
