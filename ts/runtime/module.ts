// A module that handles secrets. Every call into it is a declared operation, and passes through guard.ts.

import { lengthOf } from './arguments.js';
import { guard } from './guard.js';
import { type Io, link } from './io.js';
import { createLoader, type Embedded, type Loader } from './loader.js';
import type { Calls, Operations, Result } from './operation.js';
import { type KnownAnswers, type SelfTests, SHORT_MESSAGE, withSelfTests } from './self-test.js';

export interface GuardedModule {
  /**
   * Makes a guarded function of each operation of a table.
   *
   * @param scheme The index that is passed to the exports marked by `perScheme`.
   */
  bind<Table extends Operations>(
    table: Table,
    selfTests: NoInfer<SelfTests<Table>>,
    scheme?: number,
  ): Calls<Table>;
  /** How many faults there have been. A value that was derived before the latest one must be derived again. */
  faults(): number;
}

export function createModule<Backend extends string>(
  embedded: Embedded,
  answers: KnownAnswers,
): GuardedModule & Pick<Loader<unknown, Backend>, 'init' | 'backend'> {
  const loader = createLoader<Io, Backend>(embedded, link);

  function bind<Table extends Operations>(table: Table, selfTests: SelfTests<Table>, scheme = 0) {
    const variantsOf = withSelfTests(table, selfTests, scheme);
    const calls = Object.keys(table).map((name) => {
      // The guards are made on first use, so that importing an entry does little work.
      let guards: ((args: unknown[]) => Result)[] | undefined;
      const call = (...args: unknown[]) => {
        guards ??= variantsOf(name).map((variant) => guard(loader, answers, variant));
        return guards[guards.length > 1 && lengthOf(args[0]) > SHORT_MESSAGE ? 1 : 0](args);
      };
      return [name, call];
    });
    return Object.fromEntries(calls) as Calls<Table>;
  }

  return { bind, faults: loader.faults, init: loader.init, backend: loader.backend };
}
