import type { Mechanic } from "tilefall";

/** The goal `cascade`: one move that clears matches in as many waves as the goal's `count`. */
export const cascade: Mechanic<number> = {
  name: "cascade",
  // The longest so far.
  state: 0,
  checkState: (saved) => (Number.isInteger(saved) && saved >= 0 ? undefined : "must be a count of waves"),
  onMatch(context) {
    context.state = Math.max(context.state, context.wave);
  },
  goals: { cascade: { progress: (view) => view.state } },
};
