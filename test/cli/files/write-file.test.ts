import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:net";
import { expect, it, onTestFinished } from "vitest";
import { checkWritable, writeFile } from "../../../src/cli/files/write-file.js";
import { folder } from "../support.js";

it("replaces a file in one step, so a reader that has it open sees the old content whole", () => {
  const { root, path } = folder({ "out.json": "old" });
  const reader = fs.openSync(path("out.json"), "r");
  writeFile(path("out.json"), "new content");
  expect(fs.readFileSync(reader, "utf8")).toBe("old");
  fs.closeSync(reader);
  expect(fs.readFileSync(path("out.json"), "utf8")).toBe("new content");
  expect(fs.readdirSync(root)).toEqual(["out.json"]);
});

it.skipIf(process.platform === "win32")("writes through a link, and keeps a file private", () => {
  const { path } = folder({ "real.json": "old" });
  fs.chmodSync(path("real.json"), 0o600);
  fs.symlinkSync(path("real.json"), path("link.json"));
  writeFile(path("link.json"), "new");
  expect(fs.readFileSync(path("real.json"), "utf8")).toBe("new");
  expect(fs.statSync(path("real.json")).mode & 0o777).toBe(0o600);
});

it.skipIf(process.platform === "win32")("writes through links to a file that is not there yet, and keeps them", () => {
  const { path } = folder();
  fs.mkdirSync(path("a/b"), { recursive: true });
  fs.symlinkSync("a/b", path("shortcut"));
  fs.symlinkSync("../second.json", path("a/b/first.json"));
  fs.symlinkSync("real.json", path("a/second.json"));
  const link = path("shortcut/first.json");
  expect(() => checkWritable([link, path("a/real.json")])).toThrow(/already uses/);
  writeFile(link, "new");
  expect([fs.readFileSync(path("a/real.json"), "utf8"), fs.lstatSync(link).isSymbolicLink()]).toEqual(["new", true]);

  fs.symlinkSync("no/folder.json", path("astray.json"));
  fs.symlinkSync("loop.json", path("loop.json"));
  expect(() => checkWritable([path("astray.json")])).toThrow(/no such file or folder/);
  expect(() => checkWritable([path("loop.json")])).toThrow(/circle/);
});

it("finds out early what cannot be written, and leaves nothing behind", () => {
  const { root, path } = folder({ "level.json": "{}" });
  expect(() => checkWritable([path("no/out.json")])).toThrow(/no such file or folder/);
  expect(() => checkWritable([path("level.json/out.json")])).toThrow(/not a folder|no such file/);
  expect(() => checkWritable([root])).toThrow(/is a folder/);
  expect(() => checkWritable([path("level.json")], [path("level.json")])).toThrow(/already uses/);
  expect(() => checkWritable([path("a"), path("a")])).toThrow(/already uses/);
  checkWritable([path("out.json"), undefined], [path("level.json")]);
  expect(fs.readdirSync(root)).toEqual(["level.json"]);
});

it.skipIf(process.platform === "win32")("keeps a file's owner, and its mode whatever the umask", () => {
  const { path } = folder({ "out.json": "old" });
  if (process.getuid() === 0) fs.chownSync(path("out.json"), 1234, 5678);
  fs.chmodSync(path("out.json"), 0o666);
  const { mode, uid, gid } = fs.statSync(path("out.json"));
  writeFile(path("out.json"), "new");
  expect(fs.statSync(path("out.json"))).toMatchObject({ mode, uid, gid });
});

it("knows a file by all its hard links, and writes to them all", () => {
  const { path } = folder({ "one.json": "old and long" });
  fs.linkSync(path("one.json"), path("two.json"));
  expect(() => checkWritable([path("two.json")], [path("one.json")])).toThrow(/already uses/);
  expect(() => checkWritable([path("one.json"), path("two.json")])).toThrow(/already uses/);
  writeFile(path("two.json"), "new");
  expect(fs.readFileSync(path("one.json"), "utf8")).toBe("new");
});

it.skipIf(process.platform === "win32")("refuses a socket before the run", async () => {
  const { path } = folder();
  const server = createServer().listen(path("socket"));
  await once(server, "listening");
  onTestFinished(() => void server.close());
  expect(() => checkWritable([path("socket")])).toThrow(/cannot write .*socket/);
});
