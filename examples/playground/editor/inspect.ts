// Asks the library what is wrong with a sheet.
import { createGame, warningDetails, type Level, type Problem } from "tilefall";
import { messageOf } from "../ui/dom.js";
import { explain, type Finding } from "./explain.js";
import { isDraft } from "./model/draft.js";
import { readJson } from "./model/level-text.js";
import type { Sheet } from "./model/sheet.js";
import { explainWarning } from "./warnings.js";

const detailsOf = (error: unknown): readonly Problem[] =>
  (error as { details?: Problem[] }).details ?? [{ path: [], code: "thrown", message: messageOf(error) }];

function inspectLevel(draft: Level): Finding[] {
  try {
    const game = createGame(draft);
    game.start("editor");
    return warningDetails(game).map((warning) => explainWarning(draft, warning));
  } catch (error) {
    return detailsOf(error).map(({ path, ...rest }) =>
      explain(draft, { ...rest, path: path.length > 0 ? path : ["board"] }),
    );
  }
}

/** Why a text is not yet a level that the editor can show. */
export function flawOfText(text: string): string | undefined {
  const { value, slip } = readJson(text);
  if (slip) return slip;
  try {
    if (!isDraft(value)) createGame(value as Level);
    return undefined;
  } catch (error) {
    return detailsOf(error)
      .slice(0, 3)
      .map(({ message }) => message)
      .join("; ");
  }
}

export function inspect({ level, text = "", base }: Sheet): Finding[] {
  const flaw = base && (flawOfText(text) ?? "the editor cannot show it");
  const typed: Finding = { grade: "error", text: `The JSON is kept, but not in use yet: ${flaw}`, path: [], cells: [] };
  return [...(flaw ? [typed] : []), ...inspectLevel(level)];
}
