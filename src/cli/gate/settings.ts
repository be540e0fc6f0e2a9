// All that decides a level's results, and that its fingerprint leaves out.
import { createHash } from "node:crypto";
import { sortedJson } from "../../core/hash-json.js";
import type { Game } from "../../index.js";
import { release } from "../../node/installed.js";
import type { SharedOptions } from "../options.js";
import type { PlaytestRequest } from "../report/result.js";

/** The options of a playtest that change its results. */
export type OptionsThatMatter = Pick<PlaytestRequest, "bot" | "skill" | "games" | "seed" | "luck"> &
  Pick<SharedOptions, "boosters" | "maxMoves">;

/** How a level was played. */
export interface Settings extends OptionsThatMatter {
  /** A hash of the user's mechanics. */
  readonly mechanics?: string;
  /** The version of tilefall, since bots may play better in a later one. */
  readonly version: string;
}

export function settingsOf({ level }: Game, asked: OptionsThatMatter, moduleHash: string | undefined): Settings {
  const { bot, skill, games, seed, luck, boosters, maxMoves } = asked;
  // A mechanic can read the level's meta, which no built-in rule does.
  const mechanics =
    moduleHash &&
    createHash("sha256")
      .update(sortedJson([moduleHash, level.meta]))
      .digest("hex")
      .slice(0, 12);
  return {
    bot,
    skill,
    games,
    seed,
    luck: luck === 0 ? undefined : luck,
    boosters,
    maxMoves,
    mechanics,
    version: release(),
  };
}

/** The names of the settings that differ. */
export function differences(before: Settings, now: Settings): string[] {
  const names = Object.keys({ ...before, ...now }) as (keyof Settings)[];
  return names.filter((name) => sortedJson(before[name]) !== sortedJson(now[name]));
}
