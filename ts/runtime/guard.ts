// One operation of a module, guarded against an engine that compiles it wrongly.
//
// A trap, which is how the module reports a product off the curve, or a wrong answer to a known-answer test
// disables the back end, and the call starts again on the next. docs/security.md says what this catches.

import { isOutOfMemory, isStackOverflow } from './errors.js';
import type { Io } from './io.js';
import type { Loader } from './loader.js';
import { checksum, type KnownAnswers, type Result } from './self-test.js';

/** Faults come with later compiler tiers, so an operation answers a known-answer test after every so many calls. */
const CHECK_INTERVAL = 64;

/** One call into the module, on at most four checked arguments. It refuses by its result, and never throws. */
export interface Operation<Exports, Args extends unknown[], Output extends Result> {
  run(io: Io<Exports>, ...args: Args): Output;
  /** The question with this seed. Seeds 0 and 1 are always asked, so a test must fail on one of them. */
  example(seed: number, io: Io<Exports>): [...NoInfer<Args>];
  /** For how many calls this one counts, where that is not one. */
  weight?(first: NoInfer<Args>[0]): number;
}

export function guard<Exports extends object>(
  { instance, disable }: Pick<Loader<Io<Exports>, string>, 'instance' | 'disable'>,
  known: KnownAnswers,
  name: string,
  { run, example, weight }: Operation<Exports, unknown[], Result>,
): (...args: unknown[]) => Result {
  let questions: { args: unknown[]; sum: number }[] = [];
  let checkedOn: symbol | undefined;
  let untilCheck = 0;
  let turn = 0;

  function ask(io: Io<Exports>, index: number): void {
    const { args, sum } = questions[index];
    if (checksum(run(io, ...args), sum) !== known[name][index][1])
      throw new Error(`the operation "${name}" gave a wrong answer to a known-answer test`);
  }

  /** Asks a new instance every question, and after that one at a time. */
  function selfTest(io: Io<Exports>): void {
    if (checkedOn === io.id) {
      turn = (turn + 1) % questions.length;
      ask(io, turn);
    } else {
      questions = known[name]
        .map(([seed]) => example(seed, io))
        .map((args) => ({ args, sum: checksum(args) }));
      for (turn = 0; turn < questions.length; turn++) ask(io, turn);
      checkedOn = io.id;
    }
    untilCheck = CHECK_INTERVAL;
  }

  // A fixed number of arguments spares each call an array.
  return (a, b, c, d) => {
    // Each round uses up a back end, and `instance` throws when none is left.
    for (;;) {
      const io = instance();
      try {
        io.interrupted = true;
        if (checkedOn !== io.id) selfTest(io);
        const result = run(io, a, b, c, d);
        untilCheck -= weight === undefined ? 1 : weight(a);
        if (untilCheck <= 0) selfTest(io);
        io.interrupted = false;
        return result;
      } catch (error) {
        io.wipe();
        if (isStackOverflow(error) || isOutOfMemory(error)) throw error;
        disable(error);
      }
    }
  };
}
