import { Option } from "commander";
import { isList, isRecord } from "../../core/json.js";
import type { Move } from "../../index.js";
import type { Subcommand } from "../command.js";
import { EXIT } from "../failure.js";
import { checkWritable } from "../files/write-file.js";
import { loadOne, userMechanics } from "../load-level.js";
import { seconds, shared, wholeNumber, type SharedOptions } from "../options.js";
import { printOutcome, saveReplay } from "../outcome.js";
import { print } from "../output.js";

interface SolveCommandOptions extends SharedOptions {
  readonly seed: string;
  readonly seconds: number;
  readonly nodes?: number;
}

/** `tilefall solve`: searches for the best game of one deal. */
export const solve: Subcommand<SolveCommandOptions> = {
  name: "solve",
  define: (command) =>
    command
      .description("search for the best moves of one deal")
      .argument("<level>", "a level file or a preset")
      .option("--seed <text>", "the seed of the deal", "1")
      .option("--seconds <n>", "how long to search", seconds, 2)
      .addOption(
        new Option("--nodes <n>", "search this many positions instead, which gives the same answer every time")
          .argParser(wholeNumber(1, 1e12))
          .conflicts("seconds"),
      )
      .addOption(shared.maxMoves())
      .addOption(shared.stage())
      .addOption(shared.mechanics())
      .addOption(shared.out())
      .addOption(shared.json()),

  async run([source], options) {
    const { seed, nodes, maxMoves } = options;
    const { game, source: file } = loadOne(source, await userMechanics(options.mechanics), options.stage);
    checkWritable([options.out], [file, options.mechanics]);

    const bots = await import("../../bots/index.js");
    const start = game.start(seed);
    const budget = nodes === undefined ? { ms: options.seconds * 1000 } : { nodes };
    const { moves } = bots.solve(game, start, { ...budget, maxMoves });
    const played = { game, seed, moves, state: moves.reduce((state, move) => game.play(state, move).state, start) };
    const unsaved = saveReplay(played, options);
    const boardMoves = moves.filter(({ type }) => type !== "tick");
    if (!options.json)
      print([...boardMoves.map((move, index) => `${String(index + 1).padStart(4)}. ${describeMove(move)}`), ""]);
    printOutcome(played, options, unsaved, { moves });
    return EXIT.fine;
  },
};

/** Such as "swap from 3,2 to 3,3". It knows no type of move, so a new type needs no code here. */
function describeMove({ type, ...fields }: Move): string {
  return [type, ...Object.entries<unknown>(fields).map(([name, value]) => `${name} ${describeValue(value)}`)].join(" ");
}

function describeValue(value: unknown): string {
  if (isList(value)) return value.map(describeValue).join(" ");
  if (isRecord(value) && typeof value.col === "number" && typeof value.row === "number")
    return `${value.col},${value.row}`;
  return typeof value === "string" ? value : JSON.stringify(value);
}
