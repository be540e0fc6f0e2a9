import type { GeneratedLevel } from "../../generate/index.js";
import { createGame } from "../../index.js";
import { counted, percent } from "../output.js";
import { difficultyCurve } from "../report/curve.js";
import { html, page, type Markup } from "../report/markup.js";
import { describeBot } from "../report/words.js";
import { describeTile } from "../tile-words.js";
import { boardPicture, kindKey } from "./picture.js";
import type { GenerateCommandOptions, LevelJob } from "./jobs.js";

/** A job that is done. */
export interface MadeLevel extends LevelJob, GeneratedLevel {}

/** A page that pictures each level, under the curve of their win rates. */
export function levelsPage(made: readonly MadeLevel[], { bot, skill, seed }: GenerateCommandOptions): string {
  const levels = made.map(({ number, name, report }) => ({ label: String(number), title: name, summary: report }));
  return page(
    counted(made.length, "generated level"),
    html`<p>
        Seed ${seed}. Win rates are those of ${describeBot({ bot, skill })}, in games that had no part in making the
        level.
      </p>
      ${made.length > 1 && html`<section class="scroll wide">${difficultyCurve(levels)}</section>`}
      <div class="cards">${made.map(card)}</div>`,
  );
}

function card({ name, file, level, report, options }: MadeLevel): Markup {
  const game = createGame(level);
  const { board, goals } = game.start(0);
  const asked = goals.map(({ count, kind = "plain", color = null }) => `${count} ${describeTile({ kind, color })}`);
  return html`<section>
    <h2>${name} <span>${counted(level.moves ?? 0, "move")}</span></h2>
    <p><b>${percent(report.winRate, 0)} won</b>, wanted ${percent(options.winRate, 0)}</p>
    ${boardPicture(board, `The board of ${name}`)} ${kindKey(board)}
    <p>Goals: ${asked.join(", ")}</p>
    <small>${game.level.colors} colors${file !== undefined && ` · ${file}`}</small>
  </section>`;
}
