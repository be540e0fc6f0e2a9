#!/usr/bin/env node
import { EXIT } from "./failure.js";
import { run } from "./program.js";

// A reader such as `head` may leave early. The command still finishes, so its files and exit status are right.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE" || error.code === "EIO") return;
    if (stream === process.stdout) process.stderr.write(`tilefall: cannot write the output: ${error.message}\n`);
    process.exit(EXIT.badInput);
  });
}

process.exitCode = await run(process.argv.slice(2));
