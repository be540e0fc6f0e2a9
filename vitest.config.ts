import { configDefaults, defineConfig } from "vitest/config";
import { compiled } from "./test/support/compiled.js";
import { PATIENCE } from "./test/system/support/patience.js";

/** These play thousands of games, or compile and start many programs. Without them, `npm test` stays quick. */
const slow = [
  "test/bots/{expert,ladder}.test.ts",
  "test/cli/commands/{calibrate,generate,import,play,playtest,verify}.test.ts",
  "test/cli/files/destinations.test.ts",
  "test/examples/{levels,tiled}.test.ts",
  "test/generate/start-options.test.ts",
  "test/host/real-time.test.ts",
  "test/node/simulate-parallel.test.ts",
  "test/package/{build,docs}.test.ts",
  "test/properties/{bot-move,hosted}.test.ts",
  "test/testing/arbitraries.test.ts",
  "test/timeline/games.test.ts",
];

export default defineConfig({
  resolve: {
    alias: [
      { find: /^tilefall$/, replacement: `${compiled}/index.js` },
      { find: /^tilefall\/(\w+)$/, replacement: `${compiled}/$1/index.js` },
      { find: /^(\.\.\/)+src\//, replacement: `${compiled}/` },
    ],
  },
  test: {
    globalSetup: "test/support/compile-source.ts",
    server: { deps: { external: [/\/\.compiled\//] } },
    forceRerunTriggers: [...configDefaults.forceRerunTriggers, "**/src/**"],
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/system/**", ...slow],
          // The files of a worker share the library, which is then loaded and optimized once.
          isolate: false,
          // Each of the many Node processes would read these certificates as it starts, and none goes online.
          env: { NODE_EXTRA_CA_CERTS: "" },
        },
      },
      {
        extends: true,
        // The properties run here once more, for twice as long.
        test: { name: "slow", include: [...slow, "test/properties/*.test.ts"], env: { PROPERTY_SCALE: "2" } },
      },
      // These need programs that npm does not install: a browser, Redis, other JavaScript engines.
      {
        extends: true,
        test: {
          name: "system",
          include: ["test/system/**/*.test.ts"],
          globalSetup: ["test/system/support/pack.ts", "test/system/support/build-site.ts"],
          // One file waits much of the time, and more than two browsers starve each other.
          maxWorkers: 2,
          expect: { poll: { timeout: PATIENCE } },
          testTimeout: 3 * PATIENCE,
        },
      },
    ],
  },
});
