import { extname, join } from "node:path";
import { build, type Rolldown } from "vite";
import site from "../vite.config.js";
import type { Reply, Routes } from "./http.js";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Builds the folder `page` in memory, and gives a route for each file. A real site would build it ahead of time. */
export async function buildPage(): Promise<Routes> {
  const { output } = (await build({
    configFile: false,
    root: join(import.meta.dirname, "page"),
    resolve: site.resolve,
    logLevel: "warn",
    build: { write: false },
  })) as Rolldown.RolldownOutput;
  return Object.fromEntries(
    output.map((file) => {
      const type = TYPES[extname(file.fileName)] ?? "application/octet-stream";
      const reply: Reply = [200, file.type === "chunk" ? file.code : file.source, type];
      return [`GET /${file.fileName.replace("index.html", "")}`, () => reply];
    }),
  );
}
