// What each entry costs before it is fast: its size, and the time from import to a first result.

import { execFileSync } from 'node:child_process';
import { ENTRIES } from '../../../scripts/entries.mjs';
import { findRuntime } from '../../../scripts/setup.mjs';
import { ROOT } from '../../../scripts/shell.mjs';
import { formatRows } from '../format.mjs';
import { quantile } from '../harness.mjs';
import { gzippedSize } from '../size.mjs';

const TARGET_MILLISECONDS = 15;
const TUNED = ['ted127', 'fourq', 'secp256k1', 'tiny-secp256k1'];

/** The first call of the entries that do not sign. The suite `kzg` times that entry's start, which needs a setup. */
const OTHER_CALLS = /** @type {Record<string, string>} */ ({
  lab: "entry.decompose('ted127', 3n ** 150n);",
  'key-formats': "entry.exportKey({ secretKey: new Uint8Array(32).fill(1) }, 'pem');",
  'bls12-381': 'entry.bls12_381.G1.Point.BASE.multiply(new Uint8Array(32).fill(1));',
  bn254: 'entry.bn254.G1.Point.BASE.multiply(new Uint8Array(32).fill(1));',
  kzg: 'entry.backend();',
});

/** A signature that draws no randomness. */
const SIGN = `[entry, entry.secp256k1, entry.schnorrq, entry.ted127, ...Object.values(entry.curves ?? {})]
  .find((value) => value?.sign)
  .sign(new Uint8Array(32), new Uint8Array(32).fill(1));`;

const firstCall = (/** @type {string} */ entry) =>
  `const entry = await import('fourfold/${entry}'); ${OTHER_CALLS[entry] ?? SIGN}`;

/** Node loads its Web Crypto at this call, whoever makes it: here `keygen`, a batch, or BIP-340's `sign`. */
const FIRST_RANDOMNESS = 'crypto.getRandomValues(new Uint8Array(32));';

/**
 * The time that the statements take in a new process, as the median of `runs` processes.
 * @param {string} node
 * @param {string} statements
 * @param {number} runs
 */
function startUpMilliseconds(node, statements, runs) {
  // An application has imported a file of its own by then, so Node's loader is running.
  const program = `
    import './scripts/entries.mjs';
    const start = performance.now();
    ${statements}
    const elapsed = performance.now() - start;
    console.log(String(elapsed));`;
  const once = () => Number(execFileSync(node, ['--input-type=module', '--eval', program], { cwd: ROOT }));
  return quantile(Array.from({ length: runs }, once), 0.5);
}

/** @param {{ quick: boolean }} settings */
export async function report({ quick }) {
  const nodes = [24, 20].map((major) => findRuntime('node', major));
  const times = (/** @type {string} */ statements) =>
    nodes.map((node) => (node ? startUpMilliseconds(node, statements, quick ? 3 : 15).toFixed(1) : ''));
  const rows = [['', 'gzipped kB', 'budget', 'Node 24 ms', 'Node 20 ms', 'target']];
  for (const [entry, { budget }] of Object.entries(ENTRIES)) {
    rows.push([
      `fourfold/${entry}`,
      ((await gzippedSize(entry)) / 1000).toFixed(1),
      budget ? String(budget / 1000) : '',
      ...times(firstCall(entry)),
      TUNED.includes(entry) ? String(TARGET_MILLISECONDS) : '',
    ]);
  }
  rows.push(["Node's first getRandomValues", '', '', ...times(FIRST_RANDOMNESS), '']);
  console.log(`\nSize when bundled, and time from import to a first result\n${formatRows(rows)}`);
}
