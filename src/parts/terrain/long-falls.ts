import type { Part } from "../../kernel/contracts/part.js";
import { withLongFalls } from "../../reducers/long-falls.js";

/**
 * Keeps a fall of thousands of steps quick, and changes no outcome. It comes with each part that can make a bottleneck.
 */
export const longFalls: Part = {
  name: "longFalls",
  isPart: true,
  // After the parts that make the flow.
  order: 50,
  install(rules) {
    const { flow } = rules;
    if (flow.donors.length > 0 || flow.portals) rules.flow = withLongFalls(flow);
  },
};
