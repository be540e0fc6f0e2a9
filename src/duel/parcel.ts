import { MAX_SIZE } from "../core/json.js";
import { fields, list, whole, type Schema } from "../core/schema.js";

/** The garbage that one chain has made. */
export interface Garbage {
  readonly count: number;
  /** Where garbage has colors, one for each. */
  readonly colors?: readonly number[];
}

/** Garbage that is on its way in a duel with a delay. */
export interface Parcel extends Garbage {
  /** The tick of the receiver's clock at which the garbage becomes pending. */
  readonly arrivesAt: number;
}

export const parcelSchema = (colors: number): Schema =>
  fields({ count: whole(1), arrivesAt: whole(0) }, { colors: list(whole(0, colors - 1), MAX_SIZE) });
