/** One empty list for all, so that resetting a field makes no garbage. */
export const NONE: readonly never[] = [];
