// Benchmark cells for any signature or key agreement scheme with this package's method names. Another library is
// timed through a small adapter.

import { equalBytes, INPUTS, inputs, randomBytes } from './harness.mjs';

/**
 * @typedef {import('./harness.mjs').Cell} Cell
 *
 * @typedef {object} Signing Keys may be of any type, so that each library has them in its fastest form.
 * @property {() => { secretKey: any, publicKey: any }} keygen
 * @property {(message: Uint8Array, secretKey: any) => Uint8Array} sign
 * @property {(signature: Uint8Array, message: Uint8Array, publicKey: any) => boolean} verify
 * @property {(secretKey: any) => Uint8Array} [getPublicKey]
 *
 * @typedef {object} Agreement
 * @property {() => { secretKey: any, publicKey: any }} keygen
 * @property {(secretKey: any, publicKey: any) => Uint8Array} getSharedSecret
 */

const MESSAGE_LENGTH = 32;

/**
 * Gives cells the ids that bench-native has for the same operations, by which the page finds them in a record.
 * @param {string} curve
 * @param {string} implementation
 * @param {Record<string, Cell>} cells
 * @returns {Record<string, Cell>}
 */
export function withIds(curve, implementation, cells) {
  const id = (/** @type {string} */ operation) =>
    `${curve}/protocol/${operation.toLowerCase().replace(' ', '-')}/${implementation}`;
  return Object.fromEntries(Object.entries(cells).map(([name, cell]) => [name, { ...cell, id: id(name) }]));
}

/** @param {Signing} scheme */
function signedItems(scheme) {
  return inputs(() => {
    const { secretKey, publicKey } = scheme.keygen();
    const message = randomBytes(MESSAGE_LENGTH);
    return { secretKey, publicKey, message, signature: scheme.sign(message, secretKey) };
  });
}

/**
 * @param {Signing} scheme
 * @returns {Record<string, Cell>}
 */
export function signingCells(scheme) {
  const items = signedItems(scheme);
  const { getPublicKey, sign, verify } = scheme;
  /** @type {Cell | undefined} */
  const publicKey = getPublicKey && {
    run: (i) => getPublicKey(items[i].secretKey),
    check: (result, i) => equalBytes(result, items[i].publicKey),
  };
  return {
    ...(publicKey && { 'public key': publicKey }),
    sign: {
      run: (i) => sign(items[i].message, items[i].secretKey),
      check: (signature, i) => verify(signature, items[i].message, items[i].publicKey),
    },
    verify: {
      run: (i) => verify(items[i].signature, items[i].message, items[i].publicKey),
      check: (valid, i) =>
        valid && !verify(items[i].signature, randomBytes(MESSAGE_LENGTH), items[i].publicKey),
    },
  };
}

/**
 * @param {Agreement} scheme
 * @returns {Record<string, Cell>}
 */
export function agreementCells({ keygen, getSharedSecret }) {
  const pairs = inputs(() => keygen());
  const peer = (/** @type {number} */ i) => pairs[(i + 1) % INPUTS];
  return {
    ECDH: {
      run: (i) => getSharedSecret(pairs[i].secretKey, peer(i).publicKey),
      check: (secret, i) => equalBytes(secret, getSharedSecret(peer(i).secretKey, pairs[i].publicKey)),
    },
  };
}

/** @param {Signing & Agreement} scheme */
export function schemeCells(scheme) {
  return { ...signingCells(scheme), ...agreementCells(scheme) };
}

/**
 * The table that compares one `verifyBatch` of all inputs with a loop of `verify` over them.
 * @param {string} name
 * @param {Signing & { verifyBatch(items: import('fourfold').BatchItem[]): boolean }} scheme
 * @returns {import('./harness.mjs').Table}
 */
export function batchTable(name, scheme) {
  const items = signedItems(scheme);
  const forged = items.with(7, { ...items[7], message: randomBytes(MESSAGE_LENGTH) });
  /** @param {(batch: typeof items) => boolean} verifyAll */
  const cells = (verifyAll) => ({
    'each signature': {
      run: () => verifyAll(items),
      check: (/** @type {boolean} */ valid) => valid && !verifyAll(forged),
      operations: INPUTS,
    },
  });
  return {
    title: `${name}, ${INPUTS} signatures`,
    implementations: {
      verifyBatch: cells(scheme.verifyBatch),
      'a loop': cells((batch) =>
        batch.every((item) => scheme.verify(item.signature, item.message, item.publicKey)),
      ),
    },
    baseline: 'a loop',
    targets: { 'each signature': 1.4 },
  };
}

/**
 * Scales targets that are stated for `fma` to a back end. Any other back end is held to 0.6 of them.
 * @param {Record<string, number>} targets
 * @param {string} backend
 */
export function targetsOn(backend, targets) {
  const share = backend === 'fma' ? 1 : 0.6;
  return Object.fromEntries(Object.entries(targets).map(([operation, ratio]) => [operation, ratio * share]));
}
