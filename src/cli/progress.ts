import { SingleBar } from "cli-progress";
import { figure, shorten } from "./output.js";

/** A bar for games played or levels made, with the time left. It shows only where standard error is a terminal. */
export class Progress {
  private readonly bar: SingleBar;
  private title = "";

  constructor(count: number, unit = "games") {
    this.bar = new SingleBar({
      clearOnComplete: true,
      barsize: 20,
      // Enough updates to be steady, and few enough to follow a level that is slower than the last.
      etaBuffer: 20,
      // Cuts a long line instead of changing a mode of the terminal, which would have to be restored.
      linewrap: true,
      format: ({ barsize = 0 }, { progress, value, total, eta }) => {
        const bar = "█".repeat(Math.round(progress * barsize)).padEnd(barsize, "░");
        const left = value > 0 && Number.isFinite(eta) ? `  ${duration(eta)} left` : "";
        return `${bar} ${figure(value)}/${figure(total)} ${unit}${left}  ${this.title}`;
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
