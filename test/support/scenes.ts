const at = (col, row) => ({ col, row });

export const OPENING = { type: "swap", from: at(2, 0), to: at(2, 1) };

/** Two boards side by side, of different sizes. `OPENING` ends the first, and the second has a row to fill. */
export const TWO_BOARDS = {
  preset: "matchThree",
  board: "CBAD#...../AABC#?????/BCDB#?????/#####?????/#####?????",
  goals: [
    { color: 0, count: 3 },
    { color: 1, count: 500 },
  ],
  scenes: [
    { at: at(0, 0), width: 4, height: 3, goals: [0] },
    { at: at(5, 0), width: 5, height: 5 },
  ],
};

export const VIEWS = [
  { x: 0, y: 0, width: 4, height: 3 },
  { x: 5, y: 0, width: 5, height: 5 },
];

/** A preset on a 10×10 board, in a scene that has cells on all sides and is never left. */
export const inTheMiddle = (preset, more = {}) => ({
  preset,
  board: { width: 10, height: 10 },
  goals: [{ color: 0, count: 5000 }],
  scenes: [
    { at: at(3, 2), width: 5, height: 6, goals: [0] },
    { at: at(0, 0), width: 6, height: 6 },
  ],
  ...more,
});
