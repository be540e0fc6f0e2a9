import type { Level } from "tilefall";
import type { Brief } from "tilefall/generate";
import { likeOf } from "../art/level-looks.js";
import { button } from "../ui/buttons.js";
import { field, h, panel, plural } from "../ui/dom.js";
import type { Part } from "./form/parts.js";
import type { Answer, Order } from "./generate-worker.js";
import type { Desk } from "./model/desk.js";
import { rowsOf, sizeOf } from "./model/draft.js";
import { same } from "./model/schema.js";
import { withField } from "./model/sheet.js";

/** The game, the size and the kinds that are painted. A level's own kind counts as the one that it is like. */
function briefOf(draft: Level): Brief {
  const painted = (draft.layers ?? []).flatMap(({ rows, legend }) => {
    const signs = rowsOf(rows).join("");
    return Object.entries(legend).flatMap(([sign, tile]) => (signs.includes(sign) ? (tile?.kind ?? []) : []));
  });
  const kinds = painted.map((kind) => likeOf(draft, kind)).filter((kind) => kind !== "plain");
  return { preset: draft.preset, ...sizeOf(draft), kinds };
}

/** "Generate" and "Tune moves". `close` stops the work that is under way. */
export function createGenerator(desk: Desk): Part & { close: () => void } {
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
  }

  function start(order: Order, doing: string, take: (level: Level) => void): void {
    worker = new Worker(new URL("./generate-worker.ts", import.meta.url), { type: "module" });
    worker.onerror = (event) => finish(`It failed: ${event.message || "its worker did not load"}`);
    worker.onmessage = ({ data }: MessageEvent<Answer>) =>
      "level" in data ? take(data.level) : finish(`Nothing was changed, as ${data.refusal}.`);
    worker.postMessage(order);
    say(doing);
  }

  function generate(): void {
    if (!rate.reportValidity()) return;
    const order = { brief: briefOf(desk.draft), seed: Math.random(), winRate: rate.valueAsNumber / 100 };
    start(order, "A bot is trying designs. This can take half a minute.", (level) => {
      finish("Opened as a new level. Undo goes back to the one before.");
      desk.open({ level: { name: "Generated level", ...level } });
    });
  }

  function tune(): void {
    if (!rate.reportValidity()) return;
    tuning = { id: desk.id, draft: desk.draft };
    start({ level: desk.draft, winRate: rate.valueAsNumber / 100 }, "A bot is trying move limits.", ({ moves }) => {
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
  return { element, update, close: () => finish("") };
}
