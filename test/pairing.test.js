// BLS12-381 and BN254 against @noble/curves.

import { bls12_381 as nobleBls } from '@noble/curves/bls12-381.js';
import { bn254 as nobleBn } from '@noble/curves/bn254.js';
import { bytesToNumberBE, concatBytes, numberToBytesBE } from '@noble/curves/utils.js';
import * as bls from 'fourfold/bls12-381';
import * as bn from 'fourfold/bn254';
import { describe, expect, test } from 'vitest';
import { pointSuite } from './suites/point.js';
import { describeBackends, expectError, seededBytes } from './support.js';

const CURVES = [
  { name: 'BLS12-381', entry: bls, groups: bls.bls12_381, noble: nobleBls, hasFlags: true },
  { name: 'BN254', entry: bn, groups: bn.bn254, noble: nobleBn, hasFlags: false },
];

const parts = (element) => (typeof element === 'bigint' ? element : [element.c0, element.c1]);
const packed = (scalars) => concatBytes(...scalars.map((k) => numberToBytesBE(k, 32)));

function groupSuite(Point, Noble, hasFlags) {
  const { Fp: field } = Noble;
  const { b, h, n } = Noble.CURVE();
  const p = field.Fp?.ORDER ?? field.ORDER;
  const integerLength = hasFlags ? 48 : 32;
  const scalarOf = (seed) => bytesToNumberBE(seededBytes(40, seed)) % n;

  function affineOf(point) {
    const { x, y } = point.toAffine();
    return point.is0() ? null : { x: parts(x), y: parts(y) };
  }

  /** The uncompressed encoding of any point of the curve, written without either library. */
  function uncompressed(point) {
    const { x, y } = point.toAffine();
    const integers = [x, y].flatMap((element) => [parts(element)].flat().reverse());
    const bytes = concatBytes(...integers.map((integer) => numberToBytesBE(integer, integerLength)));
    return bytes.fill(hasFlags && point.is0() ? 0x40 : bytes[0], 0, 1);
  }

  /** [k]P by doubling and adding, which is right outside the subgroup too. */
  function times(point, k) {
    return [...k.toString(2)].reduce(
      (sum, bit) => sum.double().add(bit === '1' ? point : Noble.ZERO),
      Noble.ZERO,
    );
  }

  /** Points of the curve with a small x, and the least x that is on no point. */
  const onCurve = [];
  let offCurve;
  for (let x = field.ZERO; onCurve.length < 3 || !offCurve; x = field.add(x, field.ONE)) {
    try {
      onCurve.push(Noble.fromAffine({ x, y: field.sqrt(field.add(field.mul(field.sqr(x), x), b)) }));
    } catch {
      offCurve ??= field.is0(x) ? undefined : x;
    }
  }

  const P = times(Noble.BASE, 7n);
  const mul = [0n, 1n, n - 1n, scalarOf(1), scalarOf(2)].flatMap((k) =>
    [Noble.BASE, P].map((point) => ({ note: `${k}`, k, P: affineOf(point), kP: affineOf(times(point, k)) })),
  );
  pointSuite(Point, { mul, mul2: [] }, { bigEndian: true, runs: 5 });

  describe('encodings', () => {
    const logarithms = [0n, 1n, 2n, 3n, n - 1n, n - 2n, scalarOf(3)];

    test('are those of the standard, the identity included', () => {
      for (const k of logarithms) {
        const [ours, theirs] = [Point.BASE.multiply(k), times(Noble.BASE, k)];
        const expected = [uncompressed(theirs), hasFlags ? theirs.toBytes(true) : uncompressed(theirs)];
        expect([ours.toBytes(false), ours.toBytes()]).toEqual(expected);
        for (const bytes of expected) expect(Point.fromBytes(bytes)).toEqual(ours);
      }
    });

    test('a list decodes as its elements do, and a bad one is named', () => {
      const points = logarithms.map((k) => Point.BASE.multiply(k));
      const encodings = points.map((point, index) => point.toBytes(index % 3 !== 1));
      for (let length = 0; length <= points.length; length++)
        expect(Point.fromBytesEach(encodings.slice(0, length))).toEqual(points.slice(0, length));
      for (const index of [0, 3, 6]) {
        const bad = encodings.with(index, encodings[2].subarray(1));
        expectError(() => Point.fromBytesEach(bad), 'INVALID_POINT', new RegExp(`encodings\\[${index}\\]`));
      }
      expectError(() => Point.fromBytesEach([encodings[0], 'c0']), 'INVALID_TYPE', /encodings\[1\]/);
    });

    test('only canonical bytes are accepted', () => {
      const refuse = (bytes) => expectError(() => Point.fromBytes(bytes), 'INVALID_POINT');
      for (const valid of [Point.ZERO, Point.BASE].flatMap((point) => [
        point.toBytes(),
        point.toBytes(false),
      ])) {
        for (let flags = 1; flags < 8; flags++) {
          const changed = valid.with(0, valid[0] ^ (flags << 5));
          const negates = flags === 1 && valid[0] >> 6 === 2;
          if (negates) expect(Point.fromBytes(changed)).toEqual(Point.BASE.negate());
          else refuse(changed);
        }
        refuse(valid.subarray(0, -1));
        refuse(concatBytes(valid, new Uint8Array(1)));
        // Adding p to any one integer leaves the same element.
        for (let at = 0; at < valid.length; at += integerLength) {
          const changed = valid.slice();
          const integer = bytesToNumberBE(valid.subarray(at, at + integerLength));
          changed.set(numberToBytesBE(integer + p, integerLength), at);
          refuse(changed);
        }
      }
      const zero = parts(field.ZERO);
      expectError(() => Point.fromAffine({ x: zero, y: zero }), 'INVALID_POINT');
      expectError(() => Point.ZERO.toAffine(), 'INVALID_POINT', /no coordinates$/);
    });

    test.runIf(hasFlags)('an x that is on no point is refused', () => {
      for (const x of [offCurve, field.ZERO]) {
        const bytes = concatBytes(
          ...[parts(x)]
            .flat()
            .map((part) => numberToBytesBE(part, 48))
            .reverse(),
        );
        for (const flags of [0x80, 0xa0])
          expectError(() => Point.fromBytes(bytes.with(0, flags)), 'INVALID_POINT');
      }
    });

    test.runIf(h > 1n)('points outside the subgroup are refused', () => {
      const smallPrimes = [3n, 11n, 13n, 23n, 10069n, 10177n].filter((prime) => h % prime === 0n);
      // Where the square of a prime divides the cofactor, the points of that order need not form a cyclic group.
      const cofactorOf = (prime) => (n * h) / (h % prime ** 2n === 0n ? prime ** 2n : prime);
      const torsion = [n, ...smallPrimes.map(cofactorOf)].flatMap((k) =>
        onCurve.map((point) => times(point, k)),
      );
      const outside = torsion.filter((point) => !point.is0()).flatMap((point) => [point, point.add(P)]);
      expect(outside.length).toBeGreaterThan(2 * onCurve.length);
      for (const point of [...onCurve, ...outside]) {
        const bytes = uncompressed(point);
        const compressed = bytes.slice(0, bytes.length / 2).with(0, bytes[0] | 0x80);
        for (const encoding of [bytes, compressed]) {
          expectError(() => Point.fromBytes(encoding), 'INVALID_POINT');
          expectError(() => Point.fromBytesEach([encoding]), 'INVALID_POINT');
        }
        expectError(() => Point.fromAffine(affineOf(point)), 'INVALID_POINT');
      }
    });
  });

  describe('sums', () => {
    const SCALARS = {
      random: scalarOf,
      'zero or one, as in a witness': (index) => (index % 50 === 0 ? scalarOf(index) : BigInt(index % 3 > 0)),
      equal: () => scalarOf(1),
      'the largest': () => n - 1n,
    };
    const LOGARITHMS = {
      distinct: (index) => BigInt(index + 1),
      'equal, opposite or the identity': (index) => [1n, n - 1n, 0n, 1n, 2n][index % 5],
    };

    test.each(Object.keys(LOGARITHMS))('of points that are %s', (kind) => {
      // So many fill several chunks and several batches of additions.
      const logarithms = Array.from({ length: 301 }, (_, index) => LOGARITHMS[kind](index));
      const points = logarithms.map((k) => Point.BASE.multiply(k));
      const encodings = concatBytes(...points.map((point) => point.toBytes(false)));
      const bases = Point.prepareBases(points);
      for (const [label, scalarAt] of Object.entries(SCALARS)) {
        const scalars = points.map((_, index) => scalarAt(index));
        const total = scalars.reduce((sum, k, index) => (sum + k * logarithms[index]) % n, 0n);
        const sums = [
          Point.multiScalarVartime(points, scalars),
          Point.multiScalarVartime(points, packed(scalars.map((k) => k + n))),
          bases.multiScalarVartime(scalars),
          bases.multiScalarVartime(packed(scalars)),
          Point.fromBytes(Point.multiScalarSkipSubgroupCheckVartime(encodings, packed(scalars))),
        ];
        expect(sums, label).toEqual(sums.map(() => Point.BASE.multiply(total)));
      }
    });

    test('of no points', () => {
      const none = new Uint8Array(0);
      expect(Point.multiScalarVartime([], none)).toEqual(Point.ZERO);
      expect(Point.prepareBases([]).multiScalarVartime([])).toEqual(Point.ZERO);
      expect(Point.multiScalarSkipSubgroupCheckVartime(none, none)).toEqual(Point.ZERO.toBytes(false));
    });

    test('without the subgroup check, any points of the curve and any integers give the right sum', () => {
      const scalars = [2n ** 256n - 1n, n, scalarOf(4)];
      const points = onCurve.slice(0, 3);
      const expected = points.reduce(
        (sum, point, index) => sum.add(times(point, scalars[index])),
        Noble.ZERO,
      );
      const encodings = concatBytes(...points.map(uncompressed));
      expect(Point.multiScalarSkipSubgroupCheckVartime(encodings, packed(scalars))).toEqual(
        uncompressed(expected),
      );
    });

    test('misuse is named', () => {
      const { BASE, multiScalarSkipSubgroupCheckVartime: sumPacked } = Point;
      const encodings = concatBytes(...Array(400).fill(BASE.toBytes(false)));
      const scalars = new Uint8Array(400 * 32);
      expectError(() => sumPacked(encodings.with(-1, 0), scalars), 'INVALID_POINT', /point 399 /);
      expectError(
        () => sumPacked(encodings, scalars, { layout: 'snarkjs' }),
        'INVALID_POINT',
        /point 0 .*snarkjs/,
      );
      expectError(() => sumPacked(encodings, scalars, { layout: 'gnark' }), 'INVALID_OPTION', /layout/);
      expectError(() => sumPacked(encodings.subarray(1), scalars), 'INVALID_LENGTH', /points/);
      expectError(() => sumPacked(encodings, scalars.subarray(32)), 'INVALID_LENGTH', /scalars/);
      expectError(
        () => sumPacked(new Uint8Array((encodings.length / 400) * (2 ** 20 + 1)), scalars),
        'TOO_LARGE',
      );
      expectError(() => Point.multiScalarVartime([BASE, {}], [1n, 1n]), 'INVALID_TYPE', /points\[1\]/);
      expectError(() => Point.multiScalarVartime([BASE], '1'), 'INVALID_TYPE', /scalars.*Uint8Array/);
      expectError(() => Point.multiScalarVartime([BASE], scalars), 'INVALID_LENGTH', /scalars/);
      expectError(() => Point.prepareBases(new Array(2 ** 16 + 1)), 'TOO_LARGE', /points/);
      expectError(() => Point.prepareBases([BASE]).multiScalarVartime([1n, 1n]), 'INVALID_LENGTH', /scalars/);
    });
  });
}

describe.each(CURVES)('$name', ({ name, entry, groups, noble, hasFlags }) => {
  /** They are prepared on the first back end, and used on each. */
  let bases;

  describeBackends(name, entry, () => {
    describe.each(['G1', 'G2'])('%s', (group) =>
      groupSuite(groups[group].Point, noble[group].Point, hasFlags),
    );

    test('prepared bases outlast a change of back end', () => {
      const { BASE, prepareBases } = groups.G1.Point;
      bases ??= prepareBases([BASE, BASE.negate()]);
      expect(bases.multiScalarVartime([2n ** 200n, 5n])).toEqual(BASE.multiply(2n ** 200n - 5n));
      expect(bases.byteLength).toBeGreaterThan(0);
    });

    test("one group refuses the other's points", () => {
      expectError(() => groups.G1.Point.BASE.add(groups.G2.Point.BASE), 'INVALID_TYPE', /other/);
    });
  });
});
