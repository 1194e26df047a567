// The multi-scalar multiplication that the site races, at a size that takes no time.

import { expect, test } from 'vitest';
import { msmCells } from '../../../bench-native/js/page/msm.ts';

test('both libraries give the expected sum, and the check refuses another', () => {
  for (const { run, check } of Object.values(msmCells(40))) {
    const sum = run(1);
    expect([check(sum, 1), check(sum, 2)]).toEqual([true, false]);
  }
});
