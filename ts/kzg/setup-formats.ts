// The forms in which people have Ethereum's trusted setup. This file finds the lists of points, and setup.ts checks them.

import { ETHEREUM } from '../operations/kzg.js';
import { checkBytes, isArray, isBytes, isObject, wrongType } from '../runtime/arguments.js';
import { failure } from '../runtime/errors.js';

/**
 * A list of points of G1. Each string is a compressed point in hexadecimal, or x and y with a space between them. A
 * `Uint8Array` holds compressed points, joined.
 */
export type SetupPoints = readonly string[] | Uint8Array;

/** The lists of the specification's JSON. Only a verifier needs `g2_monomial`, so it is ignored, like any other key. */
export interface SetupLists {
  readonly g1_lagrange: SetupPoints;
  /** Only the proofs of cells need these points. */
  readonly g1_monomial?: SetupPoints;
}

/** The setup as an object, or the content of its JSON file or of c-kzg's text file, as a string or as bytes. */
export type TrustedSetup = SetupLists | string | Uint8Array;

/** The number of points of G2 in the text file. */
const G2_COUNT = 65;

/** Either file takes under a million characters, so this leaves room for any indentation. */
const MAX_FILE_LENGTH = 2 ** 23;

export const invalidSetup = (message: string, options?: { cause: unknown }) =>
  failure('INVALID_SETUP', message, options);

/** The two counts, then the Lagrange points, the points of G2 and, since EIP-7594, the monomial points. */
function parseText(text: string): SetupLists {
  const [g1Count, g2Count, ...points] = text.split(/\s+/);
  const { blobLength } = ETHEREUM;
  if (g1Count !== `${blobLength}` || g2Count !== `${G2_COUNT}`) {
    const forms = `JSON, or c-kzg's file that starts with the lines ${blobLength} and ${G2_COUNT}`;
    throw invalidSetup(`setup must be a file's content in UTF-8, not its path: either ${forms}`);
  }
  const monomialStart = blobLength + G2_COUNT;
  if (points.length !== monomialStart && points.length !== monomialStart + blobLength) {
    const cause = points.length < monomialStart + blobLength ? 'is truncated' : 'has extra lines';
    throw invalidSetup(
      `setup ${cause}: the file must have ${monomialStart + blobLength} points, not ${points.length}`,
    );
  }
  const monomial = points.length > monomialStart ? points.slice(monomialStart) : undefined;
  return { g1_lagrange: points.slice(0, blobLength), g1_monomial: monomial };
}

function parseFile(file: string | Uint8Array): SetupLists {
  const length = isBytes(file) ? checkBytes(file, 'setup') : file.length;
  if (length > MAX_FILE_LENGTH)
    throw failure('TOO_LARGE', `setup must be at most ${MAX_FILE_LENGTH} characters long, not ${length}`);
  const text = (isBytes(file) ? new TextDecoder().decode(new Uint8Array(file)) : file).trim();
  if (!text.startsWith('{')) return parseText(text);
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw invalidSetup('setup is truncated or altered: it is not valid JSON', { cause });
  }
}

/** The lists in a setup of any form. Nothing about them has been checked. */
export function listsOf(setup: TrustedSetup): { lagrange: unknown; monomial: unknown } {
  const isFile = typeof setup === 'string' || isBytes(setup);
  if (!isFile && (!isObject(setup) || isArray(setup)))
    throw wrongType('setup', 'an object, a string or a Uint8Array', setup);
  const { g1_lagrange: lagrange, g1_monomial: monomial } = isFile ? parseFile(setup) : setup;
  if (lagrange !== undefined) return { lagrange, monomial };
  throw invalidSetup(
    'setup has no g1_lagrange: pass the setup itself, not a module or a promise that holds it',
  );
}
