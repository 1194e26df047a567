// BLS12-381 and BN254 against mcl-wasm on the lab's worst-case scalars, and against ffjavascript in snarkjs's layout.

import { concatBytes } from '@noble/curves/utils.js';
import { buildBls12381, buildBn128 } from 'ffjavascript';
import * as bls from 'fourfold/bls12-381';
import * as bn from 'fourfold/bn254';
import { glvConstants } from 'fourfold/lab';
import mcl from 'mcl-wasm';
import { beforeAll, describe, expect, test } from 'vitest';
import { describeBackends, seededBytes } from '../support.js';

const CURVES = [
  { id: 'bls12-381', entry: bls, groups: bls.bls12_381, inMcl: mcl.BLS12_381, build: buildBls12381 },
  { id: 'bn254', entry: bn, groups: bn.bn254, inMcl: mcl.BN_SNARK1, build: buildBn128 },
];

/** A point as mcl writes it in decimal. */
const asText = (point) => (`${point}` === 'Point.ZERO' ? '0' : [1, point.x, point.y].flat().join(' '));

function fromText(Class, text) {
  const value = new Class();
  value.setStr(text);
  return value;
}

describe.each(CURVES)('$id', ({ id, entry, groups, inMcl, build }) => {
  let ffjavascript;

  beforeAll(async () => {
    await mcl.init(inMcl);
    ffjavascript = await build(true);
  });

  describeBackends(id, entry, () => {
    describe.each(['G1', 'G2'])('%s', (group) => {
      const { Point } = groups[group];

      test('the scalars with the longest sub-scalars give the products of mcl', () => {
        const scalars = glvConstants(`${id}-${group.toLowerCase()}`).vectors.map(({ k }) => k);
        const points = scalars.map((_, index) => Point.BASE.multiply(seededBytes(32, index)));
        const products = scalars.map((k, index) =>
          mcl.mul(fromText(mcl[group], asText(points[index])), fromText(mcl.Fr, `${k}`)),
        );
        expect(scalars.length).toBeGreaterThan(10);
        for (const [index, k] of scalars.entries()) {
          const ours = [points[index].multiply(k), points[index].multiplyVartime(k)];
          expect(ours.map(asText)).toEqual(ours.map(() => products[index].getStr()));
        }
        const sums = [
          Point.multiScalarVartime(points, scalars),
          Point.prepareBases(points).multiScalarVartime(scalars),
        ];
        expect(sums.map(asText)).toEqual(sums.map(() => products.reduce(mcl.add).getStr()));
      });

      test("a sum in snarkjs's layout gives the bytes of ffjavascript", async () => {
        const theirs = ffjavascript[group];
        const multiples = [0n, 1n, 1n, 5n, 2n ** 100n].map((k) =>
          theirs.toAffine(theirs.timesScalar(theirs.g, k)),
        );
        const points = concatBytes(...multiples);
        for (const scalars of [seededBytes(5 * 32, 1), new Uint8Array(5 * 32)]) {
          const sum = Point.multiScalarSkipSubgroupCheckVartime(points, scalars, { layout: 'snarkjs' });
          expect(sum).toEqual(theirs.toAffine(await theirs.multiExpAffine(points, scalars)));
        }
      });
    });
  });
});
