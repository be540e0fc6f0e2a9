// The command as a shell runs it: with redirections, limits, and as a user who does not own the file.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { pathToFileURL } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import { compiled } from "../../support/compiled.js";
import { folder, QUICK_CLI } from "../support.js";

const isRoot = process.getuid?.() === 0;
const NOBODY = 65534;
const PLAYTEST = "playtest sameGame --bot random --games 2 --threads 1";
const PLAY = "play sameGame --bot random --seed 1";

function shell(files = {}) {
  const made = folder(files);
  const tilefall = `tilefall() { "${process.execPath}" "${QUICK_CLI}" "$@"; }`;
  return {
    ...made,
    read: (name: string) => fs.readFileSync(made.path(name), "utf8"),
    sh: (line: string) => spawnSync("sh", ["-c", `${tilefall}; ${line}`], { cwd: made.root, encoding: "utf8" }),
  };
}

/** Checks and writes a file in a process that is not root. It gives up root only once it has loaded the code. */
function writeAsUser(path: string, length: number, limit = "") {
  const script = `
    const { checkWritable, writeFile } = await import("${pathToFileURL(`${compiled}/cli/files/write-file.js`)}");
    if (${isRoot}) { process.setgroups([]); process.setgid(${NOBODY}); process.setuid(${NOBODY}); }
    try {
      checkWritable([process.argv[1]]);
      console.log("checked");
      writeFile(process.argv[1], "n".repeat(${length}));
      console.log("written");
    } catch (error) {
      console.log(error.message);
    }`;
  const command = [process.execPath, "--input-type=module", "-e", script, path];
  return spawnSync("sh", ["-c", `${limit}\nexec "$@"`, "sh", ...command], { encoding: "utf8" }).stdout.trim();
}

describe.skipIf(process.platform !== "linux")("a descriptor", () => {
  it.each([
    "/dev/stdout >> log",
    "/dev/stderr 2>> log",
    "/dev/fd/3 3>> log",
    "/proc/self/fd/3 3>> log",
    "/proc/thread-self/fd/3 3>> log",
    "link >> log",
    "log >> log",
  ])("is added to: --out %s", (target) => {
    const { sh, read, path } = shell({ log: "earlier\n" });
    fs.symlinkSync("/dev/stdout", path("link"));
    expect(sh(`tilefall ${PLAY} --out ${target}`).status).toBe(0);
    expect(read("log")).toMatch(/^earlier\n\{"format".*\}\n/);
  });

  it("of another process is added to", () => {
    const { sh, read } = shell({ log: "earlier\n" });
    expect(sh(`exec 3>> log; tilefall ${PLAY} --out /proc/$$/fd/3; echo later >&3`).status).toBe(0);
    expect(read("log")).toMatch(/^earlier\n\{"format".*\}\nlater\n$/);
  });

  it("gets everything in order, be it a file, a pipe or a socket", () => {
    const { sh, read } = shell();
    const command = `{ echo before; tilefall ${PLAYTEST} --csv /dev/stdout --html /dev/fd/3 3>&1; echo after; }`;
    sh(`${command} > log`);
    expect(read("log")).toMatch(/^before\nLevel [^]*\nsameGame,[^]*<\/html>\s*Saved.*\nSaved.*\nafter\n$/);
    expect([sh(`${command} | cat`).stdout, sh(command).stdout]).toEqual([read("log"), read("log")]);
  });

  it("is no level that generate must keep", () => {
    const { sh, read } = shell({ log: "earlier\n" });
    const brief = "blast --size 5x5 --kinds none --bot random";
    expect(sh(`tilefall generate ${brief} --out /dev/stdout --html /dev/stdout >> log`).stderr).toBe("");
    expect(read("log")).toMatch(/^earlier\n\{\n {2}"preset"[^]*<\/html>/);
  });

  it("is refused before the run if it is not open for writing, although Node may use its number", () => {
    const { sh, read } = shell({ log: "earlier\n" });
    for (const target of ["/dev/stdin < log", "/dev/fd/3", "/dev/fd/5", "/dev/fd/7", "/dev/fd/8", "/dev/fd/999"]) {
      const { status, stdout, stderr } = sh(`tilefall ${PLAY} --out ${target}`);
      expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(/not open for writing/)]);
    }
    expect(read("log")).toBe("earlier\n");
  });

  it("is no level of the folder that the shell has made it in", () => {
    const { sh, read } = shell({ "level.json": '{"preset":"saga"}' });
    expect(sh("tilefall check . --json > report.json").status).toBe(0);
    expect(JSON.parse(read("report.json"))).toHaveLength(1);
  });

  it("is refused if it is on an input, or on a file that another output replaces", () => {
    const { sh, read } = shell({ "level.json": '{"preset":"saga"}' });
    expect(sh("tilefall solve level.json --out /dev/stdout >> level.json").stderr).toMatch(/already uses/);
    expect(sh(`tilefall ${PLAYTEST} level.json --csv /dev/stdout >> level.json`).stderr).toMatch(/already uses/);
    expect(sh(`tilefall ${PLAYTEST} --csv /dev/fd/3 --html page 3> page`).stderr).toMatch(/already uses/);
    expect(read("level.json")).toBe('{"preset":"saga"}');
  });
});

describe.skipIf(process.platform !== "linux")("a pipe or a device", () => {
  it("is opened once, so its reader gets the file", () => {
    const { sh, read, path } = shell();
    sh(`mkfifo pipe; cat pipe > copy & tilefall ${PLAY} --out pipe || kill $!; wait`);
    expect([JSON.parse(read("copy")).seed, fs.statSync(path("pipe")).isFIFO()]).toEqual(["1", true]);
  });

  it("that fails loses neither the result nor the other file", () => {
    const { sh, read } = shell();
    const failed = (printed) => ({
      status: 2,
      stdout: expect.stringMatching(printed),
      stderr: "tilefall: cannot write /dev/full: the disk is full\n",
    });
    expect(sh(`tilefall ${PLAYTEST} --csv /dev/full --html page`)).toMatchObject(failed(/^Level[^]*\nSaved page\n$/));
    expect(read("page")).toMatch(/<\/html>/);
    expect(sh(`tilefall ${PLAY} --out /dev/full`)).toMatchObject(failed(/Seed: 1\n$/));
    expect(sh("tilefall solve sameGame --nodes 10 --out /dev/full")).toMatchObject(failed(/1\. tap[^]*Seed: 1\n$/));
  });
});

describe.skipIf(process.platform === "win32")("a user who is not root", () => {
  function fileIn(folderMode: number, fileMode: number, old = "old content") {
    const { root, path } = folder();
    const [inner, file] = [path("inner"), path("inner/out")];
    fs.chmodSync(root, 0o755);
    fs.mkdirSync(inner);
    fs.writeFileSync(file, old);
    fs.chmodSync(file, fileMode);
    fs.chmodSync(inner, folderMode);
    onTestFinished(() => fs.chmodSync(inner, 0o755));
    const look = () => {
      const { mode, uid, gid } = fs.statSync(file);
      return { mode, uid, gid, names: fs.readdirSync(inner), content: fs.readFileSync(file, "utf8") };
    };
    return { file, look };
  }

  it.each([
    ["a sticky folder", 0o1777],
    ["a shared folder", 0o777],
    ["a read-only folder", 0o555],
  ])("changes only the content of a writable file in %s", (_, folderMode) => {
    const { file, look } = fileIn(folderMode, 0o666);
    const before = look();
    for (const length of [3, 5000]) {
      expect(writeAsUser(file, length)).toBe("checked\nwritten");
      expect(look()).toEqual({ ...before, content: "n".repeat(length) });
    }
  });

  it("is refused a read-only file, and a new one in a read-only folder, before the run", () => {
    expect(writeAsUser(fileIn(0o777, 0o444).file, 3)).toMatch(/^cannot write .*: permission denied$/);
    expect(writeAsUser(`${fileIn(0o555, 0o666).file}-new`, 3)).toMatch(/^cannot write .*: permission denied$/);
  });

  it.each([
    [0o777, 10],
    [0o555, 10],
    [0o555, 9000],
  ])("keeps the old content if the new does not fit: folder %i, %i bytes", (folderMode, size) => {
    const { file, look } = fileIn(folderMode, 0o666, "o".repeat(size));
    if (isRoot) fs.chownSync(file, NOBODY, NOBODY);
    const before = look();
    expect(writeAsUser(file, 5000, "ulimit -f 2")).toMatch(/^checked\n.*larger than the system allows$/);
    expect(look()).toEqual(before);
  });
});
