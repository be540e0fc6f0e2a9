import { describe, expect, it } from "vitest";
import { levelFinder } from "../../../src/cli/model/level-names.js";
import { readPlayers } from "../../../src/cli/model/players.js";
import { folder } from "../support.js";

const level = (source, name) => ({ source, name, title: name });
const levels = Array.from({ length: 9 }, (_, n) => level(`levels/0${n}.json`, `Level ${n}`));
const rows = levels.slice(1).map(({ name }, n) => [name, 1200 + n, 100 * n]);
const clean = rows.map(([name, attempts, wins]) => [name, attempts, wins].join());
const HEADINGS = "level,attempts,wins";

function read(content) {
  const text = Array.isArray(content) ? content.join("\n") : content;
  const played = readPlayers(folder({ "players.csv": text }).path("players.csv"), levels);
  return played.map(({ level, attempts, wins }) => [level.name, attempts, wins]);
}

function problemsOf(content) {
  try {
    return read(content);
  } catch (error) {
    return error.problems.map((problem) => problem.replace(/^.*players\.csv: /, ""));
  }
}

describe("a sheet of players' results", () => {
  const [attempts, wins] = [1, 2].map((column) => rows.reduce((sum, row) => sum + row[column], 0));

  it.each([
    [
      "other columns, order and case",
      ["Wins,Note, LEVEL ,Attempts", ...rows.map(([l, a, w]) => `${w},"a,\nb", "${l}" ,${a}`)],
    ],
    [
      "a title and a sep= line",
      ["sep=;", '"Live" data, by level', "", "level;attempts;wins", ...rows.map((row) => row.join(";")), ";;"],
    ],
    [
      "UTF-16 with tabs and an empty cell",
      Buffer.from(
        `\uFEFF${["level\t\tattempts\twins", ...rows.map(([l, a, w]) => `${l}\t\t${a}\t${w}`)].join("\r\n")}`,
        "utf16le",
      ),
    ],
    ["a row of totals and a note", [HEADINGS, "Grand Total,1,1", ...clean, "Exported on Monday"]],
    ["totals in another language", [HEADINGS, ...clean, `Gesamt,${attempts},${wins}`]],
    ["a level on several rows", [HEADINGS, ...clean.slice(1), "Level 1,200,0", HEADINGS, "01,1000,0"]],
    ["a level with no attempts", [HEADINGS, "Level 0,0,", ...clean]],
  ])("reads alike with %s", (_, content) => {
    expect(read(content)).toEqual(rows);
  });

  it.each(["1,200", "1.200", "1\u202f200", "1'200", "1200.0", "1.200,00", "1.2E+03"])("reads %s as 1200", (count) => {
    expect(read([HEADINGS, `Level 1,"${count}",0`, ...clean.slice(1)])).toEqual(rows);
  });

  it("refuses 300.000 only where it may have three decimals", () => {
    const sheet = (wins) => [HEADINGS, ...levels.map(({ name }) => `${name},300.000,${wins}`)];
    expect(problemsOf(sheet("120.000"))).toEqual([expect.stringMatching(/^line 2: .* may mean 300 or 300000/)]);
    expect(read(sheet("120.500"))[0]).toEqual(["Level 0", 300_000, 120_500]);
  });

  it("has all its problems told at once, by name and line", () => {
    const wrong = ['"Level\n0",10,11', "Levle 2,5,1", "Levle 2,6,1", "Level 3,12.5,", "Level 4,1,200,7", ",4,1"];
    expect(problemsOf(["Title", HEADINGS, ...wrong, ...clean].join("\r\n"))).toEqual([
      'line 3: "Level\\n0" has more wins (11) than attempts (10)',
      'line 5: unknown level "Levle 2". Did you mean "Level 2"?',
      expect.stringMatching(/^line 7: the attempts of "Level 3" .* "12.5"/),
      expect.stringMatching(/^line 7: the wins of "Level 3" .* empty/),
      expect.stringMatching(/^line 8: "Level 4" has more cells/),
      "line 9: the row has counts, but names no level",
    ]);
  });

  it.each([
    [[HEADINGS, ...clean.slice(1), "Level 0,0,0"], /^too few levels: .* 7 levels, .* at least 8/],
    [["level,tries,wins", ...clean], /^line 1: there is no column "attempts"/],
    [[`${HEADINGS},Wins`, ...clean], /^line 1: two columns are headed "wins"/],
    [[HEADINGS, clean[0], '"Level 2,1,1', ...clean], /^line 3: .* quote/],
    [clean, /not a CSV file of players' results/],
    [[" "], /empty/],
    [`${HEADINGS}\n${"a\n".repeat(200_000)}`, /limit is 200,000 lines/],
  ])("is refused for its cause (%#)", (content, message) => {
    expect(problemsOf(content)).toEqual([expect.stringMatching(message)]);
  });
});

describe("the level of a row", () => {
  const find = levelFinder([
    level("a/01.json", "Pie Shop"),
    level("b/01.json", "Pie shop"),
    level("b/02.json", "Café"),
    level("b/03.json", "02"),
    level("b/04.json", "-1"),
  ]);

  it.each([
    ["Pie Shop", ["a/01.json"]],
    ["PIE  SHOP", ["a/01.json", "b/01.json"]],
    ["01.json", ["a/01.json", "b/01.json"]],
    ["./b/01", ["b/01.json"]],
    ["C:\\Game\\A\\01.JSON", ["a/01.json"]],
    ["c/03.json", []],
    ["Cafe\u0301", ["b/02.json"]],
    ["02", ["b/03.json", "b/02.json"]],
    ["3", ["b/03.json"]],
    ["'-1", ["b/04.json"]],
  ])("%s is %j", (written, sources) => {
    expect(find(written).map(({ source }) => source)).toEqual(sources);
  });
});
