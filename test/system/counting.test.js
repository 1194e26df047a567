// Tests point counting on fields of the papers' size, where one count takes about a second.

import { execFileSync } from 'node:child_process';
import * as lab from 'fourfold/lab';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/shell.mjs';
import pointCounts from '../vectors/point-counts.json';

const isAtFullSize = ({ p }) => BigInt(p) > 2n ** 127n;

test.each(pointCounts.curves.filter(isAtFullSize))('agrees with PARI/GP: $name', ({ p, a, b, order }) => {
  expect(lab.countPoints({ p: BigInt(p), a: BigInt(a), b: BigInt(b) })).toBe(BigInt(order));
});

test('gives the trace of gls1271, within 256 MB', () => {
  const program = `
    import { countPoints } from 'fourfold/lab';
    const trace = 2n ** 127n - countPoints({ p: 2n ** 127n - 1n, a: -3n, b: 44n });
    console.log(JSON.stringify([trace.toString(16), process.resourceUsage().maxRSS]));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', program], { cwd: ROOT });
  const [trace, kilobytes] = JSON.parse(output);
  expect(trace).toBe('3204f5ae088c39a7');
  expect(kilobytes).toBeLessThan(256_000);
});

// According to PARI/GP, B = 243 is the first coefficient that gives a prime order, and its curve has this trace.
test('the 127-bit search reports each candidate, and ends at the first good one', () => {
  const [p, trace] = [2n ** 127n - 507n, 11267647532887767999n];
  const search = lab.searchCurve({ family: 'gls', bits: 127, skip: 240 });
  expect([search.next().value, search.next().value]).toEqual([{ tried: 1 }, { tried: 2 }]);
  expect(search.next().value).toMatchObject({
    p,
    b: [0n, 2n * 243n],
    n: (p - 1n) ** 2n + trace ** 2n,
    h: 1n,
  });
});
