// The prover's methods, on a setup that has been checked.

import { ELEMENT_LENGTH, ETHEREUM, type KzgOperations, POINT_LENGTH, type Setup } from '../operations/kzg.js';
import { checkBytes, checkLength, checkOptions, wrongType } from '../runtime/arguments.js';
import { failure } from '../runtime/errors.js';
import type { Bytes } from '../runtime/io.js';
import type { Calls } from '../runtime/operation.js';
import { invalidSetup } from './setup-formats.js';

/** The 128 cells of an extended blob, of 2,048 bytes each, and a proof of 48 bytes for each cell. */
export interface CellsAndProofs {
  cells: Uint8Array<ArrayBuffer>[];
  proofs: Uint8Array<ArrayBuffer>[];
}

/** The options of `prepareCellProofs`. */
export interface PrepareOptions {
  /** Is called after each step with the fraction that is done, which is 1 after the last. If it throws, the work stops. */
  onProgress?: (fraction: number) => void;
}

/**
 * Makes commitments and proofs for Ethereum's blobs. Each method also works when it is detached from the object.
 *
 * A blob is 131,072 bytes: 4,096 big-endian integers of 32 bytes, each below the order of BLS12-381's groups. Blobs are
 * public, so the time taken depends on them.
 */
export interface Prover {
  /** The commitment to a blob, in 48 bytes. */
  readonly blobToKzgCommitment: (blob: Uint8Array) => Uint8Array<ArrayBuffer>;
  /**
   * EIP-4844's proof for a blob and its commitment, in 48 bytes. The commitment must be a point of G1. It is not
   * checked to be that of this blob.
   */
  readonly computeBlobKzgProof: (blob: Uint8Array, commitment: Uint8Array) => Uint8Array<ArrayBuffer>;
  /** EIP-7594's 128 cells of the extended blob, of 2,048 bytes each. The first 64 are the blob itself. */
  readonly computeCells: (blob: Uint8Array) => Uint8Array<ArrayBuffer>[];
  /**
   * EIP-7594's cells with their proofs. The first call builds tables, which takes seconds, unless `prepareCellProofs`
   * has done so.
   */
  readonly computeCellsAndKzgProofs: (blob: Uint8Array) => CellsAndProofs;
  /**
   * Builds the tables for cell proofs and for commitments ahead of time, in 64 short steps between which the event
   * loop runs.
   *
   * @example
   * await prover.prepareCellProofs({ onProgress: (fraction) => (progressBar.value = fraction) });
   */
  readonly prepareCellProofs: (options?: PrepareOptions) => Promise<void>;
}

const BLOB_BYTES = ETHEREUM.blobLength * ELEMENT_LENGTH;
const CELL_BYTES = ETHEREUM.cellLength * ELEMENT_LENGTH;
const CELL_COUNT = (2 * BLOB_BYTES) / CELL_BYTES;

function checkBlob(blob: Uint8Array): Uint8Array {
  const length = checkBytes(blob, 'blob');
  if (length === BLOB_BYTES) return blob;
  const element = Math.floor(Math.min(length, BLOB_BYTES) / ELEMENT_LENGTH);
  const cause = length > BLOB_BYTES ? 'is one too many' : 'is missing or incomplete';
  const expected = `${BLOB_BYTES} bytes (${ETHEREUM.blobLength} elements)`;
  throw failure('INVALID_LENGTH', `blob must be ${expected}, not ${length}: element ${element} ${cause}`);
}

/** Passes on the result of an operation on a blob, or throws if it is the index of an element that is out of range. */
function inRange<Result>(result: Result | number): Result {
  if (typeof result !== 'number') return result;
  const element = `element ${result} of blob (from byte ${result * ELEMENT_LENGTH})`;
  throw failure(
    'INVALID_SCALAR',
    `${element} must be a big-endian integer below the order of BLS12-381's groups`,
  );
}

/** One part for each cell, each with a buffer of its own. */
const perCell = (bytes: Bytes, start: number, length: number): Bytes[] =>
  Array.from({ length: CELL_COUNT }, (_, cell) =>
    bytes.slice(start + cell * length, start + (cell + 1) * length),
  );

/** Resolves in a later task. A hidden page runs a timer only once a second, so a timer is the last resort. */
function nextTask(): Promise<void> {
  const { scheduler } = globalThis as { scheduler?: { postTask?(task: () => void): Promise<void> } };
  return scheduler?.postTask?.(() => {}) ?? new Promise((resume) => setTimeout(resume));
}

export function proverOf(calls: Calls<KzgOperations>, setup: Setup): Prover {
  function requireMonomial(): void {
    if (setup.monomial !== undefined) return;
    const remedy = "use the specification's JSON, c-kzg's current file, or a setup for PeerDAS";
    throw invalidSetup(`cell proofs need the points g1_monomial, which this setup lacks: ${remedy}`);
  }

  return Object.freeze<Prover>({
    blobToKzgCommitment: (blob) => inRange(calls.blob_commit(checkBlob(blob), setup)),

    computeBlobKzgProof(blob, commitment) {
      checkBlob(blob);
      checkLength(commitment, 'commitment', POINT_LENGTH);
      const proof = inRange(calls.blob_prove(blob, setup, commitment));
      if (proof !== undefined) return proof;
      throw failure(
        'INVALID_POINT',
        "commitment must be the compressed encoding of a point of BLS12-381's G1",
      );
    },

    computeCells: (blob) => perCell(inRange(calls.cells_compute(checkBlob(blob), setup)), 0, CELL_BYTES),

    computeCellsAndKzgProofs(blob) {
      checkBlob(blob);
      requireMonomial();
      const bytes = inRange(calls.cells_prove(blob, setup));
      return { cells: perCell(bytes, 0, CELL_BYTES), proofs: perCell(bytes, 2 * BLOB_BYTES, POINT_LENGTH) };
    },

    async prepareCellProofs(options = {}) {
      checkOptions(options, ['onProgress']);
      const { onProgress = () => {} } = options;
      if (typeof onProgress !== 'function') throw wrongType('options.onProgress', 'a function', onProgress);
      requireMonomial();
      for (let column = 0; column < ETHEREUM.cellLength; column++) {
        await nextTask();
        calls.column_sample(setup, column);
        onProgress((column + 1) / ETHEREUM.cellLength);
      }
    },
  });
}
