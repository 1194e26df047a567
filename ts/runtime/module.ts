// A module that handles secrets. Every call into it is an operation that passes through ts/runtime/guard.ts.

import { lengthOf } from './arguments.js';
import { guard, type Operation } from './guard.js';
import { type Io, link } from './io.js';
import { createLoader, type Embedded, type Loader } from './loader.js';
import { type KnownAnswers, type Result, testBytes } from './self-test.js';

/** Past this, KangarooTwelve hashes a tree, and past twice this a message comes in pieces: other code runs. */
const SHORT_MESSAGE = 8192;
const LONG_EXAMPLE = 2 * SHORT_MESSAGE + 200;

/** An operation whose first argument is a message, which its example is given. */
export interface Hashing<Exports, Args extends unknown[], Output extends Result> {
  run(io: Io<Exports>, message: Uint8Array, ...args: Args): Output;
  example(seed: number, io: Io<Exports>, message: Uint8Array): [...NoInfer<Args>];
}

/** Each method takes the name of an operation's known answers, and gives the operation as a function. */
export interface GuardedModule<Exports> {
  guard<Args extends unknown[], Output extends Result>(
    name: string,
    operation: Operation<Exports, Args, Output>,
  ): (...args: Args) => Output;
  guardHashing<Args extends unknown[], Output extends Result>(
    name: string,
    operation: Hashing<Exports, Args, Output>,
  ): (message: Uint8Array, ...args: Args) => Output;
  /** How many back ends have been disabled. What was derived before this last grew is not to be trusted. */
  faults(): number;
}

export function createModule<Exports extends object, Backend extends string>(
  embedded: Embedded,
  known: KnownAnswers,
): GuardedModule<Exports> & Pick<Loader<unknown, Backend>, 'init' | 'backend'> {
  const loader = createLoader<Io<Exports>, Backend>(embedded, link);

  function guardHashing(name: string, { run, example }: Hashing<Exports, unknown[], Result>) {
    const onMessagesOf = (length: number, suffix: string) =>
      guard(loader, known, name + suffix, {
        run,
        example(seed, io) {
          const message = testBytes(~seed, length);
          return [message, ...example(seed, io, message)];
        },
      });
    const [short, long] = [onMessagesOf(32, ''), onMessagesOf(LONG_EXAMPLE, ', long')];
    return (message: Uint8Array, b: unknown, c: unknown, d: unknown) =>
      (lengthOf(message) > SHORT_MESSAGE ? long : short)(message, b, c, d);
  }

  return {
    guard: guard.bind(undefined, loader, known) as GuardedModule<Exports>['guard'],
    guardHashing: guardHashing as GuardedModule<Exports>['guardHashing'],
    faults: loader.faults,
    init: loader.init,
    backend: loader.backend,
  };
}
