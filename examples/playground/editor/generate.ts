import type { Level } from "tilefall";
import type { Brief } from "tilefall/generate";
import { likeOf } from "../art/level-looks.js";
import { button } from "../ui/buttons.js";
import { field, h, panel, plural } from "../ui/dom.js";
import { remark } from "../ui/notices.js";
import type { Part } from "./form/parts.js";
import type { Answer, Order } from "./generate-worker.js";
import { inspect } from "./inspect.js";
import type { Desk } from "./model/desk.js";
import { rowsOf, sizeOf } from "./model/draft.js";
import { same } from "./model/schema.js";
import { withField } from "./model/sheet.js";
import { newId, shelf } from "./model/shelf.js";
import { plainly, sentence } from "./words.js";

/** The game, the size and the kinds that are painted. A level's own kind counts as the one that it is like. */
function briefOf(draft: Level): Brief {
  const painted = (draft.layers ?? []).flatMap(({ rows, legend }) => {
    const signs = rowsOf(rows).join("");
    return Object.entries(legend).flatMap(([sign, tile]) => (signs.includes(sign) ? (tile?.kind ?? []) : []));
  });
  const kinds = painted.map((kind) => likeOf(draft, kind)).filter((kind) => kind !== "plain");
  return { preset: draft.preset, ...sizeOf(draft), kinds };
}

/** "Generate" and "Tune moves". */
function createGenerator(desk: Desk): Part {
  const rate = h("input", { type: "number", min: "1", max: "100", value: "60", required: true });
  rate.ariaLabel = "Wanted win rate";
  const status = h(
    "p",
    { className: "quiet", role: "status" },
    "Generate makes a new level with this one's game, size and kinds.",
  );
  const buttons = [button("dice", "Generate", generate, "small"), button("check", "Tune moves", tune, "small")];
  const cancel = button("close", "Stop", () => finish("Stopped."), "small");
  let worker: Worker | undefined;
  /** The level that is being tuned. */
  let tuning: { id: string; draft: Level } | undefined;

  function say(text: string): void {
    status.textContent = text;
    for (const one of buttons) one.disabled = worker !== undefined;
    cancel.disabled = worker === undefined;
  }

  function finish(text: string): void {
    worker?.terminate();
    worker = tuning = undefined;
    say(text);
    if (!element.isConnected) remark(`From the editor: ${text}`);
  }

  function start(order: Order, doing: string, take: (level: Level) => void): void {
    worker = new Worker(new URL("./generate-worker.ts", import.meta.url), { type: "module" });
    worker.onerror = (event) => finish(`It failed: ${event.message || "its worker did not load"}`);
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      if ("level" in data) take(data.level);
      else finish(`Nothing was changed. ${sentence("level" in order ? plainly(data.refusal) : data.refusal)}`);
    };
    worker.postMessage(order);
    say(doing);
  }

  function generate(): void {
    if (!rate.reportValidity()) return;
    const order = { brief: briefOf(desk.draft), seed: Math.random(), winRate: rate.valueAsNumber / 100 };
    start(order, "A bot is trying designs. This can take half a minute.", (level) => {
      const sheet = { level: { name: "Generated level", ...level } };
      if (element.isConnected) {
        finish("Opened as a new level. Undo goes back to the one before.");
        desk.open(sheet);
      } else {
        // The open level is being played, and must still be the open one afterward.
        shelf.write(newId(), sheet);
        finish("The generated level is ready, under Open level.");
      }
    });
  }

  function tune(): void {
    if (!rate.reportValidity()) return;
    const error = inspect({ level: desk.draft }).find(({ grade }) => grade === "error");
    if (error) {
      say(`Nothing was changed. ${error.text}`);
      return;
    }
    tuning = { id: desk.id, draft: desk.draft };
    start({ level: desk.draft, winRate: rate.valueAsNumber / 100 }, "A bot is trying move limits.", ({ moves }) => {
      desk.follow();
      update();
      if (!tuning) return;
      finish(`The bot needs ${plural(moves ?? 0, "move")} to win that often.`);
      desk.change((sheet) => withField(sheet, "moves", moves));
    });
  }

  function update(): void {
    if (tuning && !same(tuning, { id: desk.id, draft: desk.draft }))
      finish("Tuning stopped, as the level has changed.");
  }

  cancel.disabled = true;
  const element = panel(
    "Make to order",
    field("Wanted win rate, %", rate),
    h("div", "buttons", ...buttons, cancel),
    status,
  );
  return { element, update };
}

let generator: Part | undefined;

/** The tab's one generator, which outlasts the editor's screen, so that its work goes on while a level is played. */
export const theGenerator = (desk: Desk): Part => (generator ??= createGenerator(desk));
