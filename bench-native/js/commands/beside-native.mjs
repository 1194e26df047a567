// Times the package in this runtime, and bench-native between its rounds, so that both meet the same noise.
// Arguments: the path of bench-native, and the seconds to take.

import { backend, ted127 } from 'fourfold';
import { curves } from 'fourfold/curves';
import { curve4q, schnorrq } from 'fourfold/fourq';
import { secp256k1 } from 'fourfold/secp256k1';
import { formatRows } from '../format.mjs';
import { measure, quantile } from '../harness.mjs';
import { measureNative } from '../native-record.mjs';
import { agreementCells, schemeCells, signingCells } from '../scheme.mjs';

/** The name of each operation in bench-native. */
const OPERATIONS = { 'public key': 'public-key', sign: 'sign', verify: 'verify', ECDH: 'ecdh' };
/** The most that ted127's ECDH should take, as a multiple of the native time. */
const TARGETS = /** @type {Record<string, number>} */ ({ fma: 1.7, limb64: 4 });
/** Rounds of WebAssembly for each run of bench-native, which take about as long. */
const ROUNDS_BETWEEN = 4;

const ON_DIGEST = { prehash: false };
/** @type {Parameters<typeof schemeCells>[0]} */
const ecdsaOnDigests = {
  ...secp256k1,
  sign: (digest, secretKey) => secp256k1.sign(digest, secretKey, ON_DIGEST),
  verify: (signature, digest, publicKey) => secp256k1.verify(signature, digest, publicKey, ON_DIGEST),
};

/** @type {import('../harness.mjs').Table[]} */
const tables = [
  {
    title: 'ted127',
    implementations: { [backend()]: schemeCells(ted127), limb64: schemeCells(curves.ted127) },
  },
  {
    title: 'fourq',
    implementations: { [backend()]: { ...signingCells(schnorrq), ...agreementCells(curve4q) } },
  },
  { title: 'secp256k1', implementations: { [backend()]: schemeCells(ecdsaOnDigests) } },
];

const [program, seconds] = process.argv.slice(2);
const filters = tables.map(({ title }) => `${title}/protocol/`);
/** @type {import('../native-record.mjs').NativeResult[]} */
const native = [];
const results = await measure(tables, {
  seconds: Number(seconds),
  onRound([{ rounds }]) {
    if (rounds % ROUNDS_BETWEEN !== 1) return;
    native.push(...measureNative(program, ['--quick', '--seconds', '0', ...filters]).results);
  },
});

/**
 * The native microseconds of a curve, by implementation and then by operation.
 * @param {string} curve
 */
function nativeRows(curve) {
  const own = native.filter((result) => result.curve === curve);
  return [...new Set(own.map((result) => result.implementation))].map((implementation) => {
    const times = Object.values(OPERATIONS).map((name) => {
      const runs = own.filter((result) => result.implementation === implementation && result.name === name);
      return quantile(
        runs.map((result) => result.nanoseconds / 1000),
        0.5,
      );
    });
    return { name: `native, ${implementation}`, times };
  });
}

for (const { title, implementations } of results) {
  const natives = nativeRows(title);
  const best = natives[0].times.map((_, column) => Math.min(...natives.map(({ times }) => times[column])));
  const wasm = Object.entries(implementations).map(([name, row]) => ({
    name,
    times: Object.keys(OPERATIONS).map((operation) => row[operation].microseconds),
  }));
  const lines = [...natives, ...wasm].map(({ name, times }) => {
    const ratios = times.map((time, column) => time / best[column]);
    const target = title === 'ted127' ? TARGETS[name] : undefined;
    const verdict = target
      ? `${(ratios.at(-1) ?? NaN) <= target ? 'met' : 'MISSED'}: ECDH at most ${target}x`
      : '';
    return [
      name,
      ...times.map((time, column) => `${time.toFixed(1)} ${ratios[column].toFixed(2).padStart(5)}x`),
      verdict,
    ];
  });
  console.log(`\n${title} in Node ${process.version}: median microseconds, and times the best native figure`);
  console.log(formatRows([['', ...Object.keys(OPERATIONS), ''], ...lines]));
}
