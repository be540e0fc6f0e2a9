/** A mechanic whose booster needs a cell, and rescues a game that is out of moves. */
export const lifeline = {
  name: "lifeline",
  boosters: { lifeline: { cells: 1, rescues: true, use: (context) => context.addMoves(1) } },
};
