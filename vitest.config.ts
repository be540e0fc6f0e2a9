import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const src = fileURLToPath(new URL("src", import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^tilefall$/, replacement: `${src}/index.ts` },
      { find: /^tilefall\/(\w+)$/, replacement: `${src}/$1/index.ts` },
    ],
  },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: "unit", include: ["test/**/*.test.ts"], exclude: ["test/system/**"] } },
      // These need programs that npm does not install: a browser, Redis, other JavaScript engines. On a busy
      // machine those can miss a deadline, so a test gets a second try.
      {
        extends: true,
        test: { name: "system", include: ["test/system/**/*.test.ts"], fileParallelism: false, retry: 1 },
      },
    ],
  },
});
