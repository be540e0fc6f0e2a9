import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

/** A folder with a JSON file for each room. Only its owner may read them, since they hold the secrets. */
export class Saves {
  constructor(private readonly folder: string) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  }

  /** A file that cannot be read, or that `restore` throws on, is reported and left as it is. */
  readAll(restore: (id: string, saved: unknown) => void): void {
    for (const name of readdirSync(this.folder).filter((each) => each.endsWith(".json"))) {
      const path = join(this.folder, name);
      try {
        restore(basename(name, ".json"), JSON.parse(new TextDecoder().decode(readFileSync(path))));
      } catch (error) {
        console.error(`${path} cannot be restored, and is left as it is. ${String(error)}`);
      }
    }
  }

  /** A rename is atomic, so a server that is killed leaves the old save or the new one, and never half of one. */
  write(id: string, saved: unknown): void {
    const path = this.pathOf(id);
    writeFileSync(`${path}.tmp`, JSON.stringify(saved), { mode: 0o600 });
    renameSync(`${path}.tmp`, path);
  }

  remove(id: string): void {
    for (const ending of ["", ".tmp"]) rmSync(this.pathOf(id) + ending, { force: true });
  }

  private pathOf(id: string): string {
    return join(this.folder, `${id}.json`);
  }
}
