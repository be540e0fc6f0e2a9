// Between them, these use the parts of a mechanic's context that no built-in or example mechanic does.
const anyCell = (context) => context.cells()[context.draw(context.cells().length)];

export const meddler = {
  name: "meddler",
  state: 0,
  moves: {
    wave: {
      check: (context) => (context.state % 5 === 4 ? "too-soon" : undefined),
      make: (context) => context.place(anyCell(context), { kind: "wrapped" }),
    },
  },
  onMatch(context, { cells }) {
    context.state += 1;
    if (context.state % 4 === 0) context.hit(context.neighbors(cells[0]));
  },
  onBlast(context, { tile, at }) {
    context.score(7, at);
    context.emit("heard", tile.kind);
    context.remove(anyCell(context));
  },
  afterMove(context) {
    const cell = anyCell(context);
    if (context.movesPlayed % 3 === 0) context.place(cell, { kind: "fish", color: 1 });
    else if (context.tileAt(cell)?.kind === "plain") context.change(cell, { color: 0 });
    if (context.movesPlayed % 4 === 0) context.addMoves(1);
    if (context.movesPlayed % 5 === 0) context.shuffle();
    if (context.state > 60) context.lose();
  },
};

/** An `ember` is due in every wave, so the first move runs away. */
export const restless = {
  name: "restless",
  kinds: { ember: { layer: "piece", isDue: () => true, onHit: (context) => context.score(1) } },
};
