/** What an import has to tell. They are sets because one tile, with its one mistake, may be in many cells. */
export interface Findings {
  /** With any of these, no level is written. */
  readonly problems: Set<string>;
  /** What the level leaves out of the map, or may not play as it looks. */
  readonly warnings: Set<string>;
}
