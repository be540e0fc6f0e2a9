import { Failure, toFailure } from "../failure.js";
import { writeFile } from "./write-file.js";

/** Saves the files of a run. Each is tried, so that one that fails does not cost the others. */
export class Saver {
  /** A line to print for each file that was written. */
  readonly saved: string[] = [];
  private readonly problems: string[] = [];

  save(path: string, content: string): void {
    try {
      writeFile(path, content);
      this.saved.push(`Saved ${path}`);
    } catch (error) {
      this.problems.push(...toFailure(error).problems);
    }
  }

  throwIfFailed(): void {
    if (this.problems.length > 0) throw new Failure(this.problems);
  }
}
