/** What a player needs in sight, beside the board. */
const NEEDED = ".hud, .status, .pad, .scrubber, .actions";
const MARGIN_PX = 10;

/** Gives the board in `table` the height of the screen that the figures and buttons above and below it leave. */
export function onOneScreen(table: HTMLElement): HTMLElement {
  const needed = [...table.querySelectorAll(NEEDED)];

  function measure(): void {
    const board = table.querySelector(".board")?.getBoundingClientRect();
    if (!board) return;
    const inColumn = needed
      .map((element) => element.getBoundingClientRect())
      .filter(({ left, right }) => left < board.right && right > board.left);
    const bottom = Math.max(board.bottom, ...inColumn.map((box) => box.bottom));
    table.style.setProperty("--around", `${Math.round(bottom + scrollY - board.height) + MARGIN_PX}px`);
  }

  const observer = new ResizeObserver(measure);
  for (const element of needed) observer.observe(element);
  return table;
}
