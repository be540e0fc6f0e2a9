// A cell's key is what matching sees there: a color from 0, or one of these.
export const EMPTY = -1;
/** A piece that joins no match. */
export const BLANK = -2;
export const HOLE = -3;
/** Outside the board, or hidden from the rules for a moment. Only a grid has it. */
export const BORDER = -4;
/** A tile to deal. Only a level's rows have it. */
export const DEAL = -5;

/** No cell, or no slot. */
export const NOWHERE = -1;
