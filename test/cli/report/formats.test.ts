import stringWidth from "string-width";
import { createGame } from "tilefall";
import { simulate } from "tilefall/bots";
import { describe, expect, it } from "vitest";
import { toCsv } from "../../../src/cli/report/csv.js";
import { toHtml } from "../../../src/cli/report/page.js";
import { summarize } from "../../../src/cli/report/result.js";
import { tableLines } from "../../../src/cli/report/table.js";

const request = { bot: "random", games: 20, seed: "1" };

function result(title, level = { preset: "matchThree", moves: 5, target: 2500 }) {
  const game = createGame(level);
  const report = simulate(game, request);
  return { source: "level.json", title, game, report, summary: summarize(report) };
}

function withStars(title) {
  const plain = result(title);
  const stars = { wins: 20, suggestedStars: [12000, 25000, 31000], winsByStars: [15, 5, 0, 0] };
  return { ...plain, summary: { ...plain.summary, ...stars } };
}

describe("the table", () => {
  it("stays aligned with wide characters, and shows escapes as text", () => {
    const lines = tableLines(
      ["糖果 🍬", "\x1b[2J", "x".repeat(200)].map((title) => result(title)),
      request,
    ).slice(0, 4);
    expect(new Set(lines.map((line) => stringWidth(line))).size).toBe(1);
    expect(lines[2]).toMatch(/^\\u001b\[2J /);
  });

  it.each([
    ["🫠🪼", 4],
    ["ที่นี่", 2],
    ["น้ำ", 2],
  ])("gives %s %i columns", (title, columns) => {
    const [, line, plain] = tableLines(
      [title, "x".repeat(columns)].map((name) => result(name)),
      request,
    );
    expect(line.slice(title.length)).toBe(plain.slice(columns));
  });

  it.each(["Pie Shop", "x".repeat(200)])("suggests stars within 100 columns, and tells of wins with none", (title) => {
    const lines = tableLines([withStars(title)], request);
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(100);
    expect(lines.join("\n")).toMatch(/ \[12000, 25000, 31000\]\n[^]*no star for 15 of 20 wins/);
  });

  it("tells of games that were cut off, and of no others", () => {
    const game = createGame({ preset: "blocks" });
    const report = simulate(game, { ...request, maxMoves: 2 });
    const cutOff = { ...result("x".repeat(200)), game, report, summary: summarize(report) };
    const told = tableLines([result("whole"), cutOff], request).filter((line) => line.includes("--max-moves"));
    expect(told).toEqual([expect.stringMatching(/^x+\W+ --max-moves stopped 20 of 20 games before the end/)]);
  });

  it("gives no win rate for a game with nothing to reach", () => {
    expect(tableLines([result("free", { preset: "matchThree", moves: 2 })], request)[1]).toMatch(/^free +- +- /);
  });
});

describe("the CSV", () => {
  it.each([
    ["=1+1", "'=1+1"],
    [" +1", "' +1"],
    ["-1", "'-1"],
    ["@SUM(A1)", "'@SUM(A1)"],
    ["a;=1+1", `"a;'=1+1"`],
    ['a, "b"', '"a, ""b"""'],
    ["\t=1\r\n", "\\u0009=1\\u000d\\u000a"],
    ["Café 1-2", "Café 1-2"],
  ])("keeps the name %j text", (title, cell) => {
    expect(
      toCsv([result(title)], request)
        .split("\r\n")[1]
        .split(",level.json,")[0],
    ).toBe(cell);
  });

  it("has the report's figures under their headings", () => {
    const tested = { ...result("one"), wantedMoves: 7 };
    const [headings, cells] = toCsv([tested], { ...request, winRate: 0.5 })
      .split("\r\n")
      .map((row) => row.split(","));
    const row = Object.fromEntries(headings.map((heading, index) => [heading, Number(cells[index])]));
    const { winRate, meanScore, scorePercentiles } = tested.report;
    expect(row).toMatchObject({ winRate, meanScore, scoreP50: scorePercentiles[50], moveLimit: 5, movesForWinRate: 7 });
  });
});

describe("the page", () => {
  it("keeps names text, and needs nothing from outside", () => {
    const name = `"'><script src=//x></script></title>`;
    const page = toHtml([result(name), { ...result("b"), source: name }], { ...request, seed: name });
    expect(page).toContain("&#34;&#39;&#62;&#60;script src=//x&#62;");
    expect(page).not.toMatch(/<script|<link|<img|url\(|https?:/);
  });

  it("draws an easier level higher on the difficulty curve, and no cell for a hole", () => {
    const level = (target) => ({ preset: "matchThree", moves: 3, target, board: "#????/?????/?????/?????" });
    const page = toHtml([result("easy", level(1)), result("hard", level(1e6))], request);
    const [easy, hard] = /<polyline\s+points="(.*?)"/
      .exec(page)[1]
      .split(" ")
      .map((point) => Number(point.split(",")[1]));
    expect(easy).toBeLessThan(hard);
    expect(page.match(/column \d+, row \d+/g)).toHaveLength(2 * 19);
  });

  it("shows what moved, and what was not played again", () => {
    const recalled = withStars("same");
    const before = { ...recalled.summary, winRate: 0.123 };
    const page = toHtml(
      [
        { ...recalled, report: undefined, comparison: { status: "unchanged", before: recalled.summary } },
        { ...result("edited"), comparison: { status: "moved", before } },
      ],
      { ...request, baseline: "base.json" },
    );
    expect(page.match(/<circle\s+class="(earlier|flagged)"/g)).toHaveLength(2);
    expect(page).toMatch(/id="level-1"[^]*0 stars: 15 of 20[^]*not played again[^]*id="level-2"[^]*12\.3%/);
  });

  it("has only finite numbers for a game with no move at all", () => {
    const stuck = result("stuck", { preset: "sameGame", board: "AB" });
    expect(toHtml([stuck, stuck], request)).not.toMatch(/NaN|Infinity|undefined/);
  });
});
