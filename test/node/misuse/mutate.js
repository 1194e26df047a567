// Turns valid arguments into nearly valid ones, which get deepest into the code that must refuse them.

import fc from 'fast-check';

/** What a hostile getter throws. It may reach the caller as it is. */
export const FROM_THE_CALLER = new Error("the caller's own");

const JUNK = [
  undefined,
  null,
  true,
  0,
  1n,
  '',
  'ted127',
  Symbol('junk'),
  () => {},
  {},
  [],
  [[]],
  new Uint8Array(32),
];
const NUMBERS = [
  -1,
  0,
  1,
  2,
  3,
  5,
  8,
  17,
  64,
  0.5,
  Number.NaN,
  Number.POSITIVE_INFINITY,
  2 ** 31,
  2 ** 32,
  2 ** 53,
];
const POWERS = [31, 32, 63, 64, 127, 128, 255, 256, 384, 5000].map((bits) => 1n << BigInt(bits));
const LENGTHS = [0, 1, 31, 32, 33, 48, 63, 64, 65, 66, 72, 128, 129];

/** `draw` is fast-check's `gen`, and `words` are the strings that mean something to the entry. */
export function mutate(value, draw, words) {
  const below = (count) => draw(fc.nat, count - 1);
  const pick = (choices) => choices[below(choices.length)];

  function mutateBytes(bytes) {
    const place = below(Math.max(bytes.length, 1));
    return pick([
      () => bytes.map((byte, index) => (index === place ? byte ^ (1 << below(8)) : byte)),
      () => bytes.slice().fill(pick([0, 1, 4, 6, 0x7f, 0x80]), 0, 1),
      () => bytes.slice().fill(pick([0, 0xff]), pick([0, 0, 1, 16, 32, place]), pick([undefined, 32, -1])),
      () => Uint8Array.from({ length: pick(LENGTHS) }, (_, index) => bytes[index]),
    ])();
  }

  function mutateMember(container) {
    const copy = Array.isArray(container) ? [...container] : { ...container };
    const key = pick([...Object.keys(copy), Array.isArray(copy) ? copy.length : pick(words)]);
    const kind = below(8);
    if (kind === 0 && Array.isArray(copy)) return copy.toSpliced(key, 1);
    if (kind > 1) return Object.assign(copy, { [key]: mutate(copy[key] ?? copy[0], draw, words) });
    return Object.defineProperty(copy, key, {
      enumerable: true,
      get() {
        throw FROM_THE_CALLER;
      },
    });
  }

  if (below(8) === 0) return pick(JUNK);
  if (value instanceof Uint8Array) return mutateBytes(value);
  switch (typeof value) {
    case 'bigint':
      return pick([0n, 1n, 2n, -value, value - 1n, value + 1n, 2n * value, pick(POWERS), pick(POWERS) - 1n]);
    case 'boolean':
      return !value;
    case 'number':
      return pick(NUMBERS);
    case 'string': {
      const cut = below(value.length + 1);
      return pick([
        pick(words),
        pick(words),
        value.slice(0, cut),
        value.slice(0, cut) + pick([...'0-"é\0']) + value.slice(cut + 1),
      ]);
    }
    default:
      return value && typeof value === 'object' ? mutateMember(value) : pick([...JUNK, ...NUMBERS]);
  }
}
