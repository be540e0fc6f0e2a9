// What a playtest has to say of single levels, in the terminal and on the page alike.
import { doubtsOf } from "../model/words.js";
import { counted, percent } from "../output.js";
import { isWinnable, type PlaytestRequest, type Result } from "../report/result.js";
import { describeBand, describeChange, describeRange } from "../report/words.js";
import { whyUnwinnable } from "./band.js";

export interface Finding {
  readonly text: string;
  /** Whether it makes the command fail. */
  readonly fails: boolean;
}

const note = (text: string): Finding => ({ text, fails: false });

/** Findings that fail come last, where the reader of a log looks. */
export function findingsOf(results: readonly Result[], gone: readonly string[], request: PlaytestRequest): Finding[] {
  const ofLevels = results.flatMap((result) =>
    [...againstBand(result, request), ...againstBaseline(result, request), ...againstModel(result)].map(
      ({ text, fails }) => ({
        text: `${labelOf(result)}: ${text}`,
        fails,
      }),
    ),
  );
  const ofGone = gone.map((key) =>
    note(`${key}: gone, ${request.update ? "and dropped from" : "but still in"} the baseline`),
  );
  const ofModel = request.model ? doubtsOf(request.model, request).map(note) : [];
  return [...ofModel, ...ofGone, ...ofLevels].sort((a, b) => Number(a.fails) - Number(b.fails));
}

/** The file is what to open, and the name is what the table shows. */
function labelOf({ source, name, stage }: Result): string {
  return `${source}${source.endsWith(name) ? "" : ` (${name})`}${stage === undefined ? "" : `, stage ${stage}`}`;
}

function againstBand(result: Result, { expect }: PlaytestRequest): Finding[] {
  const { verdict, summary } = result;
  if (!isWinnable(result)) return expect ? [note("it has nothing to win, so --expect does not apply")] : [];
  const rate = `${percent(summary.winRate)} won (${describeRange(summary.ci95)})`;
  if (expect && (verdict === "too-hard" || verdict === "too-easy")) {
    return [{ text: `${verdict.replace("-", " ")}: ${rate}, where ${describeBand(expect)} is expected`, fails: true }];
  }
  const why = whyUnwinnable(result);
  if (why !== undefined) return [{ text: `cannot be won: ${rate}, and ${why}`, fails: verdict === "unwinnable" }];
  return summary.wins === 0 ? [note(`no win in ${counted(summary.games, "game")}`)] : [];
}

function againstModel({ predicted }: Result): Finding[] {
  return predicted?.outside
    ? [note("easier or harder for the bots than any level of the model, so its prediction is a guess")]
    : [];
}

function againstBaseline({ source, comparison, summary }: Result, { update }: PlaytestRequest): Finding[] {
  if (!comparison) return [];
  if (comparison.status === "new") return update ? [] : [note("not in the baseline. Add it with --update")];
  const { status, before, renamedFrom = source, otherSettings } = comparison;
  // If only the baseline has moved to another folder, the key is new but the level's path is not, and needs no note.
  const renamed = renamedFrom === source ? [] : [note(`was ${renamedFrom} in the baseline`)];
  if (status !== "moved") return renamed;
  const cause = otherSettings.length > 0 ? `, with other settings (${otherSettings.join(", ")})` : "";
  const text = `moved from ${percent(before.winRate)} to ${percent(summary.winRate)} (${describeChange(before, summary)} points)${cause}`;
  return [...renamed, { text, fails: !update }];
}
