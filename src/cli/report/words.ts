import { counted, figure, percent } from "../output.js";
import type { Request } from "./result.js";

/** An interval of shares, such as "41.0-47.2%". */
export function range([low, high]: readonly [number, number]): string {
  return `${figure(low * 100, 1)}-${percent(high)}`;
}

/** A share as it was asked for, with no decimals added or lost. */
export function wanted(winRate: number): string {
  return `${Number((winRate * 100).toPrecision(10))}%`;
}

export function describeBot({ bot, skill }: Pick<Request, "bot" | "skill">): string {
  return `the ${bot} bot${skill === undefined ? "" : ` at skill ${skill}`}`;
}

/** What was played, in a sentence. */
export function describeRequest({ bot, skill, games, seed, luck, bySkill }: Request): string {
  const caution = bySkill || bot === "casual" ? " Skill is a model, and is not calibrated on people." : "";
  const lucky = luck ? `, with a luck of ${luck}` : "";
  return `${counted(games, "game")} a level, played by ${describeBot({ bot, skill })} from seed ${seed}${lucky}.${caution}`;
}
