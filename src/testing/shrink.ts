import type { TestCase } from "./test-case.js";

/** Each attempt plays a whole game, and a fault that needs a long one would otherwise take minutes to report. */
const MAX_ATTEMPTS = 300;
const SMALL_SEEDS = [0, 1, 2, 3, 4];

/**
 * The failure of the simplest test case that is found to fail. A failure's test case ends at the move that failed.
 * fast-check's own shrinking cannot know that, and would spend most of its attempts on moves that are never reached.
 */
export function shrink<Failure extends { readonly testCase: TestCase }>(
  failure: Failure,
  attempt: (testCase: TestCase) => Failure | undefined,
): Failure {
  let candidates = simplerCases(failure.testCase);
  for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
    const next = candidates.next();
    if (next.done) break;
    const simpler = attempt(next.value);
    if (!simpler) continue;
    failure = simpler;
    candidates = simplerCases(failure.testCase);
  }
  return failure;
}

function* simplerCases({ seed, choices }: TestCase): Generator<TestCase, void> {
  for (const small of SMALL_SEEDS) if (small < seed) yield { seed: small, choices };
  for (let size = choices.length; size > 0; size >>= 1) {
    for (let start = 0; start < choices.length; start += size) {
      yield { seed, choices: [...choices.slice(0, start), ...choices.slice(start + size)] };
    }
  }
  for (const [index, choice] of choices.entries()) {
    if (choice !== 0) yield { seed, choices: choices.map((other, at) => (at === index ? 0 : other)) };
  }
}
