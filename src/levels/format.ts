// Stored data keeps format 1 unless it uses something that 0.1.0 does not know, so that 0.1.0 can still open it.
// These lists describe that release, and never change.
import type { FullLevel, TileSpec } from "../api/level.js";
import { isList, isRecord } from "../core/json.js";
import type { Catalog } from "../kernel/contracts/catalog.js";
import { RESERVED } from "../parts/mechanics/reserved.js";
import { isIdle } from "./defaults.js";

const FIELDS = [
  ...["preset", "name", "rules", "stage", "board", "colors", "weights", "input", "match", "clears", "specials"],
  ...["mustMatch", "refill", "compress", "throughHoles", "slide", "whenStuck", "scoring", "moves", "target", "goals"],
  ...["layers", "portals", "mechanics", "pieces", "clock"],
];
const INPUTS = ["swap", "tap", "shift", "rotate", "drop"];
const PRESETS = 10;

const hasOnly = (value: object, keys: readonly string[]): boolean =>
  Object.keys(value).every((key) => keys.includes(key));

/** Whether a level has a field that 0.1.0 would refuse, even one that changes no rule. */
export function hasLaterField(level: FullLevel): boolean {
  return !hasOnly(level, FIELDS);
}

/**
 * The format of a level's states. A part raises it for what only that part can see, such as a new key in a tile's data.
 *
 * @param presetOrder - The place of its preset among all presets, from 1.
 */
export function formatOf(level: FullLevel, presetOrder: number, catalog: Catalog): number {
  // The user's names mean the same to every release.
  const isKnown = (group: "kinds" | "scoring", name: string): boolean =>
    RESERVED[group].includes(name) || catalog.usersParts.some((part) => part === catalog[group].get(name)?.owner);
  const isKind = (name: string): boolean => isKnown("kinds", name);
  const isOldTile = (spec: TileSpec | string): boolean => {
    if (typeof spec === "string") return isKind(spec);
    if (!isRecord(spec) || !hasOnly(spec, ["kind", "hits", "data"]) || !isKind(spec.kind)) return false;
    const { kind, data } = spec;
    if (!isRecord(data)) return true;
    if (kind !== "spawner") return kind !== "bomb" || data.radius === undefined;
    return hasOnly(data, ["kinds", "chance"]) && (!isList(data.kinds) || (data.kinds as string[]).every(isOldTile));
  };
  const isOld =
    presetOrder <= PRESETS &&
    Object.entries(level).every(
      ([field, value]) => FIELDS.includes(field) || field === "meta" || isIdle(field, value),
    ) &&
    INPUTS.includes(level.input) &&
    isKnown("scoring", level.scoring) &&
    hasOnly(level.match, ["line", "group", "square"]) &&
    level.goals.every((goal) => hasOnly(goal, ["kind", "color", "count"]) && isKind(goal.kind ?? "plain")) &&
    level.specials.every((rule) => hasOnly(rule, ["figure", "size", "kind"]) && [rule.kind].flat().every(isKind)) &&
    level.layers.every(
      (layer) =>
        hasOnly(layer, ["rows", "legend"]) && Object.values(layer.legend).every((spec) => !spec || isOldTile(spec)),
    );
  return isOld ? 1 : 2;
}
