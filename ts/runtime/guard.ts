// Guards an operation against an engine that compiles it wrongly. docs/security.md says what this catches.
//
// Three things count as a fault of the engine: a trap, which is how a module reports a product that is off the curve;
// an impossible result; and a failed self-test. The instance is then wiped, and the call starts again on another.
// Any other error wipes the instance too, but reaches the caller and counts against nothing.

import { isTrap, WrongResult } from './errors.js';
import type { Io } from './io.js';
import type { Loader } from './loader.js';
import type { Result } from './operation.js';
import { checksum, type KnownAnswers, type TestedOperation } from './self-test.js';

/** Some faults appear only in a later compiler tier, so an operation runs a self-test after every so many calls. */
export const SELF_TEST_INTERVAL = 64;

export function guard(
  { instance, reportTrap, disable }: Pick<Loader<Io, string>, 'instance' | 'reportTrap' | 'disable'>,
  answers: KnownAnswers,
  { label, run, testArguments, itemsPerCall }: TestedOperation,
): (args: unknown[]) => Result {
  let tests: { args: unknown[]; sum: number }[] = [];
  let testedOn: symbol | undefined;
  let callsUntilTest = 0;
  let turn = 0;

  function runTest(io: Io): void {
    const { args, sum } = tests[turn];
    if (checksum(run(io, args), sum) !== answers[label][turn][1])
      throw new WrongResult(`the operation "${label}" failed its self-test`);
  }

  /** Runs all the tests on a new instance, and after that one at a time, in turn. */
  function selfTest(io: Io): void {
    if (testedOn === io.id) {
      turn = (turn + 1) % tests.length;
      runTest(io);
    } else {
      tests = answers[label]
        .map(([seed]) => testArguments(seed, io))
        .map((args) => ({ args, sum: checksum(args) }));
      for (turn = 0; turn < tests.length; turn++) runTest(io);
      testedOn = io.id;
    }
    callsUntilTest = SELF_TEST_INTERVAL;
  }

  return (args) => {
    // Each round uses up a retry or a back end, and `instance` throws when none is left.
    for (;;) {
      const io = instance();
      try {
        io.interrupted = true;
        if (testedOn !== io.id) selfTest(io);
        const result = run(io, args);
        callsUntilTest -= itemsPerCall === undefined ? 1 : 1 + (args[0] as unknown[]).length / itemsPerCall;
        if (callsUntilTest <= 0) selfTest(io);
        io.interrupted = false;
        return result;
      } catch (error) {
        io.wipe();
        if (isTrap(error)) reportTrap(error);
        else if (error instanceof WrongResult) disable(error);
        else throw error;
      }
    }
  };
}
