// The lists of numbers that the site's fields accept, as other programs print them.

import { expect, test } from 'vitest';
import { asTable, byCommas, byCommasOrSpaces, parseList } from '../../../demo/src/shared/lists.ts';

test.each([
  '14, -1, 1, 15',
  '((14, -1), (1, 15))',
  '[(14, -1), (1, 15),]',
  '[[14, -1],\r\n [1, 15]]\n',
  '{{14, -1}, {1, 15}}',
  '[14 -1]\n[ 1 15]',
  '[14 -1] [1 15]',
  '[14, -1; 1, 15]',
  '(14 -1)\n(1 15)',
  '14\t-1\r\n1\t15\r\n',
  '14 −1\n1 15',
  '0xe -0x1\n0x1 0xF',
  '["0xe", "-1", \'1\', "15"]',
  '1\\\n4\n-1\n1\n1\\\r\n5',
  '(2^4 - 2, -1), (1, (2 + 1) * 5)',
  '2^4 -2\n-1\n(1)\n(2 + 1) * (6 - 1)',
  '0x0 0000000E\n-1\n1\n0 015',
])('a matrix: %j', (text) => {
  expect(parseList(text, 16, asTable)).toEqual([14n, -1n, 1n, 15n]);
});

test.each([
  ['1 2', [1n, 2n]],
  ['(5 123)', [5n, 123n]],
  ['0x10\n0x20\n', [16n, 32n]],
  ['(94 + 38i, 38 + 31i)', [94n, 38n, 38n, 31n]],
  ['1 000, 2 000', [1000n, 2000n]],
  ['2^7 - 1', [127n]],
  ['0xFFFF FFFF', [0xffffffffn]],
  ['12\\\n34', [1234n]],
  ['1 000 000 000 000', [10n ** 12n]],
  ['000000000000fff1  -', [0xfff1n]],
])('a point or a multiple: %j', (text, numbers) => {
  expect(parseList(text, 4, byCommasOrSpaces)).toEqual(numbers);
});

test('spaces group the digits of a coefficient', () => {
  expect(parseList('1 000', 2, byCommas)).toEqual([1000n]);
});

test.each([
  ['1, 2, 3, 4, 5', 'at most 4 numbers'],
  ['1 '.repeat(20_000), 'at most 32768 characters'],
  ['1,, 2', 'empty'],
])('a wrong list gets its cause: case %#', (text, cause) => {
  expect(() => parseList(text, 4, byCommasOrSpaces)).toThrow(cause);
});
