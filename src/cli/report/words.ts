import { counted, figure, percent } from "../output.js";
import type { Band, PlaytestRequest, Result, Summary } from "./result.js";

/** An interval of shares, such as "41.0-47.2%". */
export function describeRange([low, high]: readonly [number, number], decimals = 1): string {
  return `${figure(low * 100, decimals)}-${percent(high, decimals)}`;
}

/** A share as it was asked for, with no decimals added or lost. */
export function exactPercent(winRate: number): string {
  return `${Number((winRate * 100).toPrecision(10))}%`;
}

export function describeBot({ bot, skill }: Pick<PlaytestRequest, "bot" | "skill">): string {
  return `the ${bot} bot${skill === undefined ? "" : ` at skill ${skill}`}`;
}

/** What was played, in a sentence. */
export function describeRequest({ bot, skill, games, seed, luck, bySkill }: PlaytestRequest): string {
  const caution = bySkill || bot === "casual" ? " Skill is a model, and is not calibrated on people." : "";
  const lucky = luck ? `, with a luck of ${luck}` : "";
  return `${counted(games, "game")} a level, played by ${describeBot({ bot, skill })} from seed ${seed}${lucky}.${caution}`;
}

export function describeBand([least, most]: Band): string {
  return `${exactPercent(least)}-${exactPercent(most)}`;
}

/** In points, with its sign. */
export function describeChange(before: Pick<Summary, "winRate">, now: Pick<Summary, "winRate">): string {
  // Rounded first, so that 0.0 has no sign.
  const points = Number(((now.winRate - before.winRate) * 100).toFixed(1));
  return `${points > 0 ? "+" : ""}${figure(points, 1)}`;
}

/** As a level's `stars` are written. */
export function describeStars(stars: readonly number[] | null): string | undefined {
  return stars ? `[${stars.join(", ")}]` : undefined;
}

/** A sentence for `--expect` and one for `--baseline`, if they were given. */
export function describeGate(results: readonly Result[], { expect, baseline }: PlaytestRequest): string[] {
  const count = (test: (result: Result) => unknown): number => results.filter(test).length;
  const sentences: string[] = [];
  if (expect) {
    const outside = count(({ verdict }) => verdict && verdict !== "ok");
    const judged = count(({ verdict }) => verdict);
    sentences.push(`Outside ${describeBand(expect)}: ${figure(outside)} of ${counted(judged, "level")}.`);
  }
  if (baseline !== undefined) {
    const statuses = ["moved", "steady", "new", "unchanged"].map(
      (status) => `${figure(count(({ comparison }) => comparison?.status === status))} ${status}`,
    );
    const recalled = count(({ report }) => !report);
    sentences.push(`Against ${baseline}: ${statuses.join(", ")}${recalled > 0 ? " and not played again" : ""}.`);
  }
  return sentences;
}
