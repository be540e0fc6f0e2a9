import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";
import { folderSlash } from "./folder-slash.js";

const root = import.meta.dirname;
const src = join(root, "../src");

// index.html is the playground. Any folder with an index.html of its own is a further page.
const pageIn = (folder: string): string => join(root, folder, "index.html");
const folders = readdirSync(root).filter((name) => name !== "dist" && existsSync(pageIn(name)));
const pages = [".", ...folders].map(pageIn);

export default defineConfig({
  root,
  // Relative addresses let the built site live in any folder of any static host.
  base: "./",
  appType: "mpa",
  plugins: [folderSlash(folders)],
  resolve: {
    // In a project of your own, `npm install tilefall` takes the place of these.
    alias: [
      { find: /^tilefall$/, replacement: `${src}/index.ts` },
      { find: /^tilefall\/(\w+)$/, replacement: `${src}/$1/index.ts` },
    ],
  },
  server: { host: "127.0.0.1", fs: { allow: [join(root, "..")] } },
  preview: { host: "127.0.0.1" },
  worker: { format: "es" },
  // Phaser alone is well over the default limit.
  build: { rolldownOptions: { input: pages }, chunkSizeWarningLimit: 2000 },
});
