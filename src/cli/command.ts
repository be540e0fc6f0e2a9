import type { Command } from "commander";

/** One subcommand. List it in `program.ts`. */
export interface Subcommand<Options> {
  readonly name: string;
  /** Declares its description, arguments and options. */
  readonly define: (command: Command) => Command;
  /** Does the work and returns the exit status. For a user's mistake it throws a `Failure` or a `TilefallError`. */
  readonly run: (args: readonly [string, ...string[]], options: Options) => Promise<number>;
}
