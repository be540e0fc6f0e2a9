import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import type { WriteStream } from "node:tty";
import type { BotName } from "../../bots/index.js";
import type { GarbageOptions } from "../../duel/options.js";
import type { StartOptions } from "../../index.js";
import { EXIT, Failure } from "../failure.js";
import type { LoadedLevel } from "../load-level.js";
import type { Played } from "../outcome.js";
import { onStop, statusAfter } from "../signals.js";
import { Campaign } from "./campaign.js";
import { inColor, withoutColor } from "./canvas.js";
import { TerminalController } from "./terminal-controller.js";
import { Screen } from "./screen.js";
import { fits, ScreenLayout } from "./screen-layout.js";

const FRAME_MS = 33;
// After a longer gap, such as a laptop's sleep, a game against the clock goes on from where it was.
const LONGEST_GAP_MS = 500;

const SYNONYMS = new Map(
  Object.entries({ w: "up", a: "left", s: "down", d: "right", return: "space", enter: "space", backspace: "u" }),
);

interface TerminalOptions extends Pick<StartOptions, "boosters" | "luck">, GarbageOptions {
  readonly seed: string;
  readonly maxMoves?: number;
  readonly against?: BotName;
  readonly json?: boolean;
}

/** Runs a game until the player quits or a signal comes. However it ends, the terminal is restored and `save` called. */
export async function playInTerminal(
  loaded: LoadedLevel,
  options: TerminalOptions,
  save: (played: Played) => void,
): Promise<{ played: Played; status: number }> {
  const output = findTerminal(options.json ?? false);
  const campaign = new Campaign(loaded, options.seed, options);
  try {
    const status = await interact(new TerminalController(campaign), output, options.maxMoves ?? Infinity);
    return { played: campaign.lastPlayed, status };
  } finally {
    save(campaign.lastPlayed);
  }
}

function findTerminal(json: boolean): WriteStream {
  const advice = "Run it in a terminal, or let a bot play with --bot greedy";
  if (!process.stdin.isTTY) throw new Failure(`play needs a keyboard, but standard input is not a terminal. ${advice}`);
  // With --json, standard output is kept for the result.
  const output = (json ? [process.stderr] : [process.stdout, process.stderr]).find((stream) => stream.isTTY);
  if (output && process.env.TERM !== "dumb") return output;
  throw new Failure(`play has no terminal that it can draw on. ${advice}`);
}

async function interact(controller: TerminalController, output: WriteStream, maxMoves: number): Promise<number> {
  const screen = new Screen(output);
  const layout = new ScreenLayout(process.env.NO_COLOR ? withoutColor : inColor);
  const removers: (() => void)[] = [];
  let timer: NodeJS.Timeout | undefined;
  let over = false;

  try {
    return await new Promise<number>((resolve, reject) => {
      const finish = (status: number): void => {
        over = true;
        resolve(status);
      };
      /** Runs `action`, and then brings the screen and the timer up to date. */
      const step = (action: () => void): void => {
        // Keys that arrive in one burst are all delivered, also those after a quit.
        if (over) return;
        try {
          // Taken before drawing, or the clock would lose the time that each frame takes.
          const began = performance.now();
          action();
          if (controller.session.state.movesPlayed >= maxMoves) finish(EXIT.fine);
          screen.show(layout.draw(controller, screen.size));
          if (controller.needsFrames && fits(screen.size)) timer ??= setTimeout(frame, FRAME_MS, began);
        } catch (error) {
          over = true;
          reject(error instanceof Error ? error : new Error(String(error)));
        }
      };
      const frame = (since: number): void => {
        timer = undefined;
        step(() => controller.wait(Math.min(performance.now() - since, LONGEST_GAP_MS)));
      };
      const listen = (emitter: NodeJS.EventEmitter, event: string, action: (...args: never[]) => void): void => {
        const listener = (...args: unknown[]): void => step(() => action(...(args as never[])));
        emitter.on(event, listener);
        removers.push(() => emitter.off(event, listener));
      };
      const suspend = (): void => {
        controller.paused = controller.session.isRealTime;
        screen.leave();
        // In raw mode the terminal does not send this signal itself. The call returns when the shell resumes the game.
        process.kill(0, "SIGTSTP");
        screen.enter();
      };

      // Node would wait half a second to tell Esc from the start of an arrow key.
      emitKeypressEvents(process.stdin, { escapeCodeTimeout: 80 } as unknown as Interface);
      listen(process.stdin, "keypress", (text: string | undefined, { name = text ?? "", ctrl }: Key) => {
        if (ctrl && name === "c") finish(statusAfter("SIGINT"));
        else if (name === "q" || (ctrl && name === "d")) finish(EXIT.fine);
        else if (ctrl && name === "z" && process.platform !== "win32") suspend();
        else if (ctrl) screen.clear();
        else if (fits(screen.size)) controller.press(SYNONYMS.get(name) ?? name);
      });
      listen(process.stdin, "end", () => finish(EXIT.fine));
      // This listener is never removed: on a terminal that has gone, leaving raw mode is an error too.
      process.stdin.on("error", () => finish(statusAfter("SIGHUP")));
      listen(output, "resize", () => screen.clear());
      removers.push(onStop((signal) => finish(statusAfter(signal))));
      // A mechanic may throw from a timer of its own, or call process.exit.
      const leave = (): void => screen.leave();
      process.on("exit", leave);
      removers.push(() => process.off("exit", leave));
      step(() => screen.enter());
    });
  } finally {
    clearTimeout(timer);
    screen.leave();
    process.stdin.pause();
    for (const remove of removers) remove();
  }
}
