// The constants of a split, and the check of other people's.

import { secp256k1 } from '@noble/curves/secp256k1.js';
import * as lab from 'fourfold/lab';
import { describe, expect, test } from 'vitest';
import { expectError } from '../support.js';

const abs = (x) => (x < 0n ? -x : x);
const mod = (x, n) => ((x % n) + n) % n;
const dot = (a, b) => a.reduce((sum, x, j) => sum + x * b[j], 0n);
const bitLength = (x) => abs(x).toString(2).length;
const ends = (values) => [0, -1].map((end) => values.toSorted((a, b) => Number(a - b)).at(end));

function determinant(rows) {
  const minor = (j) => rows.slice(1).map((row) => row.toSpliced(j, 1));
  return rows[0]?.reduce((sum, x, j) => sum + (j % 2 ? -x : x) * determinant(minor(j)), 0n) ?? 1n;
}

function quotients({ multipliers, shift, rounding }, k) {
  const half = rounding === 'floor' ? 0n : 1n << BigInt(shift - 1);
  return multipliers.map((g) => (k * g + half) >> BigInt(shift));
}

/** The split as the manual gives it. */
function split(constants, k) {
  const { basis } = constants;
  const c = quotients(constants, k);
  return basis.map(
    (_, i) =>
      (i === 0 ? k : 0n) -
      dot(
        c,
        basis.map((row) => row[i]),
      ),
  );
}

const columnsOf = (rows) => rows[0].map((_, i) => rows.map((row) => row[i]));

describe('glvConstants', () => {
  test.each(lab.toyCurveIds.slice(1))('on %s gives the ranges of all scalars', (id) => {
    const { n, dimensions } = lab.describeCurve(id);
    const scalars = Array.from({ length: Number(n) }, (_, k) => BigInt(k));
    for (const dimension of dimensions) {
      for (const options of [{}, { rounding: 'floor' }, { shift: 6 }, { rounding: 'floor', shift: 11 }]) {
        const constants = lab.glvConstants(id, { dimension, ...options });
        const all = scalars.map((k) => split(constants, k));
        expect(all.map((parts) => mod(dot(parts, constants.eigenvalues), n))).toEqual(scalars);
        expect(constants.ranges).toEqual(columnsOf(all).map(ends));
        expect(constants.bounds).toEqual(columnsOf(all).map((column) => ends(column.map(abs))[1]));
      }
    }
  });

  test.each([...lab.groupIds, 'secp256k1', 'ted127', 'fourq', 'yll-e2-64'])(
    'on %s has vectors at every end',
    (id) => {
      const { n, dimensions } = lab.describeCurve(id);
      const constants = lab.glvConstants(id, { rounding: id.endsWith('g1') ? 'floor' : 'nearest' });
      const { basis, eigenvalues, multipliers, vectors, ranges, bounds } = constants;
      expect([basis.length, determinant(basis), eigenvalues[0]]).toEqual([dimensions.at(-1), n, 1n]);
      expect(Math.max(...bounds.map(bitLength))).toBeLessThanOrEqual(bitLength(n) / basis.length + 2);
      expect(multipliers.filter((g) => g < 0n)).toEqual([]);
      for (const { k, scalars } of vectors) {
        expect([scalars, mod(dot(scalars, eigenvalues), n)]).toEqual([split(constants, k), k]);
      }
      expect(columnsOf(vectors.map(({ scalars }) => scalars)).map(ends)).toEqual(ranges);
      const steps = vectors.slice(1).filter(({ k }, j) => vectors[j].k === k - 1n);
      multipliers.forEach((_, j) => {
        const moves = (from, to) => quotients(constants, from)[j] !== quotients(constants, to)[j];
        expect(steps.some(({ k }) => moves(k - 1n, k))).toBe(moves(0n, n - 1n));
      });
      expect(lab.checkGlv(id, constants)).toEqual({
        valid: true,
        problems: [],
        warnings: [],
        bounds,
        ranges,
      });
    },
  );

  test('eigenvalue picks each of the four maps (βx, ±y), which noble confirms', () => {
    const { Point } = secp256k1;
    const { p, n } = Point.CURVE();
    const lambda = lab.glvConstants('secp256k1').eigenvalues[1];
    for (const eigenvalue of [lambda, -lambda - 1n, -lambda, lambda + 1n]) {
      const constants = lab.glvConstants('secp256k1', { eigenvalue });
      const [map] = constants.endomorphisms;
      const y = { y: Point.BASE.y, '-y': p - Point.BASE.y }[map.steps[0].y];
      expect(Point.BASE.multiply(mod(eigenvalue, n)).toAffine()).toEqual({
        x: (Point.BASE.x * map.constants.cx) % p,
        y,
      });
      expect(constants.beta).toBe(y === Point.BASE.y ? map.constants.cx : undefined);
      expect(constants.basis.map((row) => mod(dot(row, [1n, eigenvalue]), n))).toEqual([0n, 0n]);
      expect(lab.checkGlv('secp256k1', constants).problems).toEqual([]);
    }
  });

  test.each(lab.toyCurveIds.slice(1))(
    'on %s, any eigenvalue is refused or gets formulas that have it',
    (id) => {
      const { p, n, iSquared = 0n, G, dimensions } = lab.describeCurve(id);
      const pair = (value) => [value, 0n].flat().slice(0, 2);
      const times = ([a, b], [c, d]) => [mod(a * c + iSquared * b * d, p), mod(a * d + b * c, p)];
      const roots = Array.from({ length: Number(n) }, (_, k) => BigInt(k)).filter((k) => k ** 24n % n === 1n);
      const own = lab
        .describeCurve(id)
        .endomorphisms.flatMap(({ eigenvalue }) => [eigenvalue, n - eigenvalue]);
      const found = new Set();
      for (const [dimension, eigenvalue] of dimensions.flatMap((d) =>
        [...roots, ...own].map((root) => [d, root]),
      )) {
        let constants;
        try {
          constants = lab.glvConstants(id, { dimension, eigenvalue });
        } catch (error) {
          expect(error.message).toMatch(/no map of dimension \d has this eigenvalue; the first can have 0x/);
          continue;
        }
        found.add(eigenvalue);
        expect([constants.eigenvalues.includes(eigenvalue), lab.checkGlv(id, constants).problems]).toEqual([
          true,
          [],
        ]);
        for (const { steps, constants: factors, eigenvalue: factor } of constants.endomorphisms) {
          const image = lab.multiply(id, factor, G).point;
          for (const axis of steps.length === 1 ? ['x', 'y'] : []) {
            const [, minus, name, conj] = steps[0][axis].match(/^(-?)(?:(c.)\*)?(conj\()?[xy]\)?$/) ?? [];
            if (minus === undefined) continue;
            const [re, im] = pair(G[axis]);
            const value = times(times([re, conj ? -im : im], pair(factors[name] ?? 1n)), [
              minus ? -1n : 1n,
              0n,
            ]);
            expect(value).toEqual(pair(image[axis]));
          }
        }
      }
      expect([own[0], own[1]].filter((eigenvalue) => !found.has(eigenvalue))).toEqual([]);
    },
  );

  test.each([
    [() => lab.glvConstants('numsp256d1'), 'INVALID_OPTION', /no efficient endomorphism/],
    [() => lab.glvConstants('pallas', { dimension: 4 }), 'INVALID_OPTION', /dimension must be/],
    [() => lab.glvConstants('pallas', { shift: 0 }), 'INVALID_OPTION', /from 1 to 1024/],
    [() => lab.glvConstants('pallas', { rounding: 'up' }), 'INVALID_OPTION', /nearest, floor/],
    [() => lab.checkGlv('pallas', {}), 'INVALID_OPTION', /nothing to check/],
    [() => lab.checkGlv('pallas', { lambda: 1n }), 'INVALID_OPTION', /"lambda".*eigenvalues/],
    [() => lab.checkGlv('pallas', { multipliers: [1n, 2n] }), 'INVALID_OPTION', /shift/],
    [() => lab.checkGlv('pallas', { basis: [[1n, 2n], [3n]] }), 'INVALID_LENGTH', /each row of basis/],
    [() => lab.checkGlv('pallas', { ranges: [[1n, 2n], [3n]] }), 'INVALID_LENGTH', /min, max/],
  ])('refuses case %#', (call, code, message) => expectError(call, code, message));
});

/** From src/scalar_impl.h. Its comments prove that the halves are below these bounds plus one. */
const LIBSECP256K1 = {
  beta: 0x7ae96a2b657c07106e64479eac3434e99cf0497512f58995c1396c28719501een,
  eigenvalues: [1n, 0x5363ad4cc05c30e0a5261c028812645a122e22ea20816678df02967c1b23bd72n],
  basis: [
    [0x3086d221a7d46bcde86c90e49284eb15n, -0xe4437ed6010e88286f547fa90abfe4c3n],
    [0x114ca50f7a8e2f3f657c1108d9d44cfd8n, 0x3086d221a7d46bcde86c90e49284eb15n],
  ],
  multipliers: [
    0x3086d221a7d46bcde86c90e49284eb153daa8a1471e8ca7fe893209a45dbb031n,
    0xe4437ed6010e88286f547fa90abfe4c4221208ac9df506c61571b4ae8ac47f71n,
  ],
  shift: 384,
  rounding: 'nearest',
  bounds: [0xa2a8918ca85bafe22016d0b917e4dd76n, 0x8a65287bd47179fb2be08846cea267ecn],
};

/** From arkworks 0.5: ENDO_COEFFS, LAMBDA and SCALAR_DECOMP_COEFFS. */
const ARKWORKS = {
  'bn254-g1': [
    21888242871839275220042445260109153167277707414472061641714758635765020556616n,
    21888242871839275217838484774961031246154997185409878258781734729429964517155n,
    [-147946756881789319000765030803803410728n, 9931322734385697763n],
    [-9931322734385697763n, -147946756881789319010696353538189108491n],
  ],
  'bls12-381-g1': [
    0x5f19672fdf76ce51ba69c6076a0f77eaddb3a93be6f89688de17d813620a00022e01fffffffefffen,
    52435875175126190479447740508185965837461563690374988244538805122978187051009n,
    [228988810152649578064853576960394133504n, 1n],
    [-1n, 228988810152649578064853576960394133503n],
  ],
  'bls12-377-g2': [
    258664426012969093929703085429980814127835149614277183275038967946009968870203535512256352201271898244626862047231n,
    91893752504881257701523279626832445440n,
    [-91893752504881257701523279626832445440n, 1n],
    [-1n, -91893752504881257701523279626832445441n],
  ],
  pallas: [
    20444556541222657078399132219657928148671392403212669005631716460534733845831n,
    26005156700822196841419187675678338661165322343552424574062261873906994770353n,
    [-98231058071100081932162823354453065728n, 98231058071186745657228807397848383489n],
    [-196462116142286827589391630752301449217n, -98231058071100081932162823354453065728n],
  ],
};

describe('checkGlv', () => {
  const { p, n } = secp256k1.Point.CURVE();
  const { beta, eigenvalues, basis, multipliers } = LIBSECP256K1;
  const [first, second] = basis;

  test("proves libsecp256k1's constants and bounds, which glvConstants gives too", () => {
    expect(lab.checkGlv('secp256k1', LIBSECP256K1)).toMatchObject({ valid: true, problems: [] });
    const ours = lab.glvConstants('secp256k1', { eigenvalue: eigenvalues[1], shift: 384 });
    expect(ours).toMatchObject({ beta, eigenvalues, basis, multipliers });
    for (const part of [{ beta }, { eigenvalues }, { basis }, { beta, basis }, { basis, shift: 272 }]) {
      expect(lab.checkGlv('secp256k1', part).problems).toEqual([]);
    }
  });

  test.each(Object.entries(ARKWORKS))("proves arkworks' constants for %s", (id, [beta, lambda, ...basis]) => {
    const verdict = lab.checkGlv(id, {
      beta,
      eigenvalues: [1n, lambda],
      basis,
      bounds: [1n << 127n, 1n << 127n],
    });
    expect(verdict).toMatchObject({ valid: true, problems: [], warnings: [] });
  });

  const phi = { name: 'phi', eigenvalue: eigenvalues[1], constants: { cx: beta } };
  const combine = (a, b) => first.map((x, i) => a * x + b * second[i]);
  const withBasis = (...rows) => ({ beta, eigenvalues, basis: rows });
  const withMultipliers = (list, shift = 384) => ({ eigenvalues, basis, multipliers: list, shift });
  test.each([
    [/^beta belongs to the other λ/, { ...LIBSECP256K1, beta: beta ** 2n % p }],
    [/^beta belongs to the negative/, { beta, eigenvalues: [1n, -eigenvalues[1]] }],
    [/^beta gives no map/, { beta: (beta << 256n) % p }],
    [/^eigenvalues\[1] is not the eigenvalue/, { eigenvalues: [1n, eigenvalues[1] + 2n] }],
    [/^eigenvalues\[0] must be 1/, { eigenvalues: eigenvalues.toReversed() }],
    [/^curve is not the id of this curve, which is secp256k1/, { curve: 'pallas', eigenvalues }],
    [/^maps must name/, { maps: ['1', 'psi'] }],
    [/^maps\[1] does not have eigenvalues\[1]/, { maps: ['1', '-phi'], endomorphisms: [phi], eigenvalues }],
    [
      /^endomorphisms\[0]\.steps is not .*\(cx\*x, y\)/,
      { endomorphisms: [{ ...phi, steps: [{ x: 'x', y: 'y' }] }] },
    ],
    [/^beta contradicts endomorphisms/, { beta: beta ** 2n % p, endomorphisms: [phi] }],
    [/^eigenvalues\[2] repeats/, { eigenvalues: [1n, eigenvalues[1], -eigenvalues[1] - 1n] }],
    [/^n is not this curve's/, { n: p, eigenvalues }],
    [
      /^basis\[0] is outside the lattice: .* basis\[0]\[1] should change sign/,
      withBasis(first.map(abs), second),
    ],
    [
      /^basis\[1] is outside the lattice: basis\[1]\[0] should be 0x114c/,
      withBasis(first, [second[0] + 1n, second[1]]),
    ],
    [/^basis\[0] is outside .* transpose/, withBasis(...columnsOf(basis))],
    [/^basis\[0] is outside .* other maps/, { eigenvalues: [1n, n - eigenvalues[1] - 1n], basis }],
    [/^basis is long: .* 147 bits, and a reduced one 128/, withBasis(first, combine(1n << 20n, 1n))],
    [/^basis spans too little .* ±2 n/, withBasis(combine(1n, 1n), combine(-1n, 1n))],
    [/^basis spans too little: its determinant is 0/, withBasis(first, first)],
    [/^multipliers\[1] has the wrong sign/, withMultipliers([multipliers[0], -multipliers[1]])],
    [
      /^multipliers\[0] has too few bits .* shift of 256/,
      withMultipliers(
        multipliers.map((g) => g >> 192n),
        192,
      ),
    ],
    [
      /^multipliers\[0] has too few bits .* should be 0x3086/,
      withMultipliers(multipliers.map((g) => (g >> 160n) << 160n)),
    ],
    [
      /^endomorphisms\[0] does not have/,
      { endomorphisms: [{ eigenvalue: eigenvalues[1], constants: { cx: 2n } }] },
    ],
    [/^vectors\[0] is not/, { ...LIBSECP256K1, vectors: [{ k: n - 1n, scalars: [1n, 0n] }] }],
    [/unproved/, { eigenvalues, bounds: LIBSECP256K1.bounds }],
  ])('says %s', (problem, constants) => {
    const { valid, problems } = lab.checkGlv('secp256k1', constants);
    expect([valid, problems[0]]).toEqual([false, expect.stringMatching(problem)]);
  });

  test('warns of a negative determinant', () => {
    const verdict = lab.checkGlv('secp256k1', withBasis(second, first));
    expect(verdict).toMatchObject({ valid: true, warnings: [expect.stringMatching(/negative determinant/)] });
  });

  test('refutes the bounds of exact rounding under truncation, and a bound that is one too low', () => {
    const { bounds } = lab.checkGlv('secp256k1', LIBSECP256K1);
    for (const change of [{ rounding: 'floor' }, { bounds: [bounds[0] - 1n, bounds[1]] }]) {
      const constants = { ...LIBSECP256K1, ...change };
      const { problems, counterexample } = lab.checkGlv('secp256k1', constants);
      expect([problems[0], counterexample < n]).toEqual([expect.stringMatching(/^bounds\[0] fails/), true]);
      expect(abs(split(constants, counterexample)[0])).toBeGreaterThan(constants.bounds[0]);
    }
  });

  test('on BN254 finds the half that a sign makes 191 bits long, and the one that is rarely negative', () => {
    const good = lab.glvConstants('bn254-g1', { eigenvalue: ARKWORKS['bn254-g1'][1], rounding: 'floor' });
    const { basis, shift, rounding } = good;
    const small = good.multipliers.indexOf(ends(good.multipliers)[0]);
    const multipliers = good.multipliers.with(small, -good.multipliers[small]);
    const slip = { basis, multipliers, shift, rounding, bounds: good.bounds };
    const slipped = lab.checkGlv('bn254-g1', slip);
    expect(slipped.problems[0]).toMatch(/wrong sign/);
    expect(Math.max(...slipped.bounds.map(bitLength))).toBe(191);
    expect(split(slip, slipped.counterexample).some((half, i) => abs(half) > good.bounds[i])).toBe(true);

    const hope = { basis, shift, rounding, ranges: Array(2).fill([0n, 1n << 128n]) };
    const { problems, counterexample } = lab.checkGlv('bn254-g1', hope);
    expect(problems).toEqual([expect.stringMatching(/^ranges\[1] fails/)]);
    expect(good.ranges[1].map(bitLength)).toEqual([63, 127]);
    expect(split(good, counterexample)[1]).toBeLessThan(0n);
  });

  test('calls a claim unproved where the search gives up', () => {
    const constants = {
      ...LIBSECP256K1,
      basis: basis.map((row) => row.map((x) => x << 900n)),
      bounds: undefined,
    };
    const [, greatest] = lab.checkGlv('secp256k1', constants).ranges[1];
    const ranges = [
      [-(1n << 2000n), 1n << 2000n],
      [-(1n << 2000n), greatest - 1n],
    ];
    expect(lab.checkGlv('secp256k1', { ...constants, ranges }).problems.at(-1)).toMatch(
      /^ranges\[1] is unproved/,
    );
  });

  test('reads JSON, as it is written and as people type it', () => {
    expect(lab.glvFromJson(lab.exportGlv('toy-ted', { language: 'json' }))).toEqual(
      lab.glvConstants('toy-ted'),
    );
    const typed = lab.glvFromJson(
      '\ufeff{ "eigenvalues": [1, "0X0e"], "bounds": ["2^3 - 1", " 9\\r\\n"] }\r\n',
    );
    expect(typed).toEqual({ eigenvalues: [1n, 14n], bounds: [7n, 9n] });
  });
});
