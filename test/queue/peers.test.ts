import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";

/** A project that has the built package and its dependencies, but none of its optional peers. */
function bareProject() {
  const project = mkdtempSync(join(tmpdir(), "tilefall-peers-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const modules = join(project, "node_modules");
  mkdirSync(modules);
  for (const name of ["dist", "package.json"]) cpSync(name, join(modules, "tilefall", name), { recursive: true });
  for (const name of Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies)) {
    mkdirSync(dirname(join(modules, name)), { recursive: true });
    symlinkSync(realpathSync(join("node_modules", name)), join(modules, name), "junction");
  }
  return project;
}

it.each(["require", "await import"])("says what to install for a queue, while threads work: %s", (load) => {
  const script = `(async () => {
    const run = [{ preset: "shaped" }, { bot: "random", games: 1, seed: 1, redis: "redis://127.0.0.1:1" }];
    console.log((await (${load}("tilefall/node")).simulateParallel(...run)).games);
    await (${load}("tilefall/queue")).simulateOnQueue(...run).catch(({ code, message }) => console.log(code, message));
  })()`;
  const env = { ...process.env, NODE_PATH: "" };
  const printed = execFileSync(process.execPath, ["-e", script], { cwd: bareProject(), env, encoding: "utf8" });
  expect(printed).toMatch(/^1\nmissing-package .*"npm install bullmq ioredis"/);
});
