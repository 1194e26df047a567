// npm run timing -- [--samples count]: Welch's t-test between one fixed secret and random ones, in each of V8's
// tiers, after Reparaz, Balasch and Verbauwhede, "Dude, is my code constant time?". It only prints its results and is
// not one of the tests, because on a busy machine any threshold is sometimes exceeded by chance.

import { randomBytes } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { formatRows } from '../bench-native/js/format.mjs';
import { MODULES } from './entries.mjs';
import { findModernNode } from './setup.mjs';
import { fail, run } from './shell.mjs';

const TIERS = { Liftoff: '--liftoff-only', TurboFan: '--no-liftoff' };
/** A |t| above this value is the usual evidence of a leak. */
const THRESHOLD = 4.5;
/** Interrupts make some calls slow, so the test is run on each of these fractions of the fastest calls. */
const CROPS = [0.5, 0.75, 0.95];
const SUBJECTS = [
  ['ted127', 'ted127'],
  ['fourq', 'schnorrq'],
  ['secp256k1', 'secp256k1'],
  ['secp256k1', 'schnorr'],
  ['curves', 'ted127'],
  ['curves', 'ls-e2'],
];
const COLUMNS = ['public key', 'ECDH', 'sign', 'multiply', 'control'];

/** @param {number[]} times */
function meanAndItsVariance(times) {
  const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
  const squares = times.reduce((sum, time) => sum + (time - mean) ** 2, 0);
  return [mean, squares / (times.length - 1) / times.length];
}

/**
 * Returns the largest |t| over the crops.
 * @param {number[]} times
 * @param {boolean[]} isFixed
 */
function largestT(times, isFixed) {
  const sorted = times.toSorted((a, b) => a - b);
  const sizes = CROPS.map((crop) => {
    const limit = sorted[Math.floor(crop * times.length)];
    const [[a, varianceA], [b, varianceB]] = [true, false].map((wanted) =>
      meanAndItsVariance(times.filter((time, index) => time <= limit && isFixed[index] === wanted)),
    );
    return Math.abs(a - b) / Math.sqrt(varianceA + varianceB);
  });
  // A crop that leaves out one of the two classes gives NaN.
  return Math.max(...sizes.filter(Number.isFinite));
}

/**
 * Times `call` on the fixed secret and on random ones, in a random order, and returns |t|. All inputs are prepared
 * beforehand in the same way, so that they differ only in their values.
 * @template Input
 * @param {number} samples
 * @param {Uint8Array} fixed
 * @param {(secret: Uint8Array) => Input} prepare
 * @param {(input: Input) => unknown} call
 */
function measure(samples, fixed, prepare, call) {
  const isFixed = Array.from(randomBytes(samples), (byte) => byte < 128);
  const secrets = randomBytes(32 * samples);
  const inputs = isFixed.map((chosen, index) => {
    if (chosen) secrets.set(fixed, 32 * index);
    return prepare(secrets.subarray(32 * index, 32 * index + 32));
  });
  for (const input of inputs.slice(0, 100)) call(input);
  const times = inputs.map((input) => {
    const start = performance.now();
    call(input);
    return performance.now() - start;
  });
  return largestT(times, isFixed);
}

/**
 * Returns one scheme's row of the table. The fixed secret is the scalar 1, whose digits are nearly all zeros.
 * @param {any} scheme
 * @param {boolean} bigEndian
 * @param {number} samples
 */
function measureScheme(scheme, bigEndian, samples) {
  const one = Uint8Array.from({ length: 32 }, (_, index) => Number(index === (bigEndian ? 31 : 0)));
  const { secretKey, publicKey } = scheme.keygen();
  const point = scheme.Point.BASE.multiply(secretKey);
  /** @param {(secret: Uint8Array) => unknown} call */
  const onBytes = (call) => measure(samples, one, (secret) => secret, call);
  /** @param {Uint8Array} bytes */
  const toScalar = (bytes) => BigInt(`0x${Buffer.from(bytes).toString('hex')}`) % scheme.Point.ORDER;
  return [
    onBytes((secret) => scheme.getPublicKey(secret)),
    scheme.getSharedSecret && onBytes((secret) => scheme.getSharedSecret(secret, publicKey)),
    onBytes((secret) => scheme.sign(secretKey, secret)),
    onBytes((secret) => point.multiply(secret)),
    // The control's fixed scalar has full length, so that it leaks only through its pattern of digits.
    measure(samples, secretKey, toScalar, (scalar) => point.multiplyVartime(scalar)),
  ];
}

/** @param {number} samples */
async function measureAll(samples) {
  const rows = [];
  for (const [name, id] of SUBJECTS) {
    const entry = await import(`fourfold/${name}`);
    for (const backend of MODULES[name].backends) {
      // Only Bun can time `wide`, and on x86-64 it has no `fma`.
      if (backend === (process.versions.bun ? 'fma' : 'wide')) continue;
      await entry.init({ backend });
      const sizes = measureScheme((entry.curves ?? entry)[id], name === 'secp256k1', samples);
      rows.push([
        `${id}, ${backend}`,
        ...sizes.map((t) => (t ? `${t.toFixed(1)}${t > THRESHOLD ? '*' : ' '}` : '')),
      ]);
    }
  }
  return rows;
}

const { values } = parseArgs({
  options: { samples: { type: 'string', default: '4000' }, child: { type: 'boolean' } },
});
const samples = Number(values.samples);
if (!(Number.isInteger(samples) && samples >= 100)) fail('--samples must be a whole number, at least 100');

if (values.child) {
  console.log(formatRows([['', ...COLUMNS], ...(await measureAll(samples))]));
} else {
  const node = findModernNode();
  for (const [tier, flag] of Object.entries(TIERS)) {
    if (!node) break;
    console.log(`\n${tier}: |t| over ${samples} calls; * is above ${THRESHOLD}, as the control should be`);
    run(node, [flag, fileURLToPath(import.meta.url), '--child', '--samples', `${samples}`]);
  }
}
