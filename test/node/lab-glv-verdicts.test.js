// The verdicts of checkGlv, against what its constants do to real points.

import * as lab from 'fourfold/lab';
import { describe, expect, test } from 'vitest';

const mod = (x, n) => ((x % n) + n) % n;
const abs = (x) => (x < 0n ? -x : x);
const text = (value) => JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? `${part}` : part));

function memoised(compute) {
  const results = new Map();
  return (...args) => {
    if (!results.has(text(args))) results.set(text(args), compute(...args));
    return results.get(text(args));
  };
}

/** Runs constants as a library would: it evaluates the formulas on G, splits scalars, and adds up the products. */
function libraryFor(id) {
  const { p, n, iSquared = 0n, degree, G } = lab.describeCurve(id);
  const times = memoised((k, point) => lab.multiply(id, mod(k, n), point).point);

  /** Evaluates a product such as `-cx*conj(x)`, in Fp2. */
  function evaluate(expression, values) {
    let [re, im] = [expression.startsWith('-') ? -1n : 1n, 0n];
    for (const [, conj, name] of expression.matchAll(/(conj\()?(\w+)/g)) {
      const [a, given = 0n] = [values[name] ?? 0n].flat();
      const b = conj ? -given : given;
      [re, im] = [mod(re * a + iSquared * im * b, p), mod(re * b + im * a, p)];
    }
    return degree === 2 ? [re, im] : re;
  }

  const apply = ({ steps: [{ x, y }], constants }, point) => ({
    x: evaluate(x, { ...constants, ...point }),
    y: evaluate(y, { ...constants, ...point }),
  });

  function imageUnder(name, endomorphisms) {
    const factors = name === '1' ? [] : name.split('*');
    return factors.reduce((point, factor) => {
      const map = endomorphisms.find((each) => each.name.replace('-', '') === factor.replace('-', ''));
      const image = map && point && apply(map, point);
      return image && map.name !== factor ? { ...image, y: evaluate('-y', image) } : image;
    }, G);
  }

  const computesProducts = memoised((images, basis, multipliers, shift) =>
    [n / 3n, (n * 5n) / 7n].every((k) => {
      const quotients = multipliers.map((g) => (k * g + (1n << BigInt(shift - 1))) >> BigInt(shift));
      const scalars = images.map((_, i) =>
        basis.reduce((rest, row, j) => rest - quotients[j] * row[i], i ? 0n : k),
      );
      if (scalars.some((scalar) => (abs(scalar) >> 3n) ** BigInt(basis.length) > n)) return false;
      const terms = scalars.map((scalar, i) => times(scalar, images[i]));
      return text(terms.reduce((sum, term) => lab.addPoints(id, sum, term))) === text(times(k, G));
    }),
  );

  return ({ curve, maps, endomorphisms, beta, eigenvalues, basis, multipliers, shift }) => {
    const images = maps.map((name) => imageUnder(name, endomorphisms));
    const byBeta = { x: evaluate('beta*x', { beta, ...G }), y: G.y };
    return (
      curve === id &&
      endomorphisms.every((map) => text(apply(map, G)) === text(times(map.eigenvalue, G))) &&
      images.every((image, j) => text(image) === text(times(eigenvalues[j], G))) &&
      (beta === undefined || images.map(text).includes(text(byBeta))) &&
      computesProducts(images, basis, multipliers, shift)
    );
  };
}

const swapped = (list) => (list.length < 3 ? list : list.with(1, list[2]).with(2, list[1]));
const pick = (object, keys) => Object.fromEntries(keys.map((key) => [key, object[key]]));
const subsetsOf = (list) => list.reduce((all, item) => all.flatMap((set) => [set, [...set, item]]), [[]]);

describe.each(['secp256k1', 'ls-e1'])('on %s', (id) => {
  const works = libraryFor(id);
  const own = lab.glvConstants(id);
  const lambda = own.eigenvalues[1];
  const [conjugate, negative] = [-lambda - 1n, -lambda].map((eigenvalue) =>
    lab.glvConstants(id, { eigenvalue }),
  );
  const reordered = {
    ...own,
    maps: swapped(own.maps),
    eigenvalues: swapped(own.eigenvalues),
    basis: own.basis.map(swapped),
  };
  const withFirstMap = (change) => own.endomorphisms.with(0, { ...own.endomorphisms[0], ...change });
  const withEntry = (entry) => own.basis.with(1, own.basis[1].with(0, entry));
  const largest = own.multipliers.toSorted((a, b) => Number(b - a))[0];

  const CHANGES = {
    curve: ['pallas', 'no such curve'],
    maps: [swapped(own.maps), own.maps.with(1, 'chi'), own.maps.toReversed(), own.maps.with(-1, '1')],
    endomorphisms: [
      conjugate.endomorphisms,
      withFirstMap({ steps: [{ x: 'cx*x', y: '-y' }] }),
      withFirstMap({ constants: conjugate.endomorphisms[0].constants }),
      withFirstMap({ eigenvalue: -lambda - 1n }),
    ],
    beta: [conjugate.beta, 2n],
    eigenvalues: [
      conjugate.eigenvalues,
      negative.eigenvalues,
      own.eigenvalues.with(1, lambda + 2n),
      own.eigenvalues.map((x, j) => (j ? lambda : x)),
    ],
    basis: [conjugate.basis, negative.basis, withEntry(-own.basis[1][0]), withEntry(own.basis[1][0] + 1n)],
    multipliers: [own.multipliers.map((g) => (g === largest ? -g : g))],
  };
  const isCheckable = (fields) =>
    fields.some((field) => field !== 'curve') &&
    (fields.includes('basis') || !fields.includes('multipliers'));
  const subsets = subsetsOf(Object.keys(CHANGES)).filter(isCheckable);

  /** Whether the fields that are left out can be filled in so that the whole works. */
  function canWork(claims) {
    const bare = (constants) => ({ ...constants, beta: undefined });
    // Without `maps`, nothing says that a given endomorphism is to be negated.
    const mayNegate = 'maps' in claims || !('endomorphisms' in claims);
    const wholes = [own, conjugate, reordered, ...(mayNegate ? [negative] : [])].map(bare);
    return wholes.some((whole) => works({ ...whole, ...claims }));
  }

  test.each(Object.keys(CHANGES))(
    'the verdict is right when %s changes, in every subset of fields',
    (changed) => {
      const verdicts = new Set();
      for (const fields of subsets.filter((set) => set.includes(changed))) {
        for (const value of [own[changed], ...CHANGES[changed]]) {
          const claims = { ...pick(own, fields), shift: own.shift, [changed]: value };
          const { valid, problems } = lab.checkGlv(id, claims);
          expect(valid, `${fields} with ${text(value)}: ${problems}`).toBe(canWork(claims));
          verdicts.add(valid);
        }
      }
      expect(verdicts.size).toBe(2);
    },
  );
});

describe.each(['pallas', 'ls-e1'])('on %s, a wrong entry of the basis', (id) => {
  const { eigenvalues, basis, multipliers, shift, bounds } = lab.glvConstants(id);
  const places = basis.flatMap((row, j) => row.map((_, i) => [j, i])).filter(([j, i]) => basis[j][i] !== 0n);
  const named = (problems) => problems.join().match(/\w+\[\d](\[\d])?/g);

  test.each(places)('at [%i][%i] is named, and nothing else is blamed', (j, i) => {
    const withEntry = (entry) => basis.with(j, basis[j].with(i, entry));
    for (const [entry, advice] of [
      [-basis[j][i], 'change sign'],
      [basis[j][i] + 4096n, `be ${basis[j][i].toString(16).replace(/^-?/, '$&0x')}`],
    ]) {
      const { problems } = lab.checkGlv(id, {
        eigenvalues,
        basis: withEntry(entry),
        multipliers,
        shift,
        bounds,
      });
      expect(named(problems)).toEqual([`basis[${j}]`, `basis[${j}][${i}]`]);
      expect(problems[0]).toContain(`should ${advice}`);
    }
    // In two dimensions, a change of either sign puts the row in the lattice, and only a multiplier tells which.
    const { problems } = lab.checkGlv(id, { eigenvalues, basis: withEntry(-basis[j][i]) });
    const candidates = basis.length === 2 ? [0, 1] : [i];
    expect(named(problems)).toEqual([`basis[${j}]`, ...candidates.map((place) => `basis[${j}][${place}]`)]);
  });
});
