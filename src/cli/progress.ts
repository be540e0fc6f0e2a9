import { SingleBar } from "cli-progress";
import { figure, shorten } from "./output.js";
import { cutToWidth } from "./text-width.js";

const LONGEST_BAR = 20;

/**
 * A terminal may draw an emoji wider than it should, so cutting the line is not enough, and wrapping is turned off. It
 * is turned on again in the same write, which leaves nothing to restore if the command is killed.
 */
const unwrapped = (line: string): string => `\x1b[?7l${line}\x1b[?7h`;

/** A bar for games played or levels made, with the time left. It shows only where standard error is a terminal. */
export class Progress {
  private readonly bar: SingleBar;
  private title = "";

  constructor(count: number, unit = "games") {
    this.bar = new SingleBar({
      clearOnComplete: true,
      // Enough updates to be steady, and few enough to follow a level that is slower than the last.
      etaBuffer: 20,
      // Otherwise the library cuts the line itself, by code units and not by columns.
      linewrap: false,
      format: (_, { progress, value, total, eta, maxWidth }) => {
        const size = Math.min(LONGEST_BAR, Math.floor(maxWidth / 4));
        const bar = "█".repeat(Math.round(progress * size)).padEnd(size, "░");
        const left = value > 0 && Number.isFinite(eta) ? `  ${duration(eta)} left` : "";
        const line = `${bar} ${figure(value)}/${figure(total)} ${unit}${left}  ${this.title}`;
        // The last column stays free, or erasing the rest of the line would erase what is in it.
        return unwrapped(cutToWidth(line.trimEnd(), maxWidth - 1));
      },
    });
    if (process.stderr.isTTY && process.env.TERM !== "dumb") this.bar.start(count, 0);
  }

  /** Returns the `onProgress` of one run. `extraGames` are those that the bar did not count on. */
  follow(title: string, extraGames = 0): (done: number) => void {
    this.title = shorten(title, 24);
    this.bar.setTotal(this.bar.getTotal() + extraGames);
    let counted = 0;
    return (done) => {
      this.bar.increment(done - counted);
      counted = done;
    };
  }

  stop(): void {
    this.bar.stop();
  }
}

function duration(seconds: number): string {
  if (seconds < 90) return `${seconds} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${figure(seconds / 3600, 1)} h`;
}
