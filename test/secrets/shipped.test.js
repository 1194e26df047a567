// The constant-time check: on the bytes that ship, no secret reaches a branch, an address, a division, a select, an indirect
// call or a length; none stays in memory; and no double is subnormal, infinite or NaN.

import { beforeAll, describe, expect, test } from 'vitest';
import { seededBytes } from '../support.js';
import { BUILDS, entriesOf, shippedBytes } from './builds.js';
import { operationsOf } from './operations.js';
import { SCENARIOS } from './scenarios.js';
import { emulateWide } from './taint/wide-arithmetic.js';
import { POINT, Watcher } from './watch.js';

/** One secret shows that a path is free of leaks. More show that its verdicts do not vary. */
const SECRETS = Array.from({ length: 12 }, (_, index) => seededBytes(32, 1000 + index));
const PUBLIC_BYTES = seededBytes(32, 999);

/** The exports that the loader calls, which are not operations. */
const PLUMBING = ['io_buffer', 'workspace', 'multiply_add'];

const isVerdict = (word) => word === 0n || word === 2n ** 64n - 1n;

function occursIn(published, word) {
  const bytes = Buffer.from(BigUint64Array.of(word).buffer);
  return published.some((text) =>
    [bytes, bytes.toReversed()].some((form) => Buffer.from(text).includes(form)),
  );
}

/** What is wrong with a scenario, as lines of text. */
function faultsOf(watcher, { prepare, run, published, verdicts = 0, isPublic, fails, secrets }) {
  if (isPublic)
    return watcher.watch(() => run(PUBLIC_BYTES)).faults.filter((fault) => fault.includes('abnormal'));
  const faults = [];
  const verdictLists = new Set();
  const prepared = prepare?.();
  for (const secret of SECRETS.slice(0, verdicts > 0 ? secrets : 1)) {
    const report = watcher.watch(() => run(secret, prepared));
    if (secret === SECRETS[0] && watcher.holds(secret)) faults.push('the secret is in memory');
    faults.push(...report.faults);
    if (!report.reachedOutput && !fails)
      faults.push('no taint reached a result, so the secret was not followed');
    const known = published?.(report.result, secret) ?? [];
    const unexplained = report.revealed.filter((word) => !isVerdict(word) && !occursIn(known, word));
    if (unexplained.length > 0) faults.push(`${unexplained.length} declassified words are not published`);
    const masks = report.revealed.filter(isVerdict);
    const others = masks.length - report.checks;
    if (others !== verdicts) faults.push(`${others} verdicts are declassified, not ${verdicts}`);
    verdictLists.add(masks.join());
  }
  if (verdictLists.size > 1) faults.push('a declassified verdict varies with the secret');
  return [...new Set(faults)];
}

describe.each(BUILDS)('%s on %s', (module, backend) => {
  const entries = {};
  let bytes;
  let subject;
  let declarations;

  beforeAll(async () => {
    expect(Object.keys(SCENARIOS), 'the modules of test/secrets/scenarios.js').toContain(module);
    for (const name of entriesOf(module)) entries[name] = await import(/* @vite-ignore */ `fourfold/${name}`);
    bytes = shippedBytes(module, backend);
    subject = SCENARIOS[module](entries);
    ({ declarations } = await operationsOf(module));
  });

  test('the declarations in ts/operations match the exports', () => {
    const imports = { host: new Proxy({}, { get: () => () => {} }) };
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(emulateWide(bytes)), imports);
    const exported = Object.entries(exports)
      .filter(([name, item]) => typeof item === 'function' && !PLUMBING.includes(name))
      .map(([name, item]) => [name, item.length]);
    const declared = Object.entries(declarations).map(([name, { inputs, takesScheme = false }]) => [
      name,
      Number(takesScheme) + inputs.filter(({ isParameter }) => isParameter).length,
    ]);
    expect(Object.fromEntries(declared), 'the number of parameters of each').toEqual(
      Object.fromEntries(exported),
    );
    expect(Math.max(...exported.map(([, parameters]) => parameters))).toBeLessThanOrEqual(4);
  });

  test('no call leaks or leaves a secret, and every export is called', async () => {
    const watcher = new Watcher(bytes, declarations);
    await watcher.attach(entries[module]);
    const faults = Object.entries(subject.schemes).flatMap(([scheme, scenarios]) =>
      Object.entries(scenarios).flatMap(([name, scenario]) =>
        faultsOf(watcher, scenario).map((fault) => `${scheme}, ${name}: ${fault}`),
      ),
    );
    if (process.env.FOURFOLD_SHOW_STACKS)
      console.table(Object.fromEntries([...watcher.stacks].filter(([, { needed }]) => needed > 0)));
    expect(faults).toEqual([]);

    const withInput = Object.keys(declarations).filter((name) => declarations[name].inputs.length > 0);
    expect(
      withInput.filter((name) => !watcher.stacks.has(name)),
      'called by no scenario',
    ).toEqual([]);
  });

  test('control: multiplyVartime is flagged when its scalar is taken as a secret', async () => {
    const watcher = new Watcher(bytes, declarations, () => [POINT]);
    await watcher.attach(entries[module]);
    const { Point } = subject;
    const point = Point.BASE.add(Point.BASE);
    const faults = faultsOf(watcher, { run: () => point.multiplyVartime(Point.ORDER / 3n) }).join('\n');
    for (const kind of [/branch/, /address/, /residue/, /verdicts are declassified/])
      expect(faults).toMatch(kind);
  });
});
