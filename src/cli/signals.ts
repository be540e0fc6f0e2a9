import { constants } from "node:os";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** The exit status that a shell expects of a program stopped by a signal. */
export function statusAfter(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

/**
 * Calls `action` for the first signal that asks the command to stop. A second one ends the process as usual. Returns a
 * way to cancel.
 */
export function onStop(action: (signal: NodeJS.Signals) => void): () => void {
  const cancel = (): void => STOP_SIGNALS.forEach((signal) => process.off(signal, listener));
  const listener = (signal: NodeJS.Signals): void => {
    cancel();
    action(signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, listener);
  return cancel;
}
