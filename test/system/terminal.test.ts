// Plays the built command in a real terminal, which tmux provides.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { CLI, folder } from "../cli/support.js";

/** Types `tilefall play ...` at a shell, and waits for the game. */
async function play(args: string, files = {}, environment = "") {
  const { root, path, tilefall } = folder({
    ...files,
    // The shell gives way to the game, so the id that it writes down is the game's.
    "game.sh": `echo $$ > pid; ${environment} exec "${process.execPath}" "${CLI}" play ${args}`,
  });
  const env = { ...process.env, NO_COLOR: "", PS1: "$ ", ENV: "" };
  const tmux = (...words: string[]) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", path("socket"), ...words], { encoding: "utf8", env });
  tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", root, "sh -i");
  onTestFinished(() => void tmux("kill-server"));

  const screen = () => tmux("capture-pane", "-p");
  const press = (...keys: string[]) => tmux("send-keys", ...keys);
  const sees = (text: RegExp) => expect.poll(screen).toMatch(text);
  const read = (name: string) => readFileSync(path(name), "utf8");
  const modes = () => tmux("display", "-p", "#{alternate_on} #{cursor_flag} #{wrap_flag}").trim();
  press("stty -g > before; sh game.sh; echo status $?; stty -g > after; echo back in $((1+1))", "Enter");
  await sees(/q quit/);
  expect(modes()).toBe("1 0 0");

  async function isRestored(status: number) {
    await sees(new RegExp(`status ${status}\nback in 2`));
    expect([modes(), read("after")]).toEqual(["0 1 1", read("before")]);
  }
  return { tmux, tilefall, screen, press, sees, read, modes, isRestored };
}

it.each([
  ["q", 0],
  ["C-c", 130],
  ["SIGTERM", 143],
  ["SIGHUP", 129],
])("after %s the terminal is as it was, and the game is saved", async (exit, status) => {
  const { press, sees, read, isRestored, tilefall } = await play("matchThree --seed 1 --out game.json");
  press("h", "h");
  await sees(/Moves +1/);
  if (exit.startsWith("SIG")) process.kill(Number(read("pid")), exit);
  else press(exit);
  await isRestored(status);
  expect(JSON.parse(tilefall("verify", "game.json", "--json").stdout)).toMatchObject({ ok: true, movesPlayed: 1 });
});

it("after a mechanic's error the terminal is as it was, with the message on it", async () => {
  const faulty = 'export default { name: "faulty", afterMove(c) { if (c.movesPlayed > 1) throw new Error("oops"); } };';
  const game = await play("matchThree --seed 1 --mechanics faulty.mjs --out game.json", { "faulty.mjs": faulty });
  game.press("h", "h", "h", "h");
  await game.isRestored(1);
  expect(game.screen()).toMatch(/faulty.*oops/);
  expect(JSON.parse(game.read("game.json")).moves).toHaveLength(1);
});

it("gives the terminal back on Ctrl-Z, and takes it again", async () => {
  const { press, sees, modes } = await play("matchThree --seed 1");
  press("C-z");
  await sees(/back in 2/);
  expect(modes()).toBe("0 1 1");
  press("fg", "Enter");
  await sees(/q quit/);
  press("h", "h");
  await sees(/Moves +1/);
  press("q");
  await sees(/after 1 move/);
});

it("runs sweep by the clock, and the game replays exactly", async () => {
  const level = { preset: "sweep", pieces: ["AA/AA"], clock: { fallTicks: 2, sweepTicks: 3 } };
  const game = await play("level.json --seed 1 --out game.json --json > result", { "level.json": level });
  await game.sees(/Score +[1-9]/);
  game.press("q");
  await game.isRestored(0);
  const { score } = JSON.parse(game.read("result"));
  expect(JSON.parse(game.tilefall("verify", "game.json", "--json").stdout)).toMatchObject({ ok: true, score });
});

it.each([
  ["", true],
  ["NO_COLOR=1", false],
])("with %j in the environment, color is %s", async (environment, colored) => {
  const { tmux } = await play("saga --seed 1", {}, environment);
  expect(tmux("capture-pane", "-p", "-e").includes("\x1b[")).toBe(colored);
});

it("follows the size of the window", async () => {
  const { tmux, sees } = await play("saga --seed 1");
  tmux("resize-window", "-x", "15", "-y", "6");
  await sees(/Too small/);
  tmux("resize-window", "-x", "40", "-y", "16");
  await sees(/Score 0[^]*╰─+╯/);
});

it.each([
  [80, "糖果传奇".repeat(8)],
  [60, "👨‍👩‍👧‍👦🇯🇵🍬".repeat(8)],
  [20, "a long name ".repeat(8)],
])("keeps the progress bar on one line of %i columns", async (columns, name) => {
  const { root, path } = folder({ "level.json": { preset: "sameGame", name } });
  const tmux = (...words: string[]) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", path("socket"), ...words], { encoding: "utf8" });
  const command = `"${process.execPath}" "${CLI}" playtest level.json --bot random --games 1000000 --threads 1`;
  tmux("new-session", "-d", "-x", String(columns), "-y", "10", "-c", root, command);
  onTestFinished(() => void tmux("kill-server"));
  await expect.poll(() => tmux("capture-pane", "-p")).toMatch(/ [1-9][\d,]*\//);
  expect(tmux("capture-pane", "-p", "-S", "-").trimEnd()).toMatch(/^[█░]+ .*$/);
  expect(tmux("display", "-p", "#{wrap_flag}").trim()).toBe("1");
});
