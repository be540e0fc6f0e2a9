// What a thread starts from, built as CommonJS. The pool would `require` an ES module, and Node aborts the whole process
// if a thread is ended in the middle of that. An `import` is safe to interrupt.
import { pathToFileURL } from "node:url";
import type { GenerateTask, GenerateOutcome } from "./generate-task.js";
import { builtFile } from "./installed.js";
import type { PlayOutcome } from "./outcome.js";
import type * as Thread from "./thread.js";

const loading = import(pathToFileURL(builtFile("thread.js")).href) as Promise<typeof Thread>;

export async function playTask(task: Thread.PlayTask): Promise<PlayOutcome> {
  return (await loading).playTask(task);
}

export async function generateTask(task: GenerateTask): Promise<GenerateOutcome> {
  return (await loading).generateTask(task);
}
