import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import type { Subcommand } from "./command.js";
import { calibrate } from "./commands/calibrate.js";
import { check } from "./commands/check.js";
import { generate } from "./commands/generate.js";
import { importMaps } from "./commands/import.js";
import { play } from "./commands/play.js";
import { playtest } from "./commands/playtest.js";
import { solve } from "./commands/solve.js";
import { verify } from "./commands/verify.js";
import { worker } from "./commands/worker.js";
import { EXIT, toFailure } from "./failure.js";
import { tell, warn } from "./output.js";

const SUBCOMMANDS: readonly Subcommand<never>[] = [
  play,
  verify,
  check,
  playtest,
  calibrate,
  generate,
  importMaps,
  solve,
  worker,
];

/** Runs the command line, and returns its exit status. */
export async function run(args: readonly string[]): Promise<number> {
  let status: number = EXIT.fine;
  const program = new Command("tilefall")
    .description("Play, check, playtest and generate tile-matching games.")
    .version(version)
    .exitOverride()
    .configureOutput({
      outputError: (text) =>
        warn(
          text
            .trimEnd()
            .replace(/^error:/, "tilefall:")
            .split("\n"),
        ),
    })
    .showHelpAfterError("Add --help to see what it takes.")
    .addHelpText("after", "\nTry it:\n  tilefall play saga");

  for (const subcommand of SUBCOMMANDS) {
    const command = subcommand.define(program.command(subcommand.name));
    command.action(async () => {
      status = await subcommand.run(command.args as [string], command.opts<never>());
    });
  }

  try {
    await program.parseAsync(args, { from: "user" });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.fine : EXIT.badInput;
    const failure = toFailure(error);
    tell(failure.problems);
    return failure.status;
  }
}
