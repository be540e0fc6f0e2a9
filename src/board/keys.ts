/**
 * A cell's key is what matching sees there: a color from 0, or one of these. It is an enum so that the build writes
 * each value into the loops that test it.
 */
export enum Key {
  Empty = -1,
  /** A piece that joins no match. */
  Blank = -2,
  Hole = -3,
  /** Outside the board. Only a grid has it. */
  Border = -4,
  /** A tile to deal. Only a level's rows have it. */
  Deal = -5,
}
