import type { Subcommand } from "../command.js";
import { EXIT, Failure } from "../failure.js";
import { shared, type SharedOptions } from "../options.js";
import { counted, print, tell } from "../output.js";
import { REDIS_VARIABLE, redisFromEnvironment } from "../redis-url.js";
import { onStop } from "../signals.js";

/** `tilefall worker`: plays the games that `playtest --redis` sends, until a signal stops it. */
export const worker: Subcommand<SharedOptions & { readonly redis?: string }> = {
  name: "worker",
  define: (command) =>
    command
      .description("play the games that playtest --redis sends, until stopped")
      .option("--redis <url>", `a Redis server, such as redis://localhost:6379 (default: $${REDIS_VARIABLE})`)
      .addOption(shared.mechanics())
      .addOption(shared.threads()),

  async run(_, { redis = redisFromEnvironment(), mechanics, threads }) {
    if (redis === undefined) throw new Failure(`a worker needs a Redis server. Give --redis or set ${REDIS_VARIABLE}`);
    const { startWorker } = await import("../../queue/index.js");
    let played = 0;
    const running = await startWorker({
      redis,
      mechanics,
      threads,
      onJob: (games) => (played += games),
      onError: ({ message }) => tell([message]),
    });
    const stopped = new Promise(onStop);
    print(["Ready, and waiting for games. Ctrl-C stops this worker."]);
    await stopped;
    await running.close();
    print([`Stopped after ${counted(played, "game")}.`]);
    return EXIT.fine;
  },
};
