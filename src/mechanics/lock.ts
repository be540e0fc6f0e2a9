import type { Mechanic } from "../engine/mechanic.js";

/** Holds a piece in place. The piece still matches, and the lock takes the hit for it. */
export const lock: Mechanic = {
  name: "lock",
  kinds: { lock: { layer: "cover", maxHits: 5 } },
};
