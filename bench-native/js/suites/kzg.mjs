// Blob commitments and cell proofs against ox's WebAssembly and native c-kzg, and then what each costs to start.

import { backend } from 'fourfold/kzg';
import { runIn } from '../../../scripts/engines.mjs';
import { formatRows } from '../format.mjs';
import { equalBytes, inputs } from '../harness.mjs';
import { available, BASELINE, OURS, PROVERS, randomBlob } from '../kzg.mjs';

export const runtimes = ['node24', 'node20'];

/** The least ratios on `fma`. Those on `simd` are half of them. */
const TARGETS = { commitment: 7, cells: 5, start: 4 };

export async function tables() {
  const blobs = inputs(randomBlob);
  /** @type {[string, import('../kzg.mjs').BlobProver][]} */
  const provers = [];
  for (const name of available()) provers.push([name, await PROVERS[name]()]);
  const ours = provers[0][1];
  const joined = (/** @type {ReturnType<typeof ours.computeCellsAndKzgProofs>} */ { cells, proofs }) =>
    Buffer.concat([...cells, ...proofs]);

  // Every prover is checked against ours, so they all agree.
  /** @type {(prover: typeof ours) => Record<string, import('../harness.mjs').Cell>} */
  const cellsOf = (prover) => ({
    commitment: {
      run: (index) => prover.blobToKzgCommitment(blobs[index]),
      check: (result, index) => equalBytes(result, ours.blobToKzgCommitment(blobs[index])),
    },
    'cells and proofs': {
      run: (index) => prover.computeCellsAndKzgProofs(blobs[index]),
      check: (result, index) =>
        equalBytes(joined(result), joined(ours.computeCellsAndKzgProofs(blobs[index]))),
    },
  });
  const share = backend() === 'fma' ? 1 : 0.5;
  const rows = provers.map(([name, prover]) => [
    name === OURS ? `${name} (${backend()})` : name,
    cellsOf(prover),
  ]);
  return [
    {
      title: 'Ethereum blobs',
      baseline: BASELINE,
      targets: { commitment: share * TARGETS.commitment, 'cells and proofs': share * TARGETS.cells },
      implementations: Object.fromEntries(rows),
    },
  ];
}

/** @param {string} name */
const startUp = (name) => `
  import { PROVERS, randomBlob } from './bench-native/js/kzg.mjs';
  async function main() {
    const [blob, start] = [randomBlob(), performance.now()];
    const prover = await PROVERS['${name}']();
    prover.blobToKzgCommitment(blob);
    const commitment = performance.now() - start;
    prover.computeCellsAndKzgProofs(blob);
    const proofs = performance.now() - start;
    return { commitment, proofs, peak: process.resourceUsage().maxRSS / 1024 };
  }`;

/**
 * Starts each prover in a new process, and prints the times to its first results and its peak memory.
 * @param {string} runtime
 */
export async function reportStartUp(runtime) {
  /** @type {Record<string, { commitment: number, proofs: number, peak: number }>} */
  const results = {};
  for (const name of available()) results[name] = await runIn(runtime, startUp(name));
  if (!results[OURS]) return;
  const rows = Object.entries(results).map(([name, { commitment, proofs, peak }]) => [
    name,
    ...[commitment / 1000, proofs / 1000, results[BASELINE].proofs / proofs].map((value) => value.toFixed(2)),
    name === OURS ? String(TARGETS.start / (runtime === 'node20' ? 2 : 1)) : '',
    peak.toFixed(0),
  ]);
  const heading = ['', 'first commitment, s', 'first cell proofs, s', 'ratio', 'target', 'peak MiB'];
  console.log(`\nFrom loading the setup, in ${runtime}\n${formatRows([heading, ...rows])}`);
}

/** @param {{ quick: boolean }} settings */
export async function report({ quick }) {
  for (const runtime of quick ? runtimes.slice(0, 1) : runtimes) await reportStartUp(runtime);
}
