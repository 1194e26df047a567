// Everything that is timed in one thread, as cells of the harness.

import { secp256k1 as noble } from '@noble/curves/secp256k1.js';
import { backend as msmBackend } from 'fourfold/bls12-381';
import { curves } from 'fourfold/curves';
import * as fourq from 'fourfold/fourq';
import * as fourqCopy from 'fourfold/fourq?second-copy';
import * as secp256k1 from 'fourfold/secp256k1';
import * as secp256k1Copy from 'fourfold/secp256k1?second-copy';
import * as ted127 from 'fourfold/ted127';
import * as ted127Copy from 'fourfold/ted127?second-copy';
import { libsodiumCells, nobleCells, webCryptoCells } from '../curve25519.mjs';
import { libauthCells, nobleShaped } from '../ecdsa.mjs';
import type { Cell } from '../harness.mjs';
import { type Case, loadCases } from '../limb64.mjs';
import { agreementCells, schemeCells, signingCells, withIds } from '../scheme.mjs';
import { LIMB64_ON_WIDE, MSM_CASE, MSM_SIZE } from './cases.js';
import { msmCells } from './msm.js';
import { loadWideEntries } from './wide.js';

export interface Implementation {
  name: string;
  /** Loads the implementation and makes its inputs. Each cell has an id. Rejects if this browser cannot run it. */
  prepare(): Promise<Cell[]>;
}

type Cells = Record<string, Cell>;

function library(curve: string, name: string, cells: () => Cells | Promise<Cells>): Implementation {
  return { name, prepare: async () => Object.values(withIds(curve, name, await cells())) };
}

function backendsOf<Entry extends Pick<typeof ted127, 'init'>>(
  curve: string,
  entries: Record<'fma' | 'simd', Entry>,
  cells: (entry: Entry) => Cells,
): Implementation[] {
  return (['fma', 'simd'] as const).map((backend) =>
    library(curve, backend, async () => {
      await entries[backend].init({ backend });
      return cells(entries[backend]);
    }),
  );
}

const fourqCells = (entry: typeof fourq) => ({
  ...signingCells(entry.schnorrq),
  ...agreementCells(entry.curve4q),
});

/** Most browsers lack wide arithmetic, which is no fault of the run, so there this has no cells. */
const wide: Implementation = {
  name: 'wide',
  async prepare() {
    const entries = await loadWideEntries();
    if (!entries) return [];
    return [
      withIds('ted127', 'wide', schemeCells(entries.ted127.ted127)),
      withIds('ted127', LIMB64_ON_WIDE, schemeCells(entries.curves.curves.ted127)),
      withIds('secp256k1', 'wide', nobleShaped(entries.secp256k1.secp256k1)),
      withIds('fourq', 'wide', fourqCells(entries.fourq)),
    ].flatMap(Object.values);
  },
};

/**
 * The implementations of each stage. `moduleUrl` locates bench-native's cases compiled to WebAssembly, and `isShown`
 * selects among those cases by id.
 */
export function implementations(
  moduleUrl: string,
  isShown: (id: string) => boolean,
): Record<'protocols' | 'methods' | 'msm', Implementation[]> {
  let cases: Promise<Case[]> | undefined;
  const fromModule = (isWanted: (label: Case) => boolean): Implementation => ({
    name: 'The benchmark’s own module',
    async prepare() {
      cases ??= fetch(moduleUrl).then(async (response) => {
        if (!response.ok) throw new Error(`bench.wasm is not on the server (status ${response.status})`);
        return loadCases(await response.arrayBuffer());
      });
      const wanted = (await cases).filter((label) => isShown(label.id) && isWanted(label));
      return wanted.map(({ cell }) => cell);
    },
  });

  return {
    protocols: [
      ...backendsOf('ted127', { fma: ted127, simd: ted127Copy }, (entry) => schemeCells(entry.ted127)),
      library('ted127', 'limb64', () => schemeCells(curves.ted127)),
      library('curve25519', 'libsodium', libsodiumCells),
      library('curve25519', 'noble', nobleCells),
      library('curve25519', 'WebCrypto', webCryptoCells),
      ...backendsOf('secp256k1', { fma: secp256k1, simd: secp256k1Copy }, (entry) =>
        nobleShaped(entry.secp256k1),
      ),
      library('secp256k1', 'libauth', libauthCells),
      library('secp256k1', 'noble', () => nobleShaped(noble)),
      ...backendsOf('fourq', { fma: fourq, simd: fourqCopy }, fourqCells),
      wide,
      // The package has no limb64 build of the other two curves.
      fromModule(({ kind, curve }) => kind === 'protocol' && curve !== 'ted127'),
    ],
    methods: [fromModule(({ kind }) => kind === 'method')],
    msm: [
      {
        name: 'BLS12-381',
        async prepare() {
          const { fourfold, noble } = msmCells(MSM_SIZE);
          return [
            { ...fourfold, id: `${MSM_CASE}/${msmBackend()}` },
            { ...noble, id: `${MSM_CASE}/noble` },
          ];
        },
      },
    ],
  };
}
