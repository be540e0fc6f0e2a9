// Counts as spreadsheets write them. A count is whole, so in both 1.234 and 1,234 the mark can only separate thousands.

/** Groups of two digits are the Indian way. Decimals, if any, follow a different mark than the groups do. */
const GROUPED = /^[1-9]\d{0,2}([,.'’_\s])(?:\d{2,3}\1)*\d{3}(?:(?!\1)[.,]0+)?$/;
const PLAIN = /^\d+(?:[.,]0+)?$/;
const SCIENTIFIC = /^\d(?:[.,]\d+)?e\+?\d+$/i;
const THREE_ZEROS = /^\d+[.,]000$/;

/** The count in a cell, or `undefined` if it holds anything else. */
export function parseCount(cell: string): number | undefined {
  const text = cell.normalize("NFKC").replace(/^['+]/, "");
  const mark = GROUPED.exec(text)?.[1];
  const digits = mark === undefined ? text : text.replaceAll(mark, "");
  const count = PLAIN.test(digits) || SCIENTIFIC.test(digits) ? Number(digits.replace(",", ".")) : NaN;
  return Number.isSafeInteger(count) ? count : undefined;
}

/** Whether a row makes sense too if the ending of its attempts, as in 300.000, is three decimals. */
export function mayHaveDecimals(attempts: string, wins: string): boolean {
  const lesser = (cell: string): number => (THREE_ZEROS.test(cell) ? parseInt(cell) : (parseCount(cell) ?? 0));
  return THREE_ZEROS.test(attempts) && lesser(wins) <= lesser(attempts);
}
