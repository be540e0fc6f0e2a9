/** One empty list for all, so that resetting a field makes no garbage. */
export const NONE: readonly never[] = [];

/** No cell, or no slot. */
export const NOWHERE = -1;
