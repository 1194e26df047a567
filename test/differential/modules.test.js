// The shipped modules against each other and against the integers modulo n, on scalars at rounding boundaries.

import { readFileSync } from 'node:fs';
import * as limb64 from 'fourfold/curves';
import * as fourq from 'fourfold/fourq';
import * as secp256k1 from 'fourfold/secp256k1';
import * as ted127 from 'fourfold/ted127';
import { expect, test } from 'vitest';
import { emulateWide } from '../secrets/taint/wide-arithmetic.js';
import { Inputs } from './inputs.js';
import { curveNumbers } from './models.js';

const PRODUCTS = Math.ceil(Number(process.env.FOURFOLD_OPERATIONS ?? 200_000) / 5000);
const SEED = process.env.FOURFOLD_SEED ?? 'fourfold';

/** Node can only run a `wide` module in emulation. */
const wide = (name) => ({
  module: new WebAssembly.Module(
    emulateWide(readFileSync(new URL(`../../dist/wasm/${name}/wide.wasm`, import.meta.url))),
  ),
});
const tuned = (name, entry, { Point }) =>
  [{ backend: 'fma' }, { backend: 'wide', ...wide(name) }, { backend: 'simd' }].map((options) => ({
    entry,
    options,
    Point,
  }));
const LIMBS = [{ backend: 'wide', ...wide('curves') }, { backend: 'limb64' }];
const onLimbs = ({ Point }) => LIMBS.map((options) => ({ entry: limb64, options, Point }));
const BACKENDS = {
  ...Object.fromEntries(Object.entries(limb64.curves).map(([id, scheme]) => [id, onLimbs(scheme)])),
  ted127: [...tuned('ted127', ted127, ted127.ted127), ...onLimbs(limb64.curves.ted127)],
  fourq: tuned('fourq', fourq, fourq.schnorrq),
  secp256k1: tuned('secp256k1', secp256k1, secp256k1.secp256k1),
};

test.each(Object.keys(BACKENDS))('%s', { timeout: 0 }, async (id) => {
  const { n, lattice } = curveNumbers(id);
  const inputs = new Inputs(`${SEED} ${id}`);
  const scalar = () =>
    lattice && inputs.pick([true, false]) ? inputs.boundaryScalar(lattice, n) : inputs.integer(256, n) % n;
  const cases = Array.from({ length: PRODUCTS }, () => [scalar(), scalar()]);
  const transcripts = new Set();
  for (const { entry, options, Point } of BACKENDS[id]) {
    await entry.init(options);
    const products = cases.map(([k, logarithm]) => {
      // The comb that multiplies BASE uses no decomposition.
      const [point, expected] = [logarithm, (k * logarithm) % n].map((value) => Point.BASE.multiply(value));
      const found = [point.multiply(k), point.multiplyVartime(k), Point.multiScalarVartime([point], [k])];
      expect(
        found.map((product) => product.equals(expected)),
        `${options.backend}: ${k} ${logarithm}`,
      ).not.toContain(false);
      return expected.equals(Point.ZERO) || expected.toBytes(false);
    });
    transcripts.add(products.join());
  }
  expect(transcripts.size).toBe(1);
});
