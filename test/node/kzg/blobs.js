// Blobs for the tests and the benchmark of `fourfold/kzg`. This file also runs in other engines, so it imports nothing.

/** The order of BLS12-381's groups. */
export const ORDER = 0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001n;

/** The blob whose element i is `elementAt(i)`. */
export function blobOf(elementAt) {
  const view = new DataView(new ArrayBuffer(131072));
  for (let index = 0; index < 4096; index++) {
    const element = elementAt(index);
    for (let word = 0; word < 4; word++)
      view.setBigUint64(32 * index + 8 * word, element >> BigInt(192 - 64 * word));
  }
  return new Uint8Array(view.buffer);
}

/** A blob whose elements spread over the whole field, and depend only on the seed. */
export function seededBlob(seed) {
  let element = BigInt(seed) + 3n ** 150n;
  return blobOf(() => {
    element = (element * element + 1n) % ORDER;
    return element;
  });
}
