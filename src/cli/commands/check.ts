import { warningDetails, type Mechanic, type Problem } from "../../index.js";
import type { Subcommand } from "../command.js";
import { EXIT, toFailure } from "../failure.js";
import { findLevels, type FoundLevel } from "../find-levels.js";
import { loadLevel, userMechanics, type LoadedLevel } from "../load-level.js";
import { shared, type SharedOptions } from "../options.js";
import { counted, print, printJson } from "../output.js";

interface CheckedLevel {
  readonly file: string;
  readonly status: number;
  /** Absent if the level has an error. */
  readonly fingerprint?: string;
  readonly problems: readonly string[];
  readonly warnings: readonly string[];
  /** The problems or the warnings, since a level never has both, with their paths and codes. */
  readonly details: readonly Problem[];
}

/** `tilefall check`: reports every problem of every level file. */
export const check: Subcommand<SharedOptions & { strict?: true }> = {
  name: "check",
  define: (command) =>
    command
      .description("report every problem of level files")
      .argument("<levels...>", "level files, folders or patterns")
      .option("--strict", "fail on warnings too")
      .addOption(shared.mechanics())
      .addOption(shared.json()),

  async run(sources, options) {
    const mechanics = await userMechanics(options.mechanics);
    const checked = findLevels(sources).map((found) => examine(found, mechanics, options.strict ?? false));
    if (options.json) printJson(checked.map(({ status, ...level }) => ({ ok: status === EXIT.fine, ...level })));
    else print([...checked.flatMap(lines), summary(checked)]);
    return checked.reduce<number>((worst, { status }) => Math.max(worst, status), EXIT.fine);
  },
};

function examine({ source: file, failure }: FoundLevel, mechanics: readonly Mechanic[], strict: boolean): CheckedLevel {
  let loaded: LoadedLevel | undefined;
  try {
    if (failure) throw failure;
    loaded = loadLevel(file, mechanics);
    const { game, locate } = loaded;
    // Only dealing shows that a level cannot be dealt.
    game.start("check");
    const details = warningDetails(game);
    const warnings = details.map(({ message, path }) => locate(message, path));
    const status = strict && warnings.length > 0 ? EXIT.notPassed : EXIT.fine;
    return { file, status, fingerprint: game.fingerprint, problems: [], warnings, details };
  } catch (error) {
    const { status, problems, details } = toFailure(error, loaded?.locate);
    return { file, status, problems, warnings: [], details };
  }
}

function lines({ file, problems, warnings }: CheckedLevel): string[] {
  const found = [...problems.map((text) => `error    ${text}`), ...warnings.map((text) => `warning  ${text}`)];
  return found.length > 0 ? found : [`ok       ${file}`];
}

function summary(checked: readonly CheckedLevel[]): string {
  const errors = counted(checked.flatMap(({ problems }) => problems).length, "error");
  const warnings = counted(checked.flatMap((level) => level.warnings).length, "warning");
  return `${counted(checked.length, "level")}: ${errors}, ${warnings}.`;
}
